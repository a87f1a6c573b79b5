class Solution {
    public int maxMoves(int kx, int ky, int[][] positions) {
        // {first}
        // {second}
        return 0;
    }
}
