// Streams and readline, for content that is all there from the start.
const EventEmitter = library("events");
const { Buffer } = library("buffer");

const decoded = (bytes, options) => {
  const encoding = options?.encoding ?? options;
  return typeof encoding === "string" ? bytes.toString(encoding) : bytes;
};

class Input extends EventEmitter {
  // `open` gives the content. It is not called until the program wants some.
  constructor(open, options) {
    super();
    Object.assign(this, { open, encoding: options?.encoding ?? options });
    this.on("newListener", (event) => ["data", "readable"].includes(event) && this.resume());
  }

  read() {
    const bytes = this.isRead ? [] : this.open();
    this.isRead = true;
    return bytes.length ? decoded(bytes, this.encoding) : null;
  }

  resume() {
    this.flow ??= later(() => {
      this.emit("readable");
      const content = this.read();
      if (content) this.emit("data", content);
      later(() => ["end", "close"].forEach((event) => this.emit(event)));
    });
    return this;
  }

  setEncoding(encoding) {
    this.encoding = encoding;
    return this;
  }

  async *[Symbol.asyncIterator]() {
    const content = this.read();
    if (content) yield content;
  }

  pause() {}
  close() {}
  destroy() {}
}

class Lines extends EventEmitter {
  questions = [];

  constructor(options, output) {
    super();
    this.input = options.input ?? options;
    this.output = options.output ?? output;
    this.input.on("data", (content) => {
      const lines = String(content).split(/\r\n|\r|\n/);
      if (lines.at(-1) === "") lines.pop();
      for (const line of lines) {
        if (this.questions.length) this.questions.shift()(line);
        else this.emit("line", line);
      }
    });
    this.input.on("end", () => this.close());
  }

  question(prompt, callback) {
    this.output?.write(prompt);
    return new Promise((resolve) => this.questions.push(callback ?? resolve));
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator]() {
    const lines = [];
    this.on("line", (line) => lines.push(line));
    const closed = EventEmitter.once(this, "close");
    this.iterator ??= (async function* () {
      await closed;
      yield* lines;
    })();
    return this.iterator;
  }

  prompt() {}
  setPrompt() {}
  pause() {}
  resume() {}
}

function outputTo(name, write) {
  return partOf(name, {
    write(content, ...rest) {
      write(typeof content === "string" ? content : Buffer.from(content).toString());
      if (typeof rest.at(-1) === "function") later(rest.at(-1));
      return true;
    },
    isTTY: false,
    columns: 200,
    rows: 50,
    ...Object.fromEntries(["on", "end", "close", "cursorTo", "moveCursor", "clearLine"].map((key) => [key, () => {}])),
  });
}
