// Runs solution.c on each grid that comes in. The protocol is in src/program.rs.
// It is included before the solution, and so also supplies the usual headers.

#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int64_t dungeon_answer(int32_t** dungeon, int32_t rows, int32_t* cols);

// Each row is a block of its own, so that the sanitizer sees a step past its end. Nothing is freed,
// since the solution may have done that.
static void* dungeon_serve(void* unused) {
    fputs("\n@dungeon ready\n", stderr);
    for (int rows, cols; scanf("%d %d", &rows, &cols) == 2;) {
        int** grid = malloc(rows * sizeof(int*));
        int* widths = malloc(rows * sizeof(int));
        for (int r = 0; r < rows; r++) {
            grid[r] = malloc(cols * sizeof(int));
            widths[r] = cols;
            for (int c = 0; c < cols; c++) {
                if (scanf("%d", &grid[r][c]) != 1) return unused;
            }
        }
        clock_t began = clock();
        long long answer = dungeon_answer(grid, rows, widths);
        double nanoseconds = 1e9 * (clock() - began) / CLOCKS_PER_SEC;
        fprintf(stderr, "\n@dungeon %.0f %lld\n", nanoseconds, answer);
    }
    return unused;
}

int main(void) {
    pthread_attr_t deep;
    pthread_attr_init(&deep);
    pthread_attr_setstacksize(&deep, 256 << 20);
    pthread_t thread;
    if (pthread_create(&thread, &deep, dungeon_serve, NULL) != 0) return 1;
    return pthread_join(thread, NULL);
}

#define main solution_main
