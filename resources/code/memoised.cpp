// LeetCode 3283
class Solution {
  using Table = vector<vector<int>>;
  int n;
  Table d, dp;

public:
  int maxMoves(int kx, int ky, Table& pawns) {
    n = pawns.size(); // n: the start
    d.clear();
    for (auto& p : pawns)
      d.push_back(bfs(p, pawns));
    d.push_back(bfs({kx, ky}, pawns));
    dp.assign(1 << n, vector<int>(n + 1, -1));
    return play(n, 0);
  }

  int play(int pos, int mask) { // @enter
    if (mask == (1 << n) - 1) return 0; // @full
    if (dp[mask][pos] >= 0) // @hit
      return dp[mask][pos]; // @hit
    bool bob = __builtin_parity(mask);
    int best = bob ? INT_MAX : -1;
    for (int i = 0; i < n; i++) {
      if (mask >> i & 1) continue;
      int v = d[pos][i] // @compare
        + play(i, mask | 1 << i); // @compare
      if (bob ? v < best : v > best) // @compare
        best = v; // @compare
    }
    return dp[mask][pos] = best; // @store
  }

  vector<int> bfs(vector<int> from,
                  Table& pawns) {
    Table seen(50, vector<int>(50, -1));
    Table queue{from};
    seen[from[0]][from[1]] = 0;
    for (size_t k = 0; k < queue.size(); k++) {
      int x = queue[k][0], y = queue[k][1];
      for (int a : {-2, -1, 1, 2})
        for (int b : {3 - abs(a), abs(a) - 3}) {
          int u = x + a, v = y + b;
          if (min(u, v) < 0 || max(u, v) > 49
              || seen[u][v] >= 0) continue;
          seen[u][v] = seen[x][y] + 1;
          queue.push_back({u, v});
        }
    }
    vector<int> moves;
    for (auto& p : pawns)
      moves.push_back(seen[p[0]][p[1]]);
    return moves;
  }
};
