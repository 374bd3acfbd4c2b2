package guesswork;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Map;

/** Java's own library writes no JSON. */
final class Json {
    private Json() {}

    /** Whether write() can say all of it. */
    static boolean isPlain(Object value) {
        if (value instanceof Number) {
            return Double.isFinite(((Number)value).doubleValue());
        }
        return value == null || value instanceof Boolean || value instanceof String ||
            value instanceof int[];
    }

    static StringBuilder write(StringBuilder text, Object value) {
        if (value instanceof Map) {
            text.append('{');
            for (Map.Entry<?, ?> entry : ((Map<?, ?>)value).entrySet()) {
                if (entry.getValue() != null) {
                    write(write(text, entry.getKey()).append(':'), entry.getValue()).append(',');
                }
            }
            return close(text, '}');
        }
        if (value instanceof Collection) {
            return write(text, ((Collection<?>)value).toArray());
        }
        if (value.getClass().isArray()) {
            text.append('[');
            for (int index = 0; index < Array.getLength(value); index++) {
                write(text, Array.get(value, index)).append(',');
            }
            return close(text, ']');
        }
        if (!(value instanceof String)) {
            return text.append(value);
        }
        text.append('"');
        for (char one : ((String)value).toCharArray()) {
            boolean isPlain = one >= ' ' && one != '"' && one != '\\';
            text.append(isPlain ? String.valueOf(one) : String.format("\\u%04x", (int)one));
        }
        return text.append('"');
    }

    private static StringBuilder close(StringBuilder text, char bracket) {
        if (text.charAt(text.length() - 1) == ',') {
            text.setLength(text.length() - 1);
        }
        return text.append(bracket);
    }
}
