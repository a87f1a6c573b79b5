class Solution {
public:
    int maxMoves(int kx, int ky, vector<vector<int>>& positions) {
        // {first}
        // {second}
        return 0;
    }
};
