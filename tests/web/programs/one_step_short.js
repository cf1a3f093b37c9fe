// Dumbo Octopus, part 1, with the same mistake as one_step_short.py.
const text = require("fs").readFileSync("input.txt", "utf8");
const grid = text.trim().split(/\s+/).map((row) => [...row].map(Number));

function charge(row, column) {
  if (grid[row]?.[column] === undefined || ++grid[row][column] !== 10) return;
  for (const down of [-1, 0, 1]) for (const right of [-1, 0, 1]) charge(row + down, column + right);
}

let total = 0;
for (let step = 1; step < 100; step++) {
  grid.forEach((cells, row) => cells.forEach((_, column) => charge(row, column)));
  total += grid.flat().filter((energy) => energy > 9).length;
  grid.forEach((cells, row) => (grid[row] = cells.map((energy) => (energy > 9 ? 0 : energy))));
}
console.log("Part 1:", total);
