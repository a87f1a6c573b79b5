class Solution {
    public int maxMoves(int kx, int ky, int[][] positions) {
        // First find the fewest moves between every two pieces.
        // Then find the value of each position and set of captured pawns.
        return 0;
    }
}
