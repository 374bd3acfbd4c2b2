public static boolean has(int[] a, int x) {
    return Arrays.binarySearch(a, x) >= 0;
}
