int search(int a[], int x) {
    int low = 0, high = sizeof(a) / sizeof(a[0]) - 1;
    while (low <= high) {
        int mid = (low + high) / 2;
        if (a[mid] == x) return mid;
        if (a[mid] < x) low = mid + 1; else high = mid - 1;
    }
    return -1;
}
