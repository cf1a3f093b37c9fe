// Runs a pasted Python program, once for each job, by way of python/launch.py. Python starts only once: before each
// run its whole memory and its files are put back as they were, so no run sees anything of another.
const SYSTEM_FOLDERS = ["/dev", "/proc"];

class Runner extends Python {
  install(launcher) {
    this.FS.writeFile("/lib/_launch.py", launcher);
    this.call("import sys; sys.path.append('/lib'); import _launch; sys.path.pop()");
    this.files = new Set(this.pathsUnder("/"));
    this.memory = this.wasm.HEAPU8.slice();
    return this;
  }

  // Children come before their folders.
  pathsUnder(folder) {
    const names = this.FS.readdir(folder).filter((name) => name !== "." && name !== "..");
    const paths = names.map((name) => folder + name).filter((path) => !SYSTEM_FOLDERS.includes(path));
    return paths.flatMap((path) => (this.isFolder(path) ? [...this.pathsUnder(`${path}/`), path] : [path]));
  }

  isFolder(path) {
    return this.FS.isDir(this.FS.lstat(path).mode);
  }

  reset(job, printers) {
    const { FS } = this;
    this.wasm.HEAPU8.set(this.memory);
    FS.chdir("/");
    for (const stream of FS.streams) if (stream) FS.close(stream);
    for (const path of this.pathsUnder("/").filter((path) => !this.files.has(path))) {
      if (this.isFolder(path)) FS.rmdir(path);
      else FS.unlink(path);
    }
    FS.writeFile("/job.json", JSON.stringify(job));

    let unread = bytesOf(job.content);
    function read(buffer) {
      if (unread.length) port.postMessage({ opened: "standard input" });
      const piece = unread.subarray(0, buffer.length);
      unread = unread.subarray(piece.length);
      buffer.set(piece);
      return piece.length;
    }
    this.connect("/dev/stdin", { read });
    this.connectText("/dev/stdout", (text) => printers?.printed.write(text));
    this.connectText("/dev/stderr", (text) => printers?.errors.write(text));
    this.connectText("/dev/page", (text) => this.hear(JSON.parse(text)));
  }

  hear(news) {
    if ("status" in news) this.ending = news;
    else port.postMessage(news);
  }

  // Importing a module means compiling it, which is slow here. So the program's imports become part of the kept memory.
  prepare(job) {
    if (job.code === this.prepared) return;
    this.reset(job, null);
    this.call("_launch.import_ahead()");
    this.memory = this.wasm.HEAPU8.slice();
    this.prepared = job.code;
  }

  run(job) {
    const printers = printersFor(job);
    this.prepare(job);
    this.reset(job, printers);
    this.ending = null;
    port.postMessage({ started: true });
    try {
      this.call("_launch.run()");
    } catch (error) {
      if (error.name === "ExitStatus") this.ending = { status: error.status, spent: true };
      else printers.errors.write(`${error}\n`);
    }
    Object.values(printers).forEach((printer) => printer.flush());
    const ending = this.ending ?? { status: 1, lacks: { kind: "room", name: "" }, spent: true };
    port.postMessage({ spent: Boolean(ending.out_of_memory), ...ending }); // only a new worker gives memory back
  }
}

const runner = Runner.start().then(async (python) => python.install(await assets("launch.py").text()));

port.onmessage = async ({ data: job }) => {
  try {
    (await runner).run(job);
  } catch (error) {
    port.postMessage({ broken: String(error) });
  }
};
