/* A student's program for the Windows package's test. It ignores the edges; with LOOP, it starts a child and hangs. */
#include <process.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char** argv) {
#ifdef LOOP
    if (argc == 1)
        _spawnl(_P_NOWAIT, argv[0], "loop", "child", NULL);
    for (;;) {
    }
#endif
    int x, y, u, v, count;
    for (scanf("%d", &count); scanf("%d %d %d %d", &x, &y, &u, &v) == 4;) {
        const int dx = abs(x - u), dy = abs(y - v), half = ((dx > dy ? dx : dy) + 1) / 2, third = (dx + dy + 2) / 3;
        const int least = half > third ? half : third;
        printf("%d\n", dx + dy == 1 ? 3 : dx == 2 && dy == 2 ? 4 : least + (least + dx + dy) % 2);
    }
    return 0;
}
