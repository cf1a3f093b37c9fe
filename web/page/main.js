// What the page does when someone types or presses something.
const TYPING_MILLISECONDS = 150;
const ADVICE_SECONDS = 2; // between two questions to the judge about a run that goes on
const LAST_CHARACTERS = 2000;
const PANES = ["welcome", "working", "report", "broken", "interrupted"];
const BOXES = { number: "answer", output: "printed", check: "source" };

let task = new AbortController(); // the work whose result the page is waiting for
let example = ""; // of the puzzle that was recognised
let typingTimer;

const voice = () => ({ hint: valueOf("hint"), reveal: byId("reveal").checked });
const subject = () => ({ input: valueOf("input"), file: valueOf("file"), part: Number(valueOf("part")) || null });

function showPane(name, isVerdict = false) {
  for (const pane of PANES) byId(pane).hidden = pane !== name;
  byId("voice").hidden = !isVerdict;
}

function announce(text) {
  byId("announcement").textContent = text;
}

function showBroken(error) {
  if (error.name === "AbortError") return;
  byId("breakage").textContent = error.message;
  showPane("broken");
  byId("broken").querySelector("h2").focus();
}

function showTrouble(id, problem) {
  byId(id).className = "note problem";
  byId(id).textContent = problem;
}

function showReport({ report, is_verdict }) {
  byId("report").replaceChildren(...paint(report, offer));
  showPane("report", is_verdict);
}

function showJob() {
  for (const box of form.querySelectorAll("[data-job]")) box.hidden = box.dataset.job !== valueOf("job");
  if (valueOf("on_example")) byId("example-field").hidden = false;
}

// The input

function showRecognised({ text, problem, example: itsExample }) {
  byId("recognised").textContent = problem ?? text;
  byId("recognised").className = `note ${problem ? "problem" : itsExample ? "good" : ""}`;
  fields.input.setAttribute("aria-invalid", Boolean(problem));
  byId("extras").hidden = !itsExample;
  example = itsExample;
}

async function recognise() {
  const given = subject();
  if (!given.input.trim()) return showRecognised({ text: "" });
  if (!judge.isReady) showRecognised({ text: "Starting. This takes a few seconds." });
  const reply = await ask("recognise", given);
  if (given.input === valueOf("input")) showRecognised(reply);
}

function inputChanged() {
  task.abort();
  byId("reveal").checked = false;
  showPane("welcome");
  clearTimeout(typingTimer);
  typingTimer = setTimeout(() => recognise().catch(showBroken), TYPING_MILLISECONDS);
}

// Work

// `work` is given the signal that stops it, and gives the judge's reply.
async function perform(work) {
  task.abort();
  const { signal } = (task = new AbortController());
  byId("problem").textContent = byId("advice").textContent = "";
  byId("doing").textContent = judge.isReady ? "Working" : "Starting";
  announce("Working");
  showPane("working");
  byId("result").scrollIntoView({ block: "nearest" });
  const reply = await work(signal).catch((error) => ({ error }));
  if (signal.aborted) return;
  announce("");
  if (reply.error) return showBroken(reply.error);
  if (!reply.report && reply.problem === byId("recognised").textContent) return showProblem("", fields.input);
  if (!reply.report) return showProblem(reply.problem, byId("go"));
  showReport(reply);
  focusReport();
}

function focusReport() {
  const headline = byId("report").firstElementChild;
  // Someone who has gone back to typing keeps their place.
  if (document.activeElement.matches("textarea") && document.activeElement !== submittedFrom)
    announce(headline.textContent);
  else headline.focus({ preventScroll: true });
  const { top } = byId("result").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) byId("result").scrollIntoView();
}

function showProblem(problem, field) {
  showPane("welcome");
  byId("problem").textContent = problem;
  field.focus();
}

let latestRun = null;
let submittedFrom = null;

async function check(signal) {
  const given = { source: valueOf("source"), arguments: valueOf("arguments"), edge: valueOf("edge") };
  let reply = await ask("check", { ...subject(), ...voice(), ...given, seconds: Number(valueOf("seconds")) });
  while (reply.job && !signal.aborted) {
    byId("doing").textContent = reply.job.doing;
    byId("advice").textContent = "";
    keep("running", "true");
    const run = await runProgram(reply.job, signal, adviser(signal));
    keep("running", "");
    if (!signal.aborted) reply = await ask("ran", { ...run.record, ...voice() });
  }
  return reply;
}

function adviser(signal) {
  let due = ADVICE_SECONDS;
  return async (run) => {
    latestRun = run;
    if (run.seconds < due) return;
    due = Infinity;
    const { text } = await ask("waiting", { ...run.record, ...voice() }).catch(() => ({}));
    due = run.seconds + ADVICE_SECONDS;
    if (signal.aborted || run.hasEnded || !text) return;
    if (!byId("advice").textContent) announce(text);
    byId("advice").textContent = text;
  };
}

