typedef struct {
    int elem[100];
    int length;
} Table;
int Search_Bin(Table t, int key) {
    int lo = 1, hi = t.length;
    while (lo <= hi) {
        int m = (lo + hi) / 2;
        if (t.elem[m] == key)
            return m;
        if (t.elem[m] < key)
            lo = m + 1;
        else
            hi = m - 1;
    }
    return 0;
}
