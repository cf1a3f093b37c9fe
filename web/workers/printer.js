// Carries what a program prints to the page. A worker that hangs cannot be asked for anything, so each write is sent
// at once. Only a flood is sent in batches, of which the page gets the end, or it would drown in messages.
const FREE_WRITES = 20_000;
const BATCH_MILLISECONDS = 50;
const RARE = 8; // how often a kind of line is sent at once from a flood: an answer may be the last line before a hang
const MOST_KINDS = 1000;
const LONGEST_RARE_LINE = 200;

const now = performance.now.bind(performance);

class Printer {
  held = "";
  skipped = false;
  writes = 0;
  characters = 0;
  sentAt = 0;
  kinds = new Map();

  constructor(stream, kept) {
    this.stream = stream;
    this.kept = kept;
  }

  write(text) {
    this.held += text;
    this.writes++;
    this.characters += text.length;
    const isFlood = this.writes > FREE_WRITES || this.characters > this.kept;
    if (!isFlood || this.isRare(text) || now() - this.sentAt > BATCH_MILLISECONDS) this.flush();
    else if (this.held.length > 4 * this.kept) this.trim();
  }

  isRare(text) {
    if (text.length > LONGEST_RARE_LINE || this.kinds.size > MOST_KINDS) return false;
    const kind = text.replace(/[\d ,]+/g, "");
    const seen = this.kinds.get(kind) ?? 0;
    this.kinds.set(kind, seen + 1);
    return seen < RARE;
  }

  // Twice what the page keeps, which is enough for both its start and its end.
  trim() {
    if (this.held.length <= 2 * this.kept) return;
    if (!this.skipped) port.postMessage({ stream: this.stream, text: this.held.slice(0, this.kept) });
    this.held = this.held.slice(-this.kept);
    this.skipped = true;
  }

  flush() {
    this.trim();
    if (this.held) port.postMessage({ stream: this.stream, text: this.held, skipped: this.skipped });
    this.held = "";
    this.skipped = false;
    this.sentAt = now();
  }
}

const printersFor = ({ kept }) => ({ printed: new Printer("printed", kept), errors: new Printer("errors", kept) });
const bytesOf = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
