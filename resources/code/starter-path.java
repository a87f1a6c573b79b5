import java.util.*;

public class Main {
    static int fewestMoves(int a1, int a2, int b1, int b2) {
        // {first}
        // {second}
        return 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int queries = in.nextInt(); queries > 0; queries--) {
            int a1 = in.nextInt(), a2 = in.nextInt();
            int b1 = in.nextInt(), b2 = in.nextInt();
            System.out.println(fewestMoves(a1, a2, b1, b2));
        }
    }
}
