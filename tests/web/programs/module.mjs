// The ways that an ES module reads. module.txt is what Node prints for the octopus example.
import fs, { readFileSync as read } from "node:fs";
import * as promises from "fs/promises";
import {
  dirname,
  resolve,
} from "path";
import { fileURLToPath } from "url";
import { createInterface } from "node:readline/promises";
import assert from "node:assert/strict";

const __dirname = dirname(fileURLToPath(import.meta.url));
export const file = resolve(__dirname, "../inputs/11.txt");
export default (text) => text.length
export { fs };

console.log(read(new URL("../inputs/11.txt", import.meta.url), "utf8").length, "import x from 'y'");
console.log((await promises.readFile(file)).length, (await fs.promises.readFile(file, "utf8")).slice(0, 3));
for await (const line of (await promises.open(file)).readLines()) process.stdout.write(line[0]);
for await (const line of createInterface({ input: process.stdin })) process.stdout.write(line[1]);
assert.equal((await import("os")).EOL, "\n");
console.log("\nmain:", process.argv[1] === fileURLToPath(import.meta.url));
