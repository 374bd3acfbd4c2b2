public class Solution extends GuessGame {
    public int guessNumber(int n) {
        int lo = 1, hi = n;
        while (lo < hi) {
            int mid = lo + (hi - lo) / 2, said = guess(mid);
            if (said == 0) return mid;
            if (said < 0) hi = mid - 1; else lo = mid + 1;
        }
        return lo;
    }
}