function stop() {
  const printed = latestRun && !latestRun.hasEnded ? latestRun.record.output.printed.slice(-LAST_CHARACTERS) : "";
  const advice = byId("advice").textContent;
  // Python cannot be interrupted, and starting it again is quicker than waiting for long work.
  if (judge.isReady && judge.asked.length && !printed) judge.end(new DOMException("stopped", "AbortError"));
  perform(() => ask("stopped", { printed, advice }));
}

function submit() {
  const job = valueOf("job");
  const box = fields[BOXES[job]];
  submittedFrom = document.activeElement;
  task.abort();
  if (!box.value.trim() && valueOf("input").trim()) return showProblem(box.dataset.needed, box);
  const given = {
    answer: valueOf("answer"),
    on_example: valueOf("on_example"),
    printed: job === "output" && box.value,
  };
  perform(job === "check" ? check : () => ask(job, { ...subject(), ...voice(), ...given }));
}

async function retell() {
  if (byId("voice").hidden) return;
  const { signal } = task;
  const reply = await ask("retell", voice());
  if (!signal.aborted) showReport(reply);
}

async function watch() {
  announce("Working");
  byId("watch").setAttribute("aria-busy", true);
  const { html, problem } = await ask("watch", { ...subject(), ...voice() }).finally(() =>
    byId("watch").removeAttribute("aria-busy"),
  );
  announce("");
  if (problem) return showTrouble("recognised", problem);
  if (byId("player").open) return;
  const frame = make("iframe", { sandbox: "allow-scripts", title: "Player" });
  frame.srcdoc = html;
  byId("player").append(frame);
  byId("player").onclose = () => frame.remove();
  byId("player").showModal();
}

// The fields and buttons of a next step

function button(text, press) {
  return Object.assign(make("button", { type: "button" }, text), { onclick: press });
}

function goTo(job) {
  setField("job", job);
  fields[BOXES[job]].focus();
}

function exampleForm() {
  const field = make("input", { id: "asked", type: "text", autocomplete: "off", value: valueOf("on_example") });
  field.oninput = () => setField("on_example", field.value);
  const label = make("label", { for: "asked" }, "Your program's answer for the example");
  const text = make("details", {}, make("summary", {}, "Show the example"), lines([]));
  text.ontoggle = () => (text.lastChild.textContent = example);
  const row = make("div", { class: "row" }, field, make("button", { class: "main" }, "Check it"));
  const question = make("form", {}, text, label, row);
  question.onsubmit = (event) => {
    event.preventDefault();
    setField("job", "number");
    submit();
  };
  return question;
}

function offer({ action, lines }) {
  const part = (number) => button(`Part ${number}`, () => (setField("part", String(number)), submit()));
  const row = (...buttons) => make("div", { class: "row" }, buttons);
  if (action === "give example") return exampleForm();
  if (action === "give part") return row(part(1), part(2));
  const paste = {
    program: button("Paste my program", () => goTo("check")),
    output: button("Paste my output", () => goTo("output")),
  };
  if (action === "run program") return row(paste.program, paste.output);
  const isPrintToAdd = valueOf("job") === "check" && lines.length > 0; // the pasted program can do that itself
  return action === "paste output" && !isPrintToAdd ? row(paste.output) : null;
}

// Wiring

form.addEventListener("input", ({ target: { name } }) => {
  keepField(name);
  byId("problem").textContent = "";
  showJob();
  if (name === "input") setField("file", ""); // which is a change of the input too
  if (name === "file") inputChanged();
  if (name === "answer") setField("on_example", ""); // that number came from the program as it was
  if (name === "hint") retell().catch(showBroken);
});
form.addEventListener("submit", (event) => (event.preventDefault(), submit()));
form.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit());
for (const choice of form.querySelectorAll("[data-example]")) {
  choice.onclick = () => {
    if (!judge.isReady) showRecognised({ text: "Starting. This takes a few seconds." });
    ask("example", { name: choice.dataset.example }).then(({ text }) => setField("input", text), showBroken);
  };
}
acceptFiles(async (name, file) => {
  const problem = await fillFromFile(name, file).catch(showBroken);
  if (problem) showTrouble(name === "input" ? "recognised" : "problem", problem);
});
byId("reveal").onchange = () => retell().catch(showBroken);
byId("stop").onclick = stop;
byId("answers").onclick = () => perform(() => ask("answers", subject()));
byId("watch").onclick = () => watch().catch(showBroken);
addEventListener("pagehide", () => keep("running", ""));

restoreFields();
showJob();
recognise().catch(showBroken);
if (kept("running")) showPane("interrupted");
keep("running", "");
