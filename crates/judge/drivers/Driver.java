// Runs Solution.java on each grid that comes in. The protocol is in src/program.rs.
// DUNGEON_ENTRY names the method, such as Outer.Solution.calculateMinimumHP, or a program's main.

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

final class DungeonDriver {
    private static final PrintStream ERR = System.err;

    private static void say(String message) {
        ERR.print("\n@dungeon " + message + "\n");
        ERR.flush();
    }

    private static int[] numbers(String line) {
        return Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).toArray();
    }

    /** Finds a method whether it is private, inherited or neither. */
    private static Method find(Class<?> owner, String name, Class<?> parameter) {
        for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals(name)
                        && Arrays.equals(method.getParameterTypes(), new Class<?>[] {parameter})) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        ERR.println("Looked for `" + name + "(" + parameter.getSimpleName() + ")`, but cannot call it.");
        System.exit(1);
        return null;
    }

    /** An inner class can only be made from an object of the class around it. */
    private static Object create(Class<?> type) throws Exception {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(create(outer)) : constructor.newInstance();
    }

    private static void serve(Class<?> owner, Method method) throws Exception {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        // Debug output is thrown away, and System.out would make a system call for each piece.
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        say("ready");
        for (String sizes; (sizes = input.readLine()) != null; ) {
            int[][] grid = new int[numbers(sizes)[0]][];
            for (int r = 0; r < grid.length; r++) {
                grid[r] = numbers(input.readLine());
            }
            long began = clock.getCurrentThreadCpuTime();
            Object solution = Modifier.isStatic(method.getModifiers()) ? null : create(owner);
            Object answer = method.invoke(solution, (Object) grid);
            say(clock.getCurrentThreadCpuTime() - began + " " + answer);
        }
    }

    private static void run() {
        String entry = System.getenv("DUNGEON_ENTRY");
        int dot = entry.lastIndexOf('.');
        String name = entry.substring(dot + 1);
        try {
            // What was in no class has been put in DungeonFile.
            Class<?> owner = Class.forName(dot < 0 ? "DungeonFile" : entry.substring(0, dot).replace('.', '$'));
            if (name.equals("main")) {
                find(owner, name, String[].class).invoke(null, (Object) new String[0]);
            } else {
                serve(owner, find(owner, name, int[][].class));
            }
        } catch (ClassNotFoundException missing) {
            ERR.println("Looked for `" + entry + "`, but cannot call it.");
            System.exit(1);
        } catch (Throwable thrown) {
            boolean isWrapped = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
            Throwable error = isWrapped ? thrown.getCause() : thrown;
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
