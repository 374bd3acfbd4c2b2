package guesswork;

import java.util.ArrayList;
import java.util.List;

/** Shows the looks that Java's own library makes, as in indexOf() or Collections.binarySearch(). */
final class WatchedList extends ArrayList<Object> {
    private static final long serialVersionUID = 1;

    Object peek(int index) { return super.get(index); }

    @Override
    public Object get(int index) {
        Probe.saw(peek(index));
        return peek(index);
    }

    @Override
    public int indexOf(Object wanted) {
        for (int index = 0; index < size(); index++) {
            if (get(index).equals(wanted)) {
                return index;
            }
        }
        return -1;
    }

    @Override
    public List<Object> subList(int from, int to) {
        WatchedList part = new WatchedList();
        part.addAll(super.subList(from, to));
        return part;
    }
}
