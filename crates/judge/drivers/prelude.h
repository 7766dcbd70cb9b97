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

#elif __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
using namespace std;

#else
#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <functional>
#include <iostream>
#include <limits>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;
#endif
