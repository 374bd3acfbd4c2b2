package guesswork;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** One way to call a search, and the case that it is called with. */
public final class Call {
    /** A search that takes no length or target names these in place of its own. */
    public static int length;
    public static int target;

    private static int[] values = {};
    private static Object items;

    private final String owner;
    private final String name;
    private final String element;
    private final boolean takesArray;
    private final String[] parameters;
    private Method method;

    /** As in "Main;search;int;array;int[]:items;int:target". */
    Call(String text) {
        String[] parts = text.split(";");
        owner = parts[0];
        name = parts[1];
        element = parts[2];
        takesArray = parts[3].equals("array");
        parameters = Arrays.copyOfRange(parts, 4, parts.length);
    }

    @SuppressWarnings("unchecked")
    public static <T> T items() {
        return (T)items;
    }

    /** Of an item of the case, or else a negative number. */
    static int indexOf(Object value) {
        if (value instanceof Number) {
            return Arrays.binarySearch(values, ((Number)value).intValue());
        }
        boolean isDigits = value instanceof String && ((String)value).matches("[0-9]{9}");
        return isDigits ? Arrays.binarySearch(values, Integer.parseInt((String)value)) : -1;
    }

    /** An object whose constructor gets the list, or else numbers that leave room for it. */
    static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> shortest = null;
        for (Constructor<?> one : type.getDeclaredConstructors()) {
            if (shortest == null || one.getParameterCount() < shortest.getParameterCount()) {
                shortest = one;
            }
        }
        Class<?>[] types = shortest.getParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int place = 0; place < types.length; place++) {
            if (types[place].isInstance(items)) {
                arguments[place] = items;
            } else if (types[place] == type.getEnclosingClass()) {
                arguments[place] = instanceOf(types[place]);
            } else if (types[place].isPrimitive()) {
                arguments[place] = types[place] == boolean.class ? (Object) false : (Object)length;
            }
        }
        shortest.setAccessible(true);
        try {
            return shortest.newInstance(arguments);
        } catch (ReflectiveOperationException failure) {
            // A constructor that asks for input or demonstrates is no part of the search.
            Class<?> unsafe = Class.forName("sun.misc.Unsafe");
            java.lang.reflect.Field only = unsafe.getDeclaredField("theUnsafe");
            only.setAccessible(true);
            return unsafe.getMethod("allocateInstance", Class.class).invoke(only.get(null), type);
        }
    }

    /** Sets up the case and the object to call, which is null for a static method. */
    Object prepare(ClassLoader loader, int[] list, int wanted) throws ReflectiveOperationException {
        values = list;
        length = list.length;
        target = wanted;
        items = takesArray ? Array.newInstance(elementType(), length) : new WatchedList();
        for (int index = 0; index < length; index++) {
            if (takesArray) {
                Array.set(items, index, asElement(list[index]));
            } else {
                ((WatchedList)items).add(asElement(list[index]));
            }
        }
        Class<?> type = Class.forName(owner, true, loader);
        if (method == null || method.getDeclaringClass() != type) {
            method = likeliestMethod(type);
            method.setAccessible(true);
        }
        return Modifier.isStatic(method.getModifiers()) ? null : instanceOf(type);
    }

    Object make(Object instance) throws ReflectiveOperationException {
        Class<?>[] types = method.getParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int place = 0; place < types.length; place++) {
            String role = parameters[place].substring(parameters[place].indexOf(':') + 1);
            arguments[place] = argument(role, types[place]);
        }
        return method.invoke(instance, arguments);
    }

    /** Of several with one name, the one whose types are written most alike. */
    private Method likeliestMethod(Class<?> type) {
        Method best = null;
        int mostAlike = -1;
        for (Method one : type.getDeclaredMethods()) {
            if (!one.getName().equals(name) || one.getParameterCount() != parameters.length) {
                continue;
            }
            int alike = 0;
            for (int place = 0; place < parameters.length; place++) {
                alike += parameters[place].startsWith(
                             one.getParameterTypes()[place].getSimpleName() + ":")
                             ? 1
                             : 0;
            }
            if (alike > mostAlike) {
                best = one;
                mostAlike = alike;
            }
        }
        return best;
    }

    @SuppressWarnings("unchecked")
    private Object argument(String role, Class<?> type) throws ReflectiveOperationException {
        switch (role) {
        case "items":
            return type.isInstance(items)
                ? items
                : type.getConstructor(Collection.class).newInstance((List<Object>)items);
        case "target":
            return type == int.class ? (Object)target : asElement(target);
        case "0":
            return 0;
        case "(length - 1) / 2":
            return (length - 1) / 2;
        case "length - 1":
            return length - 1;
        case "length":
            return length;
        case "ascending":
            return type.isPrimitive() ? (Object)0 : Comparator.<Integer>naturalOrder();
        default:
            return new String[0]; // for main()
        }
    }

    private Class<?> elementType() {
        switch (element) {
        case "int":
            return int.class;
        case "long":
            return long.class;
        case "float":
            return float.class;
        case "double":
            return double.class;
        default:
            return asElement(0).getClass();
        }
    }

    private Object asElement(int value) {
        switch (element) {
        case "long":
        case "Long":
            return (long)value;
        case "float":
        case "Float":
            return (float)value;
        case "double":
        case "Double":
            return (double)value;
        case "String":
            return Integer.toString(1_000_000_000 + value).substring(1); // sorts as the number
        default:
            return value;
        }
    }
}
