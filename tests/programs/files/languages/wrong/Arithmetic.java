class Arithmetic {
    static int search(int[] a, int key) {
        int at = key / 10 - 1;
        return at >= 0 && at < a.length && a[at] == key ? at : -1;
    }
}
