// Dumbo Octopus. The tests put the same mistakes into this and into examples/solutions/octopus.py.
const text = require("fs").readFileSync("input.txt", "utf8");
const grid = text.trim().split("\n").map((row) => [...row].map(Number));

function charge(row, column) {
  if (grid[row]?.[column] === undefined || ++grid[row][column] !== 10) return;
  for (const down of [-1, 0, 1]) for (const right of [-1, 0, 1]) charge(row + down, column + right);
}

let total = 0;
let together;
for (let step = 1; step <= 100 || !together; step++) {
  grid.forEach((cells, row) => cells.forEach((_, column) => charge(row, column)));
  const flashes = grid.flat().filter((energy) => energy > 9).length;
  grid.forEach((cells, row) => (grid[row] = cells.map((energy) => (energy > 9 ? 0 : energy))));
  if (step <= 100) total += flashes;
  if (flashes === grid.flat().length) together ??= step;
}
console.log("Part 1:", total);
console.log("Part 2:", together);
