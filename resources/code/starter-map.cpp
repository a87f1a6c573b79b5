#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int leastCost(const vector<string>& rows, int x1, int y1, int x2, int y2) {
    // {first}
    // {second} rows[rows.size() - y][x - 1]
    return 0;
}

int main() {
    int width, height, queries, x1, y1, x2, y2;
    cin >> width >> height;
    vector<string> rows(height);
    for (string& row : rows)
        cin >> row;
    cin >> queries;
    while (queries-- > 0 && cin >> x1 >> y1 >> x2 >> y2)
        cout << leastCost(rows, x1, y1, x2, y2) << "\n";
}
