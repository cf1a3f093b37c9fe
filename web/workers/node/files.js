// Node's `fs`, in which every file that the program has not written holds the case.
const FOLDER = "/home/you/day11";
const PROGRAM = `${FOLDER}/program.js`;
const STANDARD_INPUT = [0, "/dev/stdin", "/dev/fd/0"];

function filesFor(job, printers) {
  const written = new Map();
  const descriptors = [{ name: 0, position: 0 }, { name: "/dev/stdout" }, { name: "/dev/stderr" }];
  const streams = { "/dev/stdout": printers.printed, "/dev/stderr": printers.errors };
  const isExample = (name) => Boolean(job.example_names) && new RegExp(job.example_names, "i").test(name);
  const nameOf = (file) => (typeof file === "number" ? descriptors[file].name : (file.pathname ?? file));

  function read(file) {
    const name = nameOf(file);
    if (typeof name !== "string" && name !== 0) throw new TypeError("The path must be a string or a URL");
    if (written.has(name)) return written.get(name);
    const example = isExample(name);
    port.postMessage({ opened: STANDARD_INPUT.includes(name) ? "standard input" : name, example });
    return Buffer.from(example ? job.example : job.content, "base64");
  }

  function append(file, content) {
    const name = nameOf(file);
    if (streams[name]) streams[name].write(String(content));
    else written.set(name, Buffer.concat([written.get(name) ?? Buffer.alloc(0), Buffer.from(content)]));
  }

  const actions = {
    readFile: (file, options) => decoded(read(file), options),
    writeFile: (file, content) => (written.delete(nameOf(file)), append(file, content)),
    appendFile: append,
    write: append,
    open: (file) => descriptors.push({ name: nameOf(file), position: 0 }) - 1,
    read(descriptor, buffer, offset = 0, length = buffer.length - offset, position = null) {
      const file = descriptors[descriptor];
      const start = position ?? file.position;
      const count = (file.content ??= read(descriptor)).subarray(start, start + length).copy(buffer, offset);
      if (position === null) file.position += count;
      return count;
    },
    stat: () => partOf("fs.Stats", { isFile: () => true, isDirectory: () => false }),
    readdir: () => ["input.txt"],
    realpath: nameOf,
    access() {},
    close() {},
    mkdir() {},
  };

  const createReadStream = (file, options) => partOf("fs.ReadStream", new Input(() => read(file), options));
  const fs = {
    createReadStream,
    createWriteStream: (file) => outputTo("fs.WriteStream", (text) => append(file, text)),
    existsSync: () => true,
    constants: { F_OK: 0, R_OK: 4, W_OK: 2 },
  };
  const promises = {};
  for (const [name, action] of Object.entries(actions)) {
    fs[`${name}Sync`] = action;
    fs[name] = (...given) => void later(() => given.pop()(null, action(...given)));
    promises[name] = (...given) => new Promise(later).then(() => action(...given));
  }
  promises.open = async (file) =>
    partOf("FileHandle", {
      readFile: (options) => promises.readFile(file, options),
      readLines: () => new Lines(createReadStream(file)),
      createReadStream: (options) => createReadStream(file, options),
      async close() {},
    });
  fs.promises = partOf("fs.promises", promises);
  return partOf("fs", fs);
}
