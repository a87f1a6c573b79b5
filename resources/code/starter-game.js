function maxMoves(kx, ky, positions) {
    // {first}
    // {second}
    return 0;
}
