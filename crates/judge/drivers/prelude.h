// What LeetCode supplies to a solution in C or C++.
// A solution whose own names clash with these is built again, with DUNGEON_NO_PRELUDE.

#if defined(DUNGEON_NO_PRELUDE)

#elif !defined(__cplusplus)
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#else
#include <bits/stdc++.h>
using namespace std;
#endif
