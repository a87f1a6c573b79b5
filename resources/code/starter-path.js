function fewestMoves(a1, a2, b1, b2) {
    // {first}
    // {second}
    return 0;
}

const input = require("fs").readFileSync(0, "utf8");
const numbers = input.trim().split(/\s+/).map(Number);
for (let query = 0; query < numbers[0]; query++)
    console.log(fewestMoves(...numbers.slice(1 + 4 * query, 5 + 4 * query)));
