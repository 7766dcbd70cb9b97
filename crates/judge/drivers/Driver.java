// Runs a Java solution on each grid that comes in. The protocol is in src/trying/program.rs.
// DUNGEON_ENTRY names the method, such as Outer$Solution.calculateMinimumHP, or a program's main.

// In a package of its own, so that a user's class named Thread or Driver hides nothing here.
package dungeon_judge;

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
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

final class Driver {
    private static final PrintStream ERR = System.err;
    private static final String ENTRY = System.getenv("DUNGEON_ENTRY");

    /** What the method takes, such as "grid, rows, cols". It is empty for a whole program. */
    private static final String ARGUMENTS = System.getenv().getOrDefault("DUNGEON_ARGUMENTS", "");

    private static void say(String message) {
        ERR.print("\n@dungeon " + message + "\n");
        ERR.flush();
    }

    private static int[] numbers(String line) {
        return Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).toArray();
    }

    /** Finds the first of these overloads that exists, whether it is private, inherited or neither. */
    private static Method find(Class<?> owner, String name, List<List<Class<?>>> overloads) throws Exception {
        for (List<Class<?>> parameters : overloads) {
            for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
                for (Method method : type.getDeclaredMethods()) {
                    if (method.getName().equals(name) && List.of(method.getParameterTypes()).equals(parameters)) {
                        method.setAccessible(true);
                        return method;
                    }
                }
            }
        }
        throw new NoSuchMethodException();
    }

    /** The method's parameters, if it takes the grid as this type. */
    private static List<Class<?>> parameters(Class<?> grid) {
        List<Class<?>> types = new ArrayList<>();
        for (String argument : ARGUMENTS.split(", ")) types.add(argument.equals("grid") ? grid : int.class);
        return types;
    }

    private static Object[] arguments(Method method, int[][] grid) {
        Object[] arguments = new Object[method.getParameterCount()];
        int sizes = 0;
        for (int index = 0; index < arguments.length; index++) {
            Class<?> type = method.getParameterTypes()[index];
            if (type == int.class) {
                arguments[index] = sizes++ == 0 ? grid.length : grid[0].length;
            } else {
                arguments[index] = type == int[][].class ? grid : lists(grid);
            }
        }
        return arguments;
    }

    private static List<List<Integer>> lists(int[][] grid) {
        List<List<Integer>> rows = new ArrayList<>();
        for (int[] row : grid) rows.add(Arrays.stream(row).boxed().collect(Collectors.toCollection(ArrayList::new)));
        return rows;
    }

    /** An integer's digits. Anything else comes with its type, so that it cannot pass for one. */
    private static String show(Object answer) {
        boolean isInteger = answer instanceof Integer || answer instanceof Long || answer instanceof Short
            || answer instanceof BigInteger;
        return isInteger || answer == null ? "" + answer : "(" + answer.getClass().getSimpleName() + ") " + answer;
    }

    /** An object to call the method on, or null if it is static. */
    private static Object receiver(Class<?> owner, Method method) throws Exception {
        return Modifier.isStatic(method.getModifiers()) ? null : create(owner);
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
            Object[] arguments = arguments(method, grid);
            long began = clock.getCurrentThreadCpuTime();
            Object answer = method.invoke(receiver(owner, method), arguments);
            say(clock.getCurrentThreadCpuTime() - began + " " + show(answer));
        }
    }

    private static void run() {
        int dot = ENTRY.lastIndexOf('.');
        String name = ENTRY.substring(dot + 1);
        try {
            Class<?> owner = Class.forName(ENTRY.substring(0, dot));
            if (ARGUMENTS.isEmpty()) {
                // Since Java 25, main need not be static or take arguments.
                Method main = find(owner, name, List.of(List.of(String[].class), List.of()));
                Object[] arguments = Arrays.copyOf(new Object[] {new String[0]}, main.getParameterCount());
                main.invoke(receiver(owner, main), arguments);
            } else {
                List<List<Class<?>>> overloads =
                    List.of(parameters(int[][].class), parameters(List.class), parameters(ArrayList.class));
                serve(owner, find(owner, name, overloads));
            }
        } catch (ClassNotFoundException | NoSuchMethodException missing) {
            String parameters = ARGUMENTS.isEmpty() ? "String[]" : "int[][]";
            ERR.println("Looked for `" + ENTRY.replaceAll("^[.]", "") + "(" + parameters + ")`, but cannot call it.");
            if (String.valueOf(missing.getMessage()).contains("<init>")) {
                ERR.println("Its class needs a constructor that takes nothing.");
            }
            System.exit(1);
        } catch (Throwable thrown) {
            boolean isWrapped = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
            Throwable error = isWrapped ? thrown.getCause() : thrown;
            ERR.println(error);
            Arrays.stream(error.getStackTrace())
                .filter(frame -> frame.getModuleName() == null && !frame.getClassName().startsWith("dungeon_judge."))
                .limit(3)
                .forEach(frame -> ERR.println("    at " + frame));
            System.exit(1);
        }
    }

    public static void main(String[] arguments) {
        new Thread(null, Driver::run, "solution", 64L << 20).start();
    }
}
