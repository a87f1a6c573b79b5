// LeetCode 3283
class Solution {
  int n;
  int[][] d, dp;

  public int maxMoves(int kx, int ky,
                      int[][] pawns) {
    n = pawns.length; // n: the start
    d = new int[n + 1][];
    for (int i = 0; i < n; i++)
      d[i] = bfs(pawns[i], pawns);
    d[n] = bfs(new int[] {kx, ky}, pawns);
    dp = new int[1 << n][n + 1];
    return play(n, 0);
  }

  int play(int pos, int mask) { // @enter
    if (mask == (1 << n) - 1) return 0; // @full
    if (dp[mask][pos] > 0) // @hit
      return dp[mask][pos]; // @hit
    boolean bob =
      Integer.bitCount(mask) % 2 == 1;
    int best = bob ? Integer.MAX_VALUE : -1;
    for (int i = 0; i < n; i++) {
      if ((mask >> i & 1) == 1) continue;
      int v = d[pos][i] // @compare
        + play(i, mask | 1 << i); // @compare
      if (bob ? v < best : v > best) // @compare
        best = v; // @compare
    }
    return dp[mask][pos] = best; // @store
  }

  int[] bfs(int[] from, int[][] pawns) {
    // The moves plus 1; 0 is unseen.
    int[][] seen = new int[50][50];
    Queue<int[]> queue = new ArrayDeque<>();
    seen[from[0]][from[1]] = 1;
    queue.add(from);
    while (!queue.isEmpty()) {
      int[] p = queue.poll();
      for (int k = 0; k < 25; k++) {
        int a = k / 5 - 2, b = k % 5 - 2;
        int x = p[0] + a, y = p[1] + b;
        if (Math.abs(a * b) != 2
            || x < 0 || x > 49 || y < 0
            || y > 49 || seen[x][y] > 0)
          continue;
        seen[x][y] = seen[p[0]][p[1]] + 1;
        queue.add(new int[] {x, y});
      }
    }
    int[] moves = new int[n];
    for (int i = 0; i < n; i++)
      moves[i] =
        seen[pawns[i][0]][pawns[i][1]] - 1;
    return moves;
  }
}
