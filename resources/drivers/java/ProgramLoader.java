package guesswork;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Loads the student's classes. A new loader is a fresh start without a new machine. */
final class ProgramLoader extends ClassLoader {
    private static final Map<String, byte[]> FILES = new HashMap<>();

    private final File folder;
    private final List<Class<?>> loaded = new ArrayList<>();

    ProgramLoader(File folder) {
        super(ProgramLoader.class.getClassLoader());
        this.folder = folder;
    }

    /** This one, unless its classes can remember a run. */
    ProgramLoader afresh() {
        for (Class<?> type : new ArrayList<>(loaded)) {
            for (Field field : type.getDeclaredFields()) {
                boolean isConstant =
                    Modifier.isFinal(field.getModifiers()) &&
                    (field.getType().isPrimitive() || field.getType() == String.class);
                if (Modifier.isStatic(field.getModifiers()) && !isConstant) {
                    return new ProgramLoader(folder);
                }
            }
        }
        return this;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        // Asking the parent first would cost an exception for each class of each run.
        Class<?> known = findLoadedClass(name);
        return known == null && FILES.containsKey(name) ? findClass(name)
                                                        : super.loadClass(name, resolve);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            if (!FILES.containsKey(name)) {
                FILES.put(name, Files.readAllBytes(
                                    new File(folder, name.replace('.', '/') + ".class").toPath()));
            }
        } catch (IOException failure) {
            throw new ClassNotFoundException(name, failure);
        }
        byte[] bytes = FILES.get(name);
        Class<?> type = defineClass(name, bytes, 0, bytes.length);
        loaded.add(type);
        return type;
    }
}
