function fewestMoves(a1, a2, b1, b2) {
    // Search from (a1, a2) until (b1, b2) is taken from your queue.
    // Squares run from 1 to 1000.
    return 0;
}

const input = require("fs").readFileSync(0, "utf8");
const numbers = input.trim().split(/\s+/).map(Number);
for (let query = 0; query < numbers[0]; query++)
    console.log(fewestMoves(...numbers.slice(1 + 4 * query, 5 + 4 * query)));
