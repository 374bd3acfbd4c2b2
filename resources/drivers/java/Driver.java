package guesswork;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Serves the requests that app/programs/languages/README.md describes. */
public final class Driver {
    /** Asks the judge for a line whenever the program reads past the last. */
    private final class Keyboard extends InputStream {
        private InputStream typed = new ByteArrayInputStream(new byte[0]);
        private final boolean isPlaying;
        private int questions;
        private boolean closed;

        Keyboard(boolean playing) { isPlaying = playing; }

        @Override
        public void close() {
            closed = true;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            read(one, 0, 1);
            return one[0] & 0xFF;
        }

        @Override
        public int read(byte[] bytes, int offset, int most) throws IOException {
            if (closed) {
                throw new IOException("Stream closed");
            }
            if (typed.available() == 0) {
                if (!isPlaying || Probe.isStopped()) {
                    throw Probe.stop("asks-for-input");
                }
                Probe.look(questions++);
                send(Collections.<String, Object>singletonMap("asks", true));
                String reply = requests.readLine();
                if (reply == null || !reply.startsWith("type ")) {
                    throw Probe.stop(null);
                }
                typed = new ByteArrayInputStream(
                    (reply.substring(5) + "\n").getBytes(StandardCharsets.UTF_8));
            }
            return typed.read(bytes, offset, most);
        }

        @Override
        public int available() throws IOException {
            return typed.available();
        }
    }

    private static final long STEPS_TO_SET_UP = 10_000;

    private final BufferedReader requests =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    private final PrintStream screen;
    private final PrintStream nowhere = new PrintStream(new java.io.OutputStream() {
        @Override
        public void write(int unseen) {}
    });
    /** The calls of the searches; or the class that plays, and LeetCode's highest number. */
    private final List<String> plan;
    private final Call[] calls;
    private ProgramLoader loader;

    private Driver(String classes, String planFile) throws IOException {
        screen = new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)),
                                 false, "UTF-8") {
            @Override
            public void close() {
                flush();
            }
        };
        plan = Files.readAllLines(Paths.get(planFile));
        calls = new Call[plan.size()];
        loader = new ProgramLoader(new File(classes));
    }

    public static void main(String[] arguments) throws IOException {
        Driver driver = new Driver(arguments[0], arguments[1]);
        for (String request; (request = driver.requests.readLine()) != null;) {
            String[] words = request.trim().split(" ");
            int[] numbers = new int[words.length - 1];
            for (int place = 0; place < numbers.length; place++) {
                numbers[place] = Integer.parseInt(words[place + 1]);
            }
            driver.loader = driver.loader.afresh();
            driver.send(words[0].equals("play") ? driver.play(numbers) : driver.search(numbers));
        }
        Runtime.getRuntime().halt(0);
    }

    private void send(Map<String, Object> report) {
        screen.print(Json.write(new StringBuilder("\u001e"), report).append('\n'));
        screen.flush();
    }

    private Map<String, Object> search(int[] request) {
        int number = request[0];
        if (calls[number] == null) {
            calls[number] = new Call(plan.get(number));
        }
        Library.CHANCE.setSeed(request[1]);
        System.setIn(new Keyboard(false));
        try {
            System.setOut(nowhere);
            Probe.start(STEPS_TO_SET_UP, false);
            int[] items = java.util.Arrays.copyOfRange(request, 6, request.length);
            Object instance = calls[number].prepare(loader, items, request[4]);
            System.setOut(screen);
            System.setErr(screen);
            Probe.start(request[2], request[3] == 1);
            return reportOfResult(calls[number].make(instance));
        } catch (Throwable failure) {
            return reportOfFailure(failure);
        }
    }

    private Map<String, Object> play(int[] request) {
        Library.CHANCE.setSeed(request[0]);
        System.setIn(new Keyboard(true));
        System.setOut(screen);
        System.setErr(screen);
        Probe.start(Long.MAX_VALUE, request[1] == 1);
        Map<String, Object> report;
        try {
            Class<?> type = Class.forName(plan.get(0), true, loader);
            if (plan.size() > 1) {
                screen.println(invoke(type, "guessNumber", Integer.valueOf(plan.get(1))));
            } else {
                invoke(type, "main", new String[0]);
            }
            report = Probe.report();
        } catch (Throwable failure) {
            report = reportOfFailure(failure);
        }
        report.remove("looks");
        report.put("ended", true);
        return report;
    }

    private static Object invoke(Class<?> type, String name, Object argument)
        throws ReflectiveOperationException {
        for (Method method : type.getDeclaredMethods()) {
            if (method.getName().equals(name) && method.getParameterCount() <= 1) {
                method.setAccessible(true);
                Object instance =
                    Modifier.isStatic(method.getModifiers()) ? null : Call.instanceOf(type);
                return method.getParameterCount() == 0 ? method.invoke(instance)
                                                       : method.invoke(instance, argument);
            }
        }
        throw new NoSuchMethodException(name);
    }

    private static Map<String, Object> reportOfResult(Object returned) {
        Object result = returned;
        if (returned instanceof Optional) {
            result = ((Optional<?>)returned).orElse(null);
        } else if (returned instanceof OptionalInt) {
            result = ((OptionalInt)returned).orElse(-1);
        }
        Map<String, Object> report = Probe.report();
        report.put(Json.isPlain(result) ? "result" : "other",
                   Json.isPlain(result) ? result : result.getClass().getSimpleName());
        return report;
    }

    private static Map<String, Object> reportOfFailure(Throwable thrown) {
        Throwable failure = thrown;
        while (failure instanceof InvocationTargetException || failure instanceof
                                                                   ExceptionInInitializerError) {
            failure = failure.getCause();
        }
        Map<String, Object> report = Probe.report();
        if (Probe.isStopped()) {
            return report;
        }
        String kind = failure.getClass().getSimpleName();
        report.put("finding", failure instanceof StackOverflowError ? "recursion"
                              : failure instanceof OutOfMemoryError ? "memory"
                              : failure.getClass().getClassLoader() instanceof ProgramLoader
                                  ? "own-error"
                                  : "error");
        report.put("detail",
                   failure.getMessage() == null ? kind : kind + ": " + failure.getMessage());
        if (kind.equals("HeadlessException") || failure instanceof UnsatisfiedLinkError) {
            report.put("finding", "missing-module");
            report.put("detail", "javax.swing");
        }
        return report;
    }
}
