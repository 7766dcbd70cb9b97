// Runs solution.cpp on each grid that comes in. The protocol is in src/program.rs.

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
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

namespace dungeon_driver {

// Written before the solution, whose macros (such as `#define int long long`) must not reach it.
void say(const std::string& message) {
    std::fprintf(stderr, "\n@dungeon %s\n", message.c_str());
}

template <class Candidate>
void* serve(void*) {
    say("ready");
    for (std::size_t rows, cols; std::scanf("%zu %zu", &rows, &cols) == 2;) {
        std::vector<std::vector<int>> grid(rows, std::vector<int>(cols));
        for (auto& row : grid) {
            for (int& room : row) {
                if (std::scanf("%d", &room) != 1) return nullptr;
            }
        }
        say(std::to_string(std::make_unique<Candidate>()->calculateMinimumHP(grid)));
    }
    return nullptr;
}

void* serve_solution(void*);

}  // namespace dungeon_driver

int main() {
    pthread_attr_t deep;
    pthread_attr_init(&deep);
    pthread_attr_setstacksize(&deep, 256 << 20);
    pthread_t thread;
    if (pthread_create(&thread, &deep, dungeon_driver::serve_solution, nullptr) != 0) return 1;
    return pthread_join(thread, nullptr);
}

using namespace std;
#define main solution_main
#include "solution.cpp"

void* dungeon_driver::serve_solution(void* nothing) {
    return dungeon_driver::serve<Solution>(nothing);
}
