class Solution:
    def maxMoves(self, kx, ky, positions):
        # {first}
        # {second}
        return 0
