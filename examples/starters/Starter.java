import java.util.Random;
import java.util.Scanner;

class Starter {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random random = new Random();
        while (input.hasNextLine()) {
            // The game, your mark, the milliseconds, the board, and then the moves.
            String[] words = input.nextLine().split(" ");
            System.out.println(words[4 + random.nextInt(words.length - 4)]);
        }
    }
}
