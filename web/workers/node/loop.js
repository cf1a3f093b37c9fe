// Node ends a program when nothing is left to wait for. A worker never ends, so we count what is waiting.
const native = { setTimeout: setTimeout.bind(self), clearTimeout: clearTimeout.bind(self) };
const waiting = new Set();
const idleListeners = [];

class Timer {
  constructor(callback, milliseconds, repeats) {
    Object.assign(this, { callback, milliseconds, repeats });
    this.start();
    this.ref();
  }

  start() {
    this.id = native.setTimeout(() => {
      if (this.repeats) this.start();
      else this.unref();
      this.callback();
    }, this.milliseconds);
  }

  ref() {
    waiting.add(this);
    return this;
  }

  unref() {
    waiting.delete(this);
    endIfIdle();
    return this;
  }
}

// The browser reports a rejected promise in a task of its own, which must come first.
function endIfIdle() {
  const soon = (then) => waiting.size || native.setTimeout(then, 2);
  soon(() => soon(() => waiting.size || idleListeners.forEach((listener) => listener())));
}

function clearTimer(timer) {
  if (timer instanceof Timer) native.clearTimeout(timer.unref().id);
}

// A timer takes at least 4 ms when it is nested, which is too slow for a program that waits once a round.
function later(callback) {
  const { port1, port2 } = new MessageChannel();
  waiting.add(port1);
  port1.onmessage = () => {
    port1.close();
    if (!waiting.delete(port1)) return;
    endIfIdle();
    callback();
  };
  port2.postMessage(null);
  return port1;
}

const timers = {
  setTimeout: (callback, milliseconds, ...rest) => new Timer(() => callback(...rest), milliseconds, false),
  setInterval: (callback, milliseconds, ...rest) => new Timer(() => callback(...rest), milliseconds, true),
  setImmediate: (callback, ...rest) => later(() => callback(...rest)),
  clearTimeout: clearTimer,
  clearInterval: clearTimer,
  clearImmediate: (immediate) => void (waiting.delete(immediate), endIfIdle()),
};
