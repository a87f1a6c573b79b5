#include <stdio.h>

int fewestMoves(int a1, int a2, int b1, int b2) {
    // {first}
    // {second}
    return 0;
}

int main(void) {
    int queries, a1, a2, b1, b2;
    scanf("%d", &queries);
    while (queries-- > 0 && scanf("%d %d %d %d", &a1, &a2, &b1, &b2) == 4)
        printf("%d\n", fewestMoves(a1, a2, b1, b2));
    return 0;
}
