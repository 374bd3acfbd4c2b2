class Scan {
    static boolean has(int[] a, int x) {
        for (int item : a) if (item == x) return true;
        return false;
    }
}
