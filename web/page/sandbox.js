// Running a pasted program. Its worker lives in a sandboxed frame, to which Chromium gives a process of its own:
// there, a worker that runs out of memory takes its whole process with it.
const TICK_MILLISECONDS = 250;
const MOST_SILENT_TICKS = 16; // then the frame's process is taken to be dead
const MOST_STARTING_TICKS = 120;

// The frame's whole script. It starts one worker at a time, and shows that it is alive.
function keeper(address) {
  let worker;
  onmessage = ({ source, ports: [page] }) => {
    if (source !== parent) return;
    page.onmessage = ({ data, ports }) => {
      if (data === "ping") return page.postMessage("alive");
      worker?.terminate();
      if (data === "end") return;
      worker = new Worker(address, { type: "module" });
      worker.postMessage(data, [...ports]);
    };
  };
}

// The start and the end of what was printed.
class Transcript {
  first = "";
  last = "";
  isCut = false;

  constructor({ kept, cut }) {
    Object.assign(this, { kept, cut });
  }

  add(text, skipped) {
    if (skipped) [this.isCut, this.last] = [true, ""];
    const room = this.isCut ? 0 : this.kept - this.first.length;
    this.first += text.slice(0, room);
    this.last += text.slice(room);
    if (this.last.length > 2 * this.kept) [this.isCut, this.last] = [true, this.last.slice(-this.kept)];
  }

  toString() {
    if (!this.isCut) return this.first + this.last;
    const wholeLines = this.first.slice(0, Math.max(0, this.first.lastIndexOf("\n")));
    return wholeLines + this.cut + this.last.slice(this.last.indexOf("\n") + 1);
  }
}

// One run, as far as it has got. As JSON, it is what python/session.py reads.
class Run {
  opened = new Map();
  ending = { status: null };
  startedAt = null;

  constructor(job) {
    this.transcripts = { printed: new Transcript(job), errors: new Transcript(job) };
  }

  hear(news) {
    if (news.started) this.startedAt = performance.now();
    if (news.stream) this.transcripts[news.stream].add(news.text, news.skipped);
    if (news.opened !== undefined) this.opened.set(news.opened, Boolean(news.example));
  }

  get seconds() {
    return this.startedAt === null ? 0 : (performance.now() - this.startedAt) / 1000;
  }

  get record() {
    const { status, out_of_memory = false, lacks = null } = this.ending;
    const [printed, errors] = Object.values(this.transcripts).map(String);
    const output = { printed, errors, status, seconds: this.seconds, out_of_memory };
    return { output, opened: Object.fromEntries(this.opened), lacks };
  }
}

class Sandbox {
  silentTicks = 0;
  worker = null; // its language and its port, while it can take another job

  constructor() {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.port.onmessage = () => (this.silentTicks = 0);
    this.frame = document.createElement("iframe");
    this.frame.hidden = true;
    this.frame.sandbox = "allow-scripts";
    this.frame.srcdoc = `<script>(${keeper})(${JSON.stringify(WORKER_ADDRESS)})<\/script>`;
    this.frame.onload = () => this.frame.contentWindow.postMessage(null, "*", [port2]);
    document.body.append(this.frame);
  }

  async workerFor(language) {
    if (this.worker?.language !== language) {
      const order = await (language === "python"
        ? orderFor("python.js", "launch.py", ...PYODIDE)
        : orderFor("javascript.js"));
      const { port1, port2 } = new MessageChannel();
      this.port.postMessage(order, [port2]);
      this.worker = { language, port: port1 };
    }
    return this.worker.port;
  }

  endWorker() {
    this.worker?.port.close();
    this.worker = null;
    this.port.postMessage("end");
  }

  // Gives the run when it has ended, or when `signal` stops it. `watch` is called with it now and then.
  async run(job, signal, watch) {
    const port = await this.workerFor(job.language);
    const run = new Run(job);
    let ticker, stop;
    run.ending = await new Promise((end) => {
      stop = () => end({ status: null, spent: true });
      signal.addEventListener("abort", stop);
      port.onmessage = ({ data }) => ("status" in data || data.broken ? end(data) : run.hear(data));
      port.postMessage(job);
      this.silentTicks = 0;
      ticker = setInterval(() => {
        this.port.postMessage("ping");
        this.silentTicks++;
        if (run.startedAt === null) {
          if (this.silentTicks > MOST_STARTING_TICKS) end({ broken: "The frame for programs does not answer." });
        } else if (this.silentTicks > MOST_SILENT_TICKS) end({ status: null, out_of_memory: true, spent: true });
        else if (job.seconds && run.seconds > job.seconds) stop();
        else watch(run);
      }, TICK_MILLISECONDS);
    });
    run.hasEnded = true;
    clearInterval(ticker);
    signal.removeEventListener("abort", stop);
    if (run.ending.spent || run.ending.broken) this.endWorker();
    if (run.ending.broken) throw new Error(run.ending.broken);
    return run;
  }
}

let sandbox = null;

function runProgram(job, signal, watch) {
  // A frame that was silent when its last run ended may be dead.
  if (sandbox?.silentTicks > 1) {
    sandbox.frame.remove();
    sandbox = null;
  }
  sandbox ??= new Sandbox();
  return sandbox.run(job, signal, watch);
}
