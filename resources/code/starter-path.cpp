#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int fewestMoves(int a1, int a2, int b1, int b2) {
    // {first}
    // {second}
    return 0;
}

int main() {
    int queries, a1, a2, b1, b2;
    cin >> queries;
    while (queries-- > 0 && cin >> a1 >> a2 >> b1 >> b2)
        cout << fewestMoves(a1, a2, b1, b2) << "\n";
}
