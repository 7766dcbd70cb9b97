// Runs solution.cpp on each grid that comes in. The protocol is in src/program.rs.
// It is included before the solution, whose macros (such as `#define int long long`) miss it.

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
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
#endif
#include <pthread.h>

using DungeonGrid = std::vector<std::vector<int>>;
std::string dungeon_answer(DungeonGrid& dungeon);

static void* dungeon_serve(void*) {
    std::fputs("\n@dungeon ready\n", stderr);
    for (std::size_t rows, cols; std::scanf("%zu %zu", &rows, &cols) == 2;) {
        DungeonGrid grid(rows, std::vector<int>(cols));
        for (auto& row : grid) {
            for (int& room : row) {
                if (std::scanf("%d", &room) != 1) return nullptr;
            }
        }
        std::clock_t began = std::clock();
        std::string answer = dungeon_answer(grid);
        double nanoseconds = 1e9 * (std::clock() - began) / CLOCKS_PER_SEC;
        std::fprintf(stderr, "\n@dungeon %.0f %s\n", nanoseconds, answer.c_str());
    }
    return nullptr;
}

int main() {
    pthread_attr_t deep;
    pthread_attr_init(&deep);
    pthread_attr_setstacksize(&deep, 256 << 20);
    pthread_t thread;
    if (pthread_create(&thread, &deep, dungeon_serve, nullptr) != 0) return 1;
    return pthread_join(thread, nullptr);
}

using namespace std;
#define main solution_main
