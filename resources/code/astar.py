# KamaCoder 127: a knight, no walls
from heapq import heappop, heappush

MOVES = [(1, 2), (2, 1), (2, -1),
  (1, -2), (-1, -2), (-2, -1),
  (-2, 1), (-1, 2)]

def h(dx, dy):
  dx, dy = abs(dx), abs(dy)
  n = max((max(dx, dy) + 1) // 2,
          (dx + dy + 2) // 3)
  # Each move changes the colour.
  return n + (n + dx + dy) % 2

def astar(x, y, tx, ty):
  best, closed = {(x, y): 0}, set()
  heap = [(0, 0, x, y)]  # @start
  while heap:
    _, _, x, y = heappop(heap)  # @take
    if (x, y) in closed: continue
    closed.add((x, y))  # @take
    if (x, y) == (tx, ty):  # @found
      return best[x, y]  # @found
    for dx, dy in MOVES:
      n = (x + dx, y + dy)
      if min(n) < 1 or max(n) > 1000:  # @obstacle
        continue  # @obstacle
      g = best[x, y] + 1
      if n in closed: continue  # @closed
      if n in best and g >= best[n]:  # @worse
        continue  # @worse
      best[n] = g  # @open
      f = g + h(n[0] - tx, n[1] - ty)  # @open
      heappush(heap, (f, -g, *n))  # @open
  return -1  # @none

for _ in range(int(input())):
  print(astar(*map(int, input().split())))
