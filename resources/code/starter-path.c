#include <stdio.h>

int fewestMoves(int a1, int a2, int b1, int b2) {
    // Search from (a1, a2) until (b1, b2) is taken from your queue.
    // Squares run from 1 to 1000.
    return 0;
}

int main(void) {
    int queries, a1, a2, b1, b2;
    scanf("%d", &queries);
    while (queries-- > 0 && scanf("%d %d %d %d", &a1, &a2, &b1, &b2) == 4)
        printf("%d\n", fewestMoves(a1, a2, b1, b2));
    return 0;
}
