#!/usr/bin/env node
// The ways that a CommonJS program reads and prints. common.txt is what Node prints for the octopus example.
const fs = require("fs");
const path = require("path");
const { EOL } = require("node:os");
const util = require("util");
const assert = require("assert");
const readline = require("readline");

const file = path.join(__dirname, "..", "inputs", "11.txt");
rows = fs.readFileSync(file).toString().trim().split(EOL);
const grid = rows.map((row) => [...row].map(Number));
console.log(grid.slice(0, 2), grid.flat().length, fs.existsSync(file), require.main === module);
console.log("%s has %d rows", "it", rows.length, 10n ** 20n, new Map([[0, { items: [79, 98] }]]), new Set("a"));
console.log([new (class Monkey { items = [1]; test() {} })()], util.inspect({ a: [[[1]]] }, { depth: null }));
console.table(grid.slice(0, 2));
console.table([{ items: [1, 2, 3, 4], count: 101 }, { name: "b" }, 7]);
console.table(new Map([["a", 1]]));
console.group("Round 1");
console.log("a\nb");
console.groupEnd();
process.stdout.write(`${fs.readFileSync(0, "utf8").length} bytes\n`);
fs.writeFileSync("out.txt", "mine");
console.log(fs.readFileSync("out.txt", { encoding: "utf-8" }));
assert.deepStrictEqual(grid[0].slice(0, 2), [5, 4]);
process.on("exit", () => console.log("the end"));

fs.readFile(file, "utf8", async (error, text) => {
  console.log(error, text.length, (await util.promisify(fs.readFile)(file)).length);
  let count = 0;
  const lines = readline.createInterface({ input: fs.createReadStream(file), crlfDelay: Infinity });
  lines.on("line", () => count++);
  await require("events").once(lines, "close");
  setTimeout(() => {
    console.log(count, "lines");
    process.exit();
  }, 5);
  setInterval(() => {}, 1000);
});
