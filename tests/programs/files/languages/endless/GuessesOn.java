import java.util.Scanner;

public class GuessesOn {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int low = 1, high = 100;
        for (;;) {
            int guess = (low + high) / 2;
            System.out.println("Is it " + guess + "? Type h, l or c");
            char said = in.next().charAt(0);
            if (said == 'c') break;
            if (said == 'h') low = guess; else high = guess;
        }
    }
}
