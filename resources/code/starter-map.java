import java.util.*;

public class Main {
    static int leastCost(String[] rows, int x1, int y1, int x2, int y2) {
        // {first}
        // {second} rows[rows.length - y].charAt(x - 1)
        return 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int width = in.nextInt(), height = in.nextInt();
        String[] rows = new String[height];
        for (int row = 0; row < height; row++)
            rows[row] = in.next();
        for (int queries = in.nextInt(); queries > 0; queries--) {
            int x1 = in.nextInt(), y1 = in.nextInt();
            int x2 = in.nextInt(), y2 = in.nextInt();
            System.out.println(leastCost(rows, x1, y1, x2, y2));
        }
    }
}
