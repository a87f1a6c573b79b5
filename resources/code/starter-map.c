#include <stdio.h>

int width, height;
char rows[100][101];

int leastCost(int x1, int y1, int x2, int y2) {
    // {first}
    // {second} rows[height - y][x - 1]
    return 0;
}

int main(void) {
    int queries, x1, y1, x2, y2;
    scanf("%d %d", &width, &height);
    for (int row = 0; row < height; row++)
        scanf("%100s", rows[row]);
    scanf("%d", &queries);
    while (queries-- > 0 && scanf("%d %d %d %d", &x1, &y1, &x2, &y2) == 4)
        printf("%d\n", leastCost(x1, y1, x2, y2));
    return 0;
}
