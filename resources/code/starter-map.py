import sys


def least_cost(rows, start, target):
    # {first}
    # {second} rows[len(rows) - y][x - 1]
    return 0


words = sys.stdin.read().split()
height = int(words[1])
rows = words[2:2 + height]
numbers = list(map(int, words[2 + height:]))
for query in range(numbers[0]):
    x1, y1, x2, y2 = numbers[1 + 4 * query:5 + 4 * query]
    print(least_cost(rows, (x1, y1), (x2, y2)))
