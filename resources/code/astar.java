// KamaCoder 127: a knight, no walls
import java.util.*;

public class Main {
  static int[]
    DX = {1, 2, 2, 1, -1, -2, -2, -1},
    DY = {2, 1, -1, -2, -2, -1, 1, 2};

  static int h(int dx, int dy) {
    dx = Math.abs(dx); dy = Math.abs(dy);
    int n = Math.max((dx + dy + 2) / 3,
      (Math.max(dx, dy) + 1) / 2);
    // Each move changes the colour.
    return n + (n + dx + dy) % 2;
  }

  static int astar(int sx, int sy,
                   int tx, int ty) {
    Map<Integer, Integer> best =
      new HashMap<>();
    Set<Integer> closed = new HashSet<>();
    // An entry is {f, g, x, y}.
    Queue<int[]> q = new PriorityQueue<>(
      (a, b) -> a[0] != b[0]
        ? a[0] - b[0] : b[1] - a[1]);
    q.add(new int[] {0, 0, sx, sy}); // @start
    while (!q.isEmpty()) {
      int[] c = q.poll(); // @take
      if (!closed.add(c[2] * 1024 + c[3])) // @take
        continue;
      if (c[2] == tx && c[3] == ty) // @found
        return c[1]; // @found
      for (int i = 0; i < 8; i++) {
        int x = c[2] + DX[i];
        int y = c[3] + DY[i];
        if (x < 1 || x > 1000 || // @obstacle
            y < 1 || y > 1000) continue; // @obstacle
        int n = x * 1024 + y, g = c[1] + 1;
        if (closed.contains(n)) continue; // @closed
        if (g >= best.getOrDefault(n, g + 1)) // @worse
          continue; // @worse
        best.put(n, g); // @open
        int f = g + h(x - tx, y - ty); // @open
        q.add(new int[] {f, g, x, y}); // @open
      }
    }
    return -1; // @none
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int n = in.nextInt(); n > 0; n--)
      System.out.println(astar(
        in.nextInt(), in.nextInt(),
        in.nextInt(), in.nextInt()));
  }
}
