// KamaCoder 127: a knight, no walls
#include <bits/stdc++.h>
using namespace std;
using Sq = pair<int, int>;

int DX[] = {1, 2, 2, 1, -1, -2, -2, -1};
int DY[] = {2, 1, -1, -2, -2, -1, 1, 2};

int h(int dx, int dy) {
  dx = abs(dx), dy = abs(dy);
  int n = max((max(dx, dy) + 1) / 2,
              (dx + dy + 2) / 3);
  // Each move changes the colour.
  return n + (n + dx + dy) % 2;
}

int astar(Sq start, Sq target) {
  auto [tx, ty] = target;
  map<Sq, int> best{{start, 0}};
  set<Sq> closed;
  // Largest first, so it holds -f.
  priority_queue<tuple<int, int, Sq>> q;
  q.push({0, 0, start}); // @start
  while (!q.empty()) {
    Sq cur = get<2>(q.top()); q.pop(); // @take
    if (!closed.insert(cur).second) // @take
      continue;
    if (cur == target) return best[cur]; // @found
    for (int i = 0; i < 8; i++) {
      int x = cur.first + DX[i];
      int y = cur.second + DY[i];
      if (min(x, y) < 1 || // @obstacle
          max(x, y) > 1000) continue; // @obstacle
      Sq n{x, y};
      int g = best[cur] + 1;
      if (closed.count(n)) continue; // @closed
      if (best.count(n) && g >= best[n]) // @worse
        continue; // @worse
      best[n] = g; // @open
      int f = g + h(x - tx, y - ty); // @open
      q.push({-f, g, n}); // @open
    }
  }
  return -1; // @none
}

int main() {
  int n, x, y, tx, ty;
  cin >> n;
  while (n-- && cin >> x >> y >> tx >> ty)
    cout << astar({x, y}, {tx, ty})
         << "\n";
}
