int position(int a[], int f, int l, int key) {
    while (f <= l) {
        int mid = (f + l) / 2;
        if (a[mid] == key) return mid;
        if (a[mid] < key) f = mid + 1; else l = mid - 1;
    }
    return -1;
}
