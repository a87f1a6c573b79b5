import sys


def fewest_moves(start, target):
    # Search from start until target is taken from your queue. Squares run from 1 to 1000.
    return 0


numbers = list(map(int, sys.stdin.read().split()))
for query in range(numbers[0]):
    a1, a2, b1, b2 = numbers[1 + 4 * query:5 + 4 * query]
    print(fewest_moves((a1, a2), (b1, b2)))
