// The form's fields: keeping them for this tab, and filling them from files.
const form = byId("form");
const fields = form.elements;
const LARGEST_FILE = 8e6; // bytes; a text box with more is too slow to use

// A browser may refuse storage altogether, or be out of room.
function keep(name, value) {
  try {
    sessionStorage.removeItem(`day11 ${name}`);
    sessionStorage.setItem(`day11 ${name}`, value);
    return true;
  } catch {
    return false;
  }
}

function kept(name) {
  try {
    return sessionStorage.getItem(`day11 ${name}`);
  } catch {
    return null;
  }
}

const FIELD_NAMES = [...new Set([...fields].map((field) => field.name).filter(Boolean))];
const valueOf = (name) => (fields[name].type === "checkbox" ? fields[name].checked : fields[name].value);
const unkept = new Set();

function keepField(name) {
  if (keep(name, valueOf(name))) unkept.delete(name);
  else if (String(valueOf(name)).length) unkept.add(name);
  byId("unsaved").hidden = !unkept.size;
}

function restoreFields() {
  for (const name of FIELD_NAMES) {
    const value = kept(name);
    if (value === null) continue;
    if (fields[name].type === "checkbox") fields[name].checked = value === "true";
    else fields[name].value = value;
  }
}

function setField(name, value) {
  fields[name].value = value;
  const field = fields[name] instanceof RadioNodeList ? form.querySelector(`[name=${name}]:checked`) : fields[name];
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

// Gives what is wrong with the file, if anything.
async function fillFromFile(name, file) {
  if (file.size > LARGEST_FILE) return "This file is too large for this page. The day11 command can read it.";
  const content = await inBase64(file).catch(() => null);
  if (content === null) return "This could not be read. Choose a file, not a folder.";
  const { text, problem } = await ask("decode", { file: content });
  if (problem) return problem;
  setField(name, text);
  if (name === "input") setField("file", content);
}

// `fill` is given a field's name and a file.
function acceptFiles(fill) {
  const picker = byId("picker");
  for (const button of form.querySelectorAll("[data-pick]")) {
    button.onclick = () => {
      picker.value = "";
      picker.onchange = () => picker.files[0] && fill(button.dataset.pick, picker.files[0]);
      picker.click();
    };
  }

  // A file that is dropped anywhere else is taken as the input. Otherwise the browser would leave the page to show it.
  const boxFor = (event) => event.target.closest?.("[data-job]")?.querySelector("textarea") ?? fields.input;
  const mark = (box) =>
    form.querySelectorAll("textarea").forEach((each) => each.classList.toggle("target", each === box));
  document.addEventListener("dragleave", () => mark(null));
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    mark(boxFor(event));
  });
  document.addEventListener("drop", (event) => {
    mark(null);
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    fill(boxFor(event).name, event.dataTransfer.files[0]);
  });
}
