import java.util.Scanner;

public class Guesser {
    static int low = 1, high = 100;

    public static void main(String[] args) throws InterruptedException {
        System.out.println("Think of a number between 1 and 100.");
        while (true) {
            int guess = (low + high) / 2;
            Thread.sleep(1000);
            System.out.print("Is it " + guess + "? (higher/lower/yes) ");
            switch (new Scanner(System.in).nextLine()) {
                case "higher" -> low = guess + 1;
                case "lower" -> { high = guess - 1; }
                case "yes" -> System.exit(0);
            }
        }
    }
}
