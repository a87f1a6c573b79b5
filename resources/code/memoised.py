# LeetCode 3283
class Solution:
  def maxMoves(self, kx, ky, positions):
    n = len(positions)
    at = positions + [[kx, ky]]  # n: start
    d = [self.bfs(p, positions) for p in at]
    table = {}

    def play(pos, mask):  # @enter
      if mask == (1 << n) - 1: return 0  # @full
      if (pos, mask) in table:  # @hit
        return table[pos, mask]  # @hit
      alice = bin(mask).count("1") % 2 == 0
      pick = max if alice else min
      best = -1 if alice else 10**9
      for i in range(n):
        if mask >> i & 1: continue
        rest = play(i, mask | 1 << i)  # @compare
        best = pick(best, d[pos][i] + rest)  # @compare
      table[pos, mask] = best  # @store
      return best  # @store

    return play(n, 0)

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
