// Starting workers from the page's assets, and talking to the judge's.
const byId = (id) => document.getElementById(id);
const pageIsRead = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
const PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"];

// Every worker starts with this. It unpacks the worker's code, and calls it.
function bootstrap() {
  self.onmessage = async ({ data: { script, packed }, ports: [port] }) => {
    self.onmessage = null;
    function assets(name) {
      const binary = atob(packed[name]);
      const bytes = new Uint8Array(binary.length);
      for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
      return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip")));
    }
    try {
      (0, eval)(await assets(script).text())(assets, port);
    } catch (error) {
      port.postMessage({ broken: String(error) });
    }
  };
}

// A worker from a data: address has an origin of its own, so it shares no storage with the page.
const WORKER_ADDRESS = `data:text/javascript,${encodeURIComponent(`(${bootstrap})()`)}`;

async function orderFor(script, ...others) {
  await pageIsRead;
  return { script, packed: Object.fromEntries([script, ...others].map((name) => [name, byId(name).textContent])) };
}

class Judge {
  isReady = false;
  asked = []; // it answers in order

  constructor() {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.port.onmessage = ({ data }) => (data.broken ? this.end(new Error(data.broken)) : this.answer(data));
    this.worker = new Worker(WORKER_ADDRESS, { type: "module" });
    this.worker.onerror = (event) => this.end(new Error(event.message ?? "The browser could not start a worker."));
    orderFor("judge.js", "day11.zip", ...PYODIDE).then((order) => this.worker.postMessage(order, [port2]));
  }

  ask(action, given) {
    this.port.postMessage({ action, given });
    return new Promise((resolve, reject) => this.asked.push({ resolve, reject }));
  }

  answer(reply) {
    this.isReady = true;
    this.asked.shift().resolve(reply);
  }

  end(error) {
    this.hasEnded = true;
    this.worker.terminate();
    this.port.close();
    for (const { reject } of this.asked.splice(0)) reject(error);
  }
}

let judge = new Judge();

function ask(action, given) {
  if (judge.hasEnded) judge = new Judge();
  return judge.ask(action, given);
}
