import java.util.*;

public class Finder {
    private int find(ArrayList<Integer> numbers, Integer wanted) {
        int low = 0;
        int high = numbers.size() - 1;
        int mid;
        do {
            if (low > high)
                break;
            mid = (low + high) >>> 1;
            int order = wanted.compareTo(numbers.get(mid));
            if (order == 0) return mid;
            else if (order < 0) high = mid - 1;
            else low = mid + 1;
        } while (true);
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println(new Finder().find(new ArrayList<>(List.of(1, 2)), in.nextInt()));
    }
}
