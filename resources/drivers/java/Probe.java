package guesswork;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Follows one run. The calls to it are written into the student's program. */
public final class Probe {
    /** Ends a run from outside. As an Error, it passes "catch (Exception e)". */
    static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        Stop() { super(null, null, false, false); }
    }

    private static final class Step {
        int line;
        int depth;
        Map<String, String> values;
        final Set<Integer> looks = new LinkedHashSet<>();
        String test = "";
        final Set<String> sets = new LinkedHashSet<>();
    }

    private static final class Frame {
        final Map<String, String> values = new LinkedHashMap<>();
        Step step;
    }

    private static final int MOST_STEPS_KEPT = 400;
    private static final int MOST_VALUES = 12;
    private static final int DEEPEST_SEARCH = 1000;

    private static final List<Step> STEPS = new ArrayList<>();
    private static final List<Frame> FRAMES = new ArrayList<>();
    private static final Set<Integer> LOOKS = new LinkedHashSet<>();
    private static long mostSteps;
    private static long used;
    private static int line;
    private static int depth;
    private static boolean watching;
    private static boolean stopped;
    private static String finding;

    private Probe() {}

    static void start(long steps, boolean watch) {
        STEPS.clear();
        LOOKS.clear();
        FRAMES.clear();
        FRAMES.add(new Frame());
        mostSteps = steps;
        used = line = depth = 0;
        watching = watch;
        stopped = false;
        finding = null;
    }

    /** Every later probe throws too, so a program that catches everything still ends. */
    static Stop stop(String reason) {
        if (!stopped) {
            finding = reason;
        }
        stopped = true;
        watching = false;
        return new Stop();
    }

    static boolean isStopped() { return stopped; }

    static Map<String, Object> report() {
        List<Object> steps = new ArrayList<>();
        for (Step step : STEPS) {
            List<Object> values = new ArrayList<>();
            for (Map.Entry<String, String> value : step.values.entrySet()) {
                values.add(new Object[] {value.getKey(), value.getValue()});
            }
            steps.add(
                new Object[] {step.line, step.depth, values, step.looks, step.test, step.sets});
        }
        Map<String, Object> report = new LinkedHashMap<>();
        report.put("finding", finding);
        report.put("line", line);
        report.put("used", used);
        report.put("looks", LOOKS);
        report.put("steps", steps);
        return report;
    }

    private static Frame frame() { return FRAMES.get(FRAMES.size() - 1); }

    public static boolean line(int number) {
        if (stopped || ++used > mostSteps) {
            throw stop("steps");
        }
        line = number;
        watching = watching && STEPS.size() < MOST_STEPS_KEPT;
        if (watching) {
            Step step = new Step();
            step.line = number;
            step.depth = Math.max(depth - 1, 0);
            step.values = new LinkedHashMap<>(frame().values);
            frame().step = step;
            STEPS.add(step);
        }
        return true;
    }

    public static void enter() {
        if (++depth > DEEPEST_SEARCH && mostSteps < Long.MAX_VALUE) {
            throw stop("recursion");
        }
        if (watching) {
            FRAMES.add(new Frame());
        }
    }

    public static void leave() {
        --depth;
        if (watching) {
            FRAMES.remove(FRAMES.size() - 1);
        }
    }

    public static boolean set(String name, Object value) {
        String text = watching ? textOf(value) : null;
        if (text != null &&
            (frame().values.size() < MOST_VALUES || frame().values.containsKey(name))) {
            frame().values.put(name, text);
            if (frame().step != null) {
                frame().step.values.put(name, text);
                frame().step.sets.add(name);
            }
        }
        return true;
    }

    public static boolean test(Object left, String sign, Object right) {
        if (watching && textOf(left) != null && textOf(right) != null) {
            frame().step.test = textOf(left) + " " + sign + " " + textOf(right);
        }
        return true;
    }

    static void look(int index) {
        LOOKS.add(index);
        if (watching && frame().step != null) {
            frame().step.looks.add(index);
        }
    }

    /** An item is known by its value, so that it is seen in a copy of the list too. */
    public static void saw(Object value) {
        int index = Call.indexOf(value);
        if (index >= 0) {
            look(index);
        }
    }

    public static int at(Object list, int index) {
        int size = sizeOf(list);
        if (index >= 0 && index < size &&
            Call.indexOf(itemOf(list, size - 1)) - Call.indexOf(itemOf(list, 0)) == size - 1) {
            saw(itemOf(list, index));
        }
        return index;
    }

    /** For the get() of a map, and for a character that must not become a number. */
    public static <T> T at(Object map, T key) {
        if (key instanceof Integer) {
            at(map, ((Integer)key).intValue());
        }
        return key;
    }

    public static char at(Object map, char key) { return key; }

    /** -1 for what is no list. */
    private static int sizeOf(Object list) {
        if (list instanceof List) {
            return ((List<?>)list).size();
        }
        return list != null && list.getClass().isArray() ? Array.getLength(list) : -1;
    }

    private static Object itemOf(Object list, int index) {
        if (list instanceof WatchedList) {
            return ((WatchedList)list).peek(index);
        }
        return list instanceof List ? ((List<?>)list).get(index) : Array.get(list, index);
    }

    /** Null for what is not simple. */
    private static String textOf(Object value) {
        if (value instanceof Number || value instanceof Boolean) {
            return value.toString();
        }
        if (value instanceof String || value instanceof Character) {
            String text = value.toString();
            return '"' + (text.length() > 22 ? text.substring(0, 21) + "…" : text) + '"';
        }
        int size = sizeOf(value);
        if (size <= 0 || Call.indexOf(itemOf(value, 0)) < 0) {
            return null;
        }
        return "[" + itemOf(value, 0) + (size > 2 ? ", …" : "") +
            (size > 1 ? ", " + itemOf(value, size - 1) : "") + "]";
    }
}
