// Python, started from the page's own assets. We call it through CPython's C interface and talk to it through files.
// Pyodide's bridge to JavaScript is never loaded: that would take twice as long as all the rest.
const MOST_MEMORY = 1 << 30;
const WASM_PAGE = 1 << 16;
const STREAMS = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];

// Most of the wait for Python is spent compiling modules, and zipimport does that twice: once only to name the file.
const COMPILE_ONCE = `
import zipimport
zipimport.zipimporter.get_filename = lambda self, name: "/".join(
    [self.archive, zipimport._get_module_path(self, name) + ("/__init__.py" if self.is_package(name) else ".py")]
)`;

async function importAsset(name) {
  const script = new Blob([await assets(name).text()], { type: "text/javascript" });
  return import(URL.createObjectURL(script));
}

class Python {
  devices = new Map();

  static async start() {
    // Pyodide fetches its files by name.
    self.fetch = async (address) => {
      const name = String(address).split("/").pop();
      return new Response(assets(name).body, { headers: { "Content-Type": "application/wasm" } });
    };
    // It would take up to 4 GB. When it is refused, Python raises MemoryError.
    const grow = WebAssembly.Memory.prototype.grow;
    WebAssembly.Memory.prototype.grow = function (pages) {
      if (this.buffer.byteLength + pages * WASM_PAGE > MOST_MEMORY) throw new RangeError("out of memory");
      return grow.call(this, pages);
    };
    // If the browser is too old, Pyodide only warns, and waits for ever.
    console.warn = (warning) => warning instanceof Error && port.postMessage({ broken: String(warning) });

    const [loader, runtime] = await Promise.all([importAsset("pyodide.mjs"), importAsset("pyodide.asm.mjs")]);
    const wasm = await new Promise((resolve, reject) => {
      // This never answers the loader, whose next step is the bridge.
      const createPyodideModule = (settings) => new Promise(() => runtime.default(settings).then(resolve, reject));
      const lockFileContents = new Promise(() => {}); // the list of packages to download
      loader.loadPyodide({ indexURL: "file:///", lockFileContents, createPyodideModule }).catch(reject);
    });
    return new this(wasm);
  }

  constructor(wasm) {
    this.wasm = wasm;
    this.FS = wasm.FS;
    this.call(COMPILE_ONCE);
  }

  // Says whether the code ended without an exception.
  call(code) {
    const text = this.wasm.stringToNewUTF8(code);
    const status = this.wasm._PyRun_SimpleString(text);
    this.wasm._free(text);
    return status === 0;
  }

  // A file whose `read` fills a buffer and gives the count, or whose `write` is given bytes.
  connect(path, { read, write }) {
    const { FS } = this;
    const isNew = !this.devices.has(path);
    if (isNew) this.devices.set(path, FS.makedev(200, this.devices.size)); // any number that is free
    FS.registerDevice(this.devices.get(path), {
      read: (_, heap, offset, length) => read(new Uint8Array(heap.buffer, offset, length)),
      write: (_, heap, offset, length) => (write(new Uint8Array(heap.buffer, offset, length)), length),
      llseek: () => 0,
    });
    if (FS.analyzePath(path).exists) FS.unlink(path);
    FS.mkdev(path, this.devices.get(path));

    const descriptor = STREAMS.indexOf(path);
    if (descriptor < 0) return;
    if (FS.streams[descriptor]) FS.close(FS.streams[descriptor]);
    FS.open(path, read ? "r" : "w"); // it gets the lowest number that is free
  }

  connectText(path, write) {
    const decoder = new TextDecoder();
    this.connect(path, { write: (bytes) => write(decoder.decode(bytes, { stream: true })) });
  }
}
