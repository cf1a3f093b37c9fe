// The modules and globals that puzzle programs use: a little of Node, and the ways to read a file in Deno, Bun
// and a browser's console.

function processFor(job, fs, exit) {
  const nanoseconds = () => BigInt(Math.round(now() * 1e6));
  function hrtime([seconds, rest] = [0, 0]) {
    const elapsed = Number(nanoseconds()) - seconds * 1e9 - rest;
    return [Math.floor(elapsed / 1e9), elapsed % 1e9];
  }
  const stdin = partOf("process.stdin", Object.assign(new Input(() => fs.readFileSync(0)), { fd: 0, isTTY: false }));
  const members = {
    argv: ["node", PROGRAM, ...job.arguments],
    env: {},
    platform: "linux",
    exitCode: undefined,
    stdin,
    openStdin: () => stdin,
    stdout: outputTo("process.stdout", (text) => fs.writeSync(1, text)),
    stderr: outputTo("process.stderr", (text) => fs.writeSync(2, text)),
    cwd: () => FOLDER,
    chdir() {},
    exit,
    hrtime: Object.assign(hrtime, { bigint: nanoseconds }),
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0 }), // a browser does not tell
    uptime: () => now() / 1000,
    nextTick: (callback, ...rest) => queueMicrotask(() => callback(...rest)),
  };
  return partOf("process", Object.assign(new EventEmitter(), members));
}

function promisify(action) {
  if (action === timers.setTimeout)
    return (milliseconds, value) => new Promise((end) => action(end, milliseconds, value));
  return (...given) =>
    new Promise((resolve, reject) => action(...given, (error, value) => (error ? reject(error) : resolve(value))));
}

function requireFor(fs, process, console) {
  const readline = { createInterface: (...given) => partOf("readline.Interface", new Lines(...given)) };
  const parts = {
    buffer: { Buffer },
    module: { createRequire: () => require },
    os: { EOL: "\n", homedir: () => "/home/you", platform: () => "linux" },
    path: { ...library("path-browserify") },
    perf_hooks: { performance },
    readline,
    "readline/promises": readline,
    timers,
    "timers/promises": { setTimeout: promisify(timers.setTimeout) },
    url: {
      URL,
      fileURLToPath: (url) => new URL(url).pathname,
      pathToFileURL: (path) => new URL(path, `file://${PROGRAM}`),
    },
    util: { inspect, format, formatWithOptions, stripVTControlCharacters, promisify, isDeepStrictEqual: deeplyEqual },
  };
  const modules = {
    ...Object.fromEntries(Object.entries(parts).map(([name, members]) => [name, partOf(name, members)])),
    assert,
    "assert/strict": strictAssert,
    console,
    events: partOf("events", EventEmitter),
    fs,
    "fs/promises": fs.promises,
    process,
  };

  function require(name) {
    const bare = name.replace(/^node:/, "");
    if (Object.hasOwn(modules, bare)) return modules[bare];
    throw lacking(/^[./]/.test(name) ? "file" : "package", name, `Cannot find module '${name}'`);
  }
  require.resolve = (name) => modules.path.resolve(name);
  return require;
}

function otherRuntimes(job, fs) {
  const text = (file) => fs.readFileSync(file, "utf8");
  const bunFile = (file) => partOf("BunFile", { text: async () => text(file) });
  const getter = { get: () => text("input.txt") };
  const element = partOf("Element", Object.defineProperties({}, { innerText: getter, textContent: getter }));
  return {
    Deno: partOf("Deno", {
      args: job.arguments,
      readTextFileSync: text,
      readTextFile: (file) => fs.promises.readFile(file, "utf8"),
    }),
    Bun: partOf("Bun", { file: bunFile, stdin: bunFile(0) }),
    document: partOf("document", {
      body: element,
      querySelector: () => element,
      getElementsByTagName: () => [element],
    }),
    async fetch() {
      throw lacking("feature", "the network", "fetch failed");
    },
  };
}
