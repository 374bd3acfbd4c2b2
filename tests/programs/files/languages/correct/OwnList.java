class OrderedArray {
    private final long[] a;
    private int nElems;

    OrderedArray(int max) { a = new long[max]; nElems = 0; }

    public void insert(long value) { a[nElems++] = value; }

    public String find(long key) {
        int lower = 0, upper = nElems - 1;
        while (lower <= upper) {
            int at = (lower + upper) / 2;
            if (this.a[at] == key) return "Found at index " + at;
            if (a[at] < key) lower = at + 1; else upper = at - 1;
        }
        return "Not found";
    }
}
