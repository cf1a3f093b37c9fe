// Runs a pasted JavaScript program once. Each run has a new worker, so no run sees anything of another.

// A worker has these and Node has not. Assigning to one would be ignored, or would talk to the page.
const WORKER_GLOBALS = ["location", "name", "origin", "navigator", "close", "postMessage", "onmessage"];
const OUT_OF_MEMORY = /out of memory|allocation (failed|size overflow)|BigInt (is too large|size exceeded)/;
const MOST_CALLS = 10; // in the message of a crash

function setGlobals(globals) {
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(self, name, { value, writable: true, configurable: true });
  }
}

// A browser limits the memory of small objects, but large arrays can take all of the machine's. It does not say how
// much is in use, so we count what is filled: no solution to these puzzles comes near this.
const LARGE_ARRAY = 1e5;
const MOST_FILLED_BYTES = 2e9;

function limitLargeArrays(end) {
  let filled = 0;
  for (const prototype of [Array.prototype, Object.getPrototypeOf(Uint8Array.prototype)]) {
    const { fill } = prototype;
    prototype.fill = function (value, start, stop) {
      if (this.length >= LARGE_ARRAY) filled += this.byteLength ?? 8 * this.length;
      if (filled > MOST_FILLED_BYTES) end();
      return fill.call(this, value, start, stop);
    };
  }
}

// The calls within the program, from a stack in Chromium's or Firefox's form.
function callsOf(error) {
  const calls = [...String(error?.stack).matchAll(/^(?:\s*at (?:(.*) \()?|(.*)@)program\.js:(\d+)/gm)];
  return calls.slice(0, MOST_CALLS).map(([, chromium, firefox, line]) => ({ name: chromium ?? firefox, line }));
}

Error.prototype[inspect.custom] = function () {
  const trail = callsOf(this).map(({ name, line }) => `    at ${name || "<anonymous>"} (program.js:${line})`);
  return [`${this.name}: ${this.message}`, ...trail].join("\n");
};

function crashMessage(error, source) {
  const [call] = callsOf(error);
  const place = call ? `program.js:${call.line}\n${source.split("\n")[call.line - 1]}\n\n` : "Uncaught ";
  return `${place}${inspect(error)}\n`;
}

function run(job) {
  const printers = printersFor(job);
  let isExiting = false;

  // The page ignores whatever comes after this, and ends the worker.
  function end(status, more) {
    if (!isExiting) {
      isExiting = true;
      process.emit("exit", status);
    }
    Object.values(printers).forEach((printer) => printer.flush());
    port.postMessage({ status, lacks, spent: true, ...more });
  }

  function exit(status) {
    end(Number(status ?? process.exitCode) || 0);
    throw new Error("the program has ended");
  }

  function outOfMemory() {
    end(null, { out_of_memory: true });
    throw new Error("the program has ended");
  }

  function crash(error) {
    if (OUT_OF_MEMORY.test(inspect(error))) return end(null, { out_of_memory: true });
    if (error instanceof TypeError && missedMember) lacks ??= { kind: "feature", name: missedMember };
    printers.errors.write(crashMessage(error, job.source));
    end(1);
  }

  const fs = filesFor(job, printers);
  const process = processFor(job, fs, exit);
  const console = consoleFor(printers);
  const require = requireFor(fs, process, console);
  const module = (require.main = { exports: {}, filename: PROGRAM, parent: null });
  const meta = { url: `file://${PROGRAM}`, filename: PROGRAM, dirname: FOLDER, dir: FOLDER, main: true };
  const __import = Object.assign(async (name) => require(name), { now: require, meta: partOf("import.meta", meta) });

  self.addEventListener("error", (event) => (event.preventDefault(), crash(event.error ?? event.message)));
  self.addEventListener("unhandledrejection", (event) => (event.preventDefault(), crash(event.reason)));
  idleListeners.push(() => end(Number(process.exitCode) || 0));
  setGlobals(Object.fromEntries(WORKER_GLOBALS.map((name) => [name, undefined])));
  setGlobals({ ...timers, ...otherRuntimes(job, fs), process, console, Buffer, global: self });
  setGlobals({ require, module, exports: module.exports, __filename: PROGRAM, __dirname: FOLDER, __import });

  limitLargeArrays(outOfMemory);

  port.postMessage({ started: true });
  try {
    const program = (0, eval)(`(async function () {${job.code}\n})\n//# sourceURL=program.js`);
    program.call(module.exports).catch(crash);
  } catch (error) {
    crash(error);
  }
  endIfIdle();
}

port.onmessage = ({ data: job }) => run(job);
