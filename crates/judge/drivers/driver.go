// Runs a Go solution on each grid that comes in. The protocol is in src/trying/program.rs.

package main

// Go refuses an import whose name the solution also declares, such as a constant `debug`.
import (
	dungeon_bufio "bufio"
	dungeon_os "os"
	dungeon_debug "runtime/debug"
	dungeon_strconv "strconv"
	dungeon_time "time"
)

func main() {
	// An endless recursion takes seconds to fill the default of 1 GB, and would seem only slow.
	dungeon_debug.SetMaxStack(128 << 20)
	words := dungeon_bufio.NewScanner(dungeon_os.Stdin)
	words.Split(dungeon_bufio.ScanWords)
	next := func() int {
		if !words.Scan() {
			dungeon_os.Exit(0)
		}
		number, _ := dungeon_strconv.Atoi(words.Text())
		return number
	}

	dungeon_os.Stderr.WriteString("\n@dungeon ready\n")
	for {
		rows, cols := next(), next()
		grid := make([][]int, rows)
		for r := range grid {
			grid[r] = make([]int, cols)
			for c := range grid[r] {
				grid[r][c] = next()
			}
		}
		began := dungeon_time.Now()
		answer := dungeon_strconv.FormatInt(dungeon_answer(grid, rows, cols), 10)
		nanoseconds := dungeon_strconv.FormatInt(dungeon_time.Since(began).Nanoseconds(), 10)
		dungeon_os.Stderr.WriteString("\n@dungeon " + nanoseconds + " " + answer + "\n")
	}
}
