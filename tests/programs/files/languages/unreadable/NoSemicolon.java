public class NoSemicolon {
    static int search(int[] a, int x) {
        int low = 0
        return a[low] == x ? 0 : -1;
    }
}
