// The judge's worker: it hands each message to python/session.py. No pasted code runs here.
const START = `
import gc, sys
gc.set_threshold(200_000)  # a search for garbage among modules that are loading finds none
sys.path.insert(0, "/day11.zip")
from web.python import interpreted
interpreted.prepare()
from web.python.session import Session
session = Session()`;

async function startJudge() {
  const [python, archive] = await Promise.all([Python.start(), assets("day11.zip").arrayBuffer()]);
  let errors = "";
  python.connectText("/dev/stderr", (text) => (errors += text));
  function call(code) {
    if (!python.call(code)) throw new Error(errors);
  }
  python.FS.writeFile("/day11.zip", new Uint8Array(archive));
  call(START);
  return (message) => {
    python.FS.writeFile("/message.json", JSON.stringify(message));
    call("session.answer('/message.json')");
    return JSON.parse(python.FS.readFile("/message.json", { encoding: "utf8" }));
  };
}

const started = startJudge();

port.onmessage = async ({ data: message }) => {
  try {
    const answer = await started;
    if (message.action === "check") message.given.javascript = translate(message.given.source);
    port.postMessage(answer(message));
  } catch (error) {
    port.postMessage({ broken: String(error) });
  }
};
