int maxMoves(int kx, int ky, int** positions, int count, int* lengths) {
    // {first}
    // {second}
    return 0;
}
