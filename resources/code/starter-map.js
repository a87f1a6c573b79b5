function leastCost(rows, x1, y1, x2, y2) {
    // {first}
    // {second} rows[rows.length - y][x - 1]
    return 0;
}

const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const height = Number(words[1]);
const rows = words.slice(2, 2 + height);
const numbers = words.slice(2 + height).map(Number);
for (let query = 0; query < numbers[0]; query++)
    console.log(leastCost(rows, ...numbers.slice(1 + 4 * query, 5 + 4 * query)));
