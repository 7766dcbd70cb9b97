// Runs Solution.java on each grid that comes in. The protocol is in src/program.rs.

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;

final class DungeonDriver {
    private static final PrintStream ERR = System.err;

    private static void say(Object message) {
        ERR.print("\n@dungeon " + message + "\n");
        ERR.flush();
    }

    private static int[] numbers(String line) {
        return Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).toArray();
    }

    private static void serve() throws Exception {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        // Debug output is thrown away, and System.out would make a system call for each piece.
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        say("ready");
        for (String sizes; (sizes = input.readLine()) != null; ) {
            int[][] grid = new int[numbers(sizes)[0]][];
            for (int r = 0; r < grid.length; r++) {
                grid[r] = numbers(input.readLine());
            }
            say(new Solution().calculateMinimumHP(grid));
        }
    }

    private static void run() {
        try {
            serve();
        } catch (Throwable error) {
            ERR.println(error);
            Arrays.stream(error.getStackTrace())
                .filter(frame -> "Solution.java".equals(frame.getFileName()))
                .limit(3)
                .forEach(frame -> ERR.println("    at " + frame));
            System.exit(1);
        }
    }

    public static void main(String[] arguments) {
        new Thread(null, DungeonDriver::run, "solution", 64L << 20).start();
    }
}
