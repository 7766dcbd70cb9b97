// What Java 25 has as java.lang.IO, so that a file's own `void main()` builds on any version.

package dungeon_judge;

import java.io.BufferedReader;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;

public final class IO {
    private static final BufferedReader INPUT = new BufferedReader(new InputStreamReader(System.in));

    public static void print(Object value) {
        System.out.print(value);
    }

    public static void println(Object value) {
        System.out.println(value);
    }

    public static void println() {
        System.out.println();
    }

    public static String readln(String prompt) {
        print(prompt);
        return readln();
    }

    public static String readln() {
        try {
            return INPUT.readLine();
        } catch (IOException error) {
            throw new IOError(error);
        }
    }
}
