// Runs solution.go on each grid that comes in. The protocol is in src/program.rs.

package main

import (
	"bufio"
	"os"
	"runtime/debug"
	"strconv"
	"time"
)

func main() {
	// An endless recursion takes seconds to fill the default of 1 GB, and would seem only slow.
	debug.SetMaxStack(128 << 20)
	words := bufio.NewScanner(os.Stdin)
	words.Split(bufio.ScanWords)
	next := func() int {
		if !words.Scan() {
			os.Exit(0)
		}
		number, _ := strconv.Atoi(words.Text())
		return number
	}

	os.Stderr.WriteString("\n@dungeon ready\n")
	for {
		grid := make([][]int, next())
		cols := next()
		for r := range grid {
			grid[r] = make([]int, cols)
			for c := range grid[r] {
				grid[r][c] = next()
			}
		}
		began := time.Now()
		answer := strconv.FormatInt(dungeon_answer(grid), 10)
		nanoseconds := strconv.FormatInt(time.Since(began).Nanoseconds(), 10)
		os.Stderr.WriteString("\n@dungeon " + nanoseconds + " " + answer + "\n")
	}
}
