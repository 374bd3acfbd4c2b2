public class GenericWorker {
    public static <T extends Comparable<? super T>> boolean contains(T[] data, T key) {
        return look(data, key, 0, data.length - 1) >= 0;
    }

    private static <T extends Comparable<? super T>> int look(T[] data, T key, int lo, int hi) {
        if (lo > hi) return -1;
        int mid = (lo + hi) / 2;
        int sign = data[mid].compareTo(key);
        return sign == 0 ? mid : sign < 0 ? look(data, key, mid + 1, hi) : look(data, key, lo, mid - 1);
    }

    static void sort(int[] a, int n) {
        for (int i = 1; i < n; i++)
            for (int j = i; j > 0 && a[j] < a[j - 1]; j--) { int t = a[j]; a[j] = a[j - 1]; a[j - 1] = t; }
    }
}
