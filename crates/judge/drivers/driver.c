// Runs a solution in C or C++ on each grid that comes in. The protocol is in src/trying/program.rs.
// It is compiled on its own, so its headers and the solution's names never meet.

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

long long dungeon_answer(int** rooms, int rows, int* cols);

// The nanoseconds for which this process has had a CPU.
static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return 1e9 * time.tv_sec + time.tv_nsec;
}

// Each row is a block of its own, so that the sanitizer sees a step past its end. Nothing is freed,
// since the solution may have done that.
static void* serve(void* unused) {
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
        double began = now();
        long long answer = dungeon_answer(grid, rows, widths);
        fprintf(stderr, "\n@dungeon %.0f %lld\n", now() - began, answer);
    }
    return unused;
}

int main(void) {
    pthread_attr_t deep;
    pthread_attr_init(&deep);
    pthread_attr_setstacksize(&deep, 256 << 20);
    pthread_t thread;
    if (pthread_create(&thread, &deep, serve, NULL) != 0) return 1;
    return pthread_join(thread, NULL);
}
