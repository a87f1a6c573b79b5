import sys


def fewest_moves(start, target):
    # {first}
    # {second}
    return 0


numbers = list(map(int, sys.stdin.read().split()))
for query in range(numbers[0]):
    a1, a2, b1, b2 = numbers[1 + 4 * query:5 + 4 * query]
    print(fewest_moves((a1, a2), (b1, b2)))
