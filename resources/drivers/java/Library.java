package guesswork;

import java.io.PrintWriter;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;

/** Takes the place of those parts of Java's library that would escape the driver. */
public final class Library {
    /** As java.io.Console, which exists only on a terminal. */
    public static final class Console {
        private final Scanner lines = new Scanner(System.in, "UTF-8");

        public String readLine() { return lines.nextLine(); }

        public String readLine(String format, Object... values) {
            return printf(format, values).readLine();
        }

        public Console printf(String format, Object... values) {
            System.out.printf(format, values);
            return this;
        }

        public PrintWriter writer() { return new PrintWriter(System.out, true); }
    }

    /** What LeetCode gives to guessNumber(). */
    public static class GuessGame {
        public int guess(int number) {
            String answer = console().readLine("%d%n", number);
            return answer.equals("lower") ? -1 : answer.equals("higher") ? 1 : 0;
        }
    }

    static final Random CHANCE = new Random();

    private Library() {}

    public static void exit(int status) { throw Probe.stop(null); }

    public static Console console() { return new Console(); }

    public static void sleep(long milliseconds) throws InterruptedException { Thread.sleep(0); }

    public static double random() { return CHANCE.nextDouble(); }

    public static long seed() { return CHANCE.nextLong(); }

    /** Reads every item, as Arrays.sort() does. */
    public static void sort(Object array) {
        Object[] items = new Object[Array.getLength(array)];
        for (int index = 0; index < items.length; index++) {
            items[index] = Array.get(array, Probe.at(array, index));
        }
        Arrays.sort(items);
        for (int index = 0; index < items.length; index++) {
            Array.set(array, index, items[index]);
        }
    }

    /** Reads the items that Arrays.binarySearch() does. */
    public static int binarySearch(Object array, Object key) {
        Object[] items = new Object[Array.getLength(array)];
        for (int index = 0; index < items.length; index++) {
            items[index] = Array.get(array, index);
        }
        return Arrays.binarySearch(items, key, (item, wanted) -> {
            Probe.saw(item);
            return item instanceof Number
                ? Double.compare(((Number)item).doubleValue(), ((Number)wanted).doubleValue())
                : item.toString().compareTo(wanted.toString());
        });
    }
}
