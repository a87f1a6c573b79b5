class Solution:
    def maxMoves(self, kx, ky, positions):
        # First find the fewest moves between every two pieces.
        # Then find the value of each position and set of captured pawns.
        return 0
