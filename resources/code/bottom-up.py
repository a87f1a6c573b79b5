# LeetCode 3283
class Solution:
  def maxMoves(self, kx, ky, positions):
    n = len(positions)
    at = positions + [[kx, ky]]  # n: start
    d = [self.bfs(p, positions) for p in at]
    full = (1 << n) - 1
    dp = [[0] * (n + 1)  # @full
          for _ in range(full + 1)]  # @full
    for mask in range(full - 1, -1, -1):
      gone = [i for i in range(n)
              if mask >> i & 1]
      bob = len(gone) % 2
      pick = min if bob else max
      for pos in gone or [n]:
        dp[mask][pos] = pick(  # @store
          d[pos][i]  # @compare
          + dp[mask | 1 << i][i]  # @compare
          for i in range(n)  # @compare
          if not mask >> i & 1)  # @compare
    return dp[0][n]  # @answer

  def bfs(self, start, pawns):
    queue = [tuple(start)]
    seen = {queue[0]: 0}
    for x, y in queue:
      for a in (-2, -1, 1, 2):
        k = 3 - abs(a)
        for b in (k, -k):
          p = (x + a, y + b)
          if (0 <= min(p) and max(p) < 50
              and p not in seen):
            seen[p] = seen[x, y] + 1
            queue.append(p)
    return [seen[x, y] for x, y in pawns]
