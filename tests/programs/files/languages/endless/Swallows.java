class Swallows {
    int search(int[] a, int x) {
        int low = 0, high = a.length - 1;
        while (low <= high) {
            try {
                int mid = (low + high) / 2;
                if (a[mid] == x) return mid;
                if (a[mid] < x) low = mid; else high = mid - 1;
            } catch (Throwable ignored) {}
        }
        return -1;
    }
}
