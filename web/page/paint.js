// Painting a report, as debug/report.py describes it. Text goes in only as text nodes, so it stays text.

function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value) element.setAttribute(name, value);
  element.append(...children.flat().filter((child) => child !== null && child !== false && child !== ""));
  return element;
}

const unseen = (text) => make("span", { class: "unseen" }, text);
const lines = (rows) => make("pre", { tabindex: "0" }, rows.join("\n"));
const placesIn = (places) => new Set(places.map(String));
const key = (style, text) => make("li", {}, make("span", { class: `swatch ${style}` }), text);

// `cellAt` gives a cell's attributes and content.
function gridTable(caption, rows, { top, left }, cellAt) {
  const width = Math.max(...rows.map((row) => row.length));
  const numbers = Array.from({ length: width }, (_, column) => make("th", { scope: "col" }, left + column + 1));
  const body = rows.map((cells, row) => {
    const painted = cells.map((cell, column) => make("td", ...cellAt(cell, row, column)));
    return make("tr", {}, make("th", { scope: "row" }, top + row + 1), painted);
  });
  const head = make("tr", {}, make("th", {}, unseen("row")), numbers);
  const table = make(
    "table",
    { class: "grid" },
    make("caption", {}, caption),
    make("thead", {}, head),
    make("tbody", {}, body),
  );
  table.style.setProperty("--columns", width + 1);
  return table;
}

function gridPicture(picture) {
  const wrong = placesIn(picture.wrong);
  const flashes = picture.waves.flat().some(Boolean);
  function level(cell, row, column, isMarked) {
    const isWrong = isMarked && wrong.has(`${row},${column}`);
    const shade = /^\d$/.test(cell) ? `--shade: var(--energy-${cell})` : "";
    return [
      { class: isWrong && "wrong", style: `${shade}; --length: ${cell.length}` },
      cell,
      isWrong && unseen(" (differs)"),
    ];
  }
  const before = (cell, row, column) => level(cell, row, column, false);
  const after = (cell, row, column) => level(cell, row, column, true);
  function wave(number, row, column) {
    const style = [number === 1 && "first-wave", number > 1 && "later-wave", wrong.has(`${row},${column}`) && "wrong"];
    return [{ class: style.filter(Boolean).join(" ") }, number || unseen("no flash")];
  }
  const hasLongCells = picture.yours.flat().some((cell) => cell.length > 2);
  const pair = (...tables) => make("div", { class: hasLongCells ? "pair roomy" : "pair" }, tables);
  const expected = gridTable("What it should be", picture.expected, picture, after);
  const yours = picture.yours.length > 0 && gridTable("What you printed", picture.yours, picture, after);
  if (yours) yours.classList.add("yours");
  const start = picture.before.length > 0 && gridTable("Before the step", picture.before, picture, before);
  const waves = flashes && gridTable("The wave in which each one flashes", picture.waves, picture, wave);
  const keys = [
    wrong.size > 0 && key("wrong", "differs"),
    flashes && key("first-wave", "flashes first"),
    flashes && key("later-wave", "is made to flash by a neighbour"),
  ];
  const tables = yours ? [expected, yours, start, waves] : [start, waves, expected];
  return make("figure", {}, pair(...tables), make("ul", { class: "keys" }, keys));
}

function itemsPicture({ title, expected, yours, missing, extra }) {
  const [absent, surplus] = [placesIn(missing), placesIn(extra)];
  function items(lists, monkey, marked, style, remark) {
    const painted = (lists[monkey] ?? []).flatMap((item, place) => {
      const isMarked = marked.has(`${monkey},${place}`);
      return [make("span", { class: isMarked ? `item ${style}` : "item" }, item, isMarked && unseen(remark)), " "];
    });
    return make("td", {}, painted.length ? painted : make("span", { class: "faint" }, "nothing"));
  }
  const rows = Array.from({ length: Math.max(expected.length, yours.length) }, (_, monkey) => {
    const theirs = yours.length > 0 && items(yours, monkey, surplus, "wrong", " (should not be here)");
    return make(
      "tr",
      {},
      make("th", { scope: "row" }, monkey),
      items(expected, monkey, absent, "missing", " (missing)"),
      theirs,
    );
  });
  const headings = ["Monkey", "What it should be", yours.length > 0 && "What you printed"].filter(Boolean);
  const head = make(
    "tr",
    {},
    headings.map((heading) => make("th", { scope: "col" }, heading)),
  );
  const table = make(
    "table",
    { class: "items" },
    make("caption", {}, title),
    make("thead", {}, head),
    make("tbody", {}, rows),
  );
  const keys = [
    absent.size > 0 && key("missing", "is not in yours"),
    surplus.size > 0 && key("wrong", "should not be there"),
  ];
  return make("figure", {}, table, make("ul", { class: "keys" }, keys));
}

// One with no title is a few short sentences.
function listing({ title, lines: rows }) {
  if (!title) return make("p", {}, rows.join("\n"));
  return make("figure", {}, make("figcaption", {}, title), lines(rows));
}

// `offer` gives the field or the button for a next step.
function paint({ status, headline, pieces }, offer) {
  const painters = {
    Paragraph: ({ text }) => make("p", {}, text),
    Listing: listing,
    CauseNote: ({ id, about, sentences }) => {
      const heading = make("h3", {}, make("code", {}, id), " ", make("span", { class: "faint" }, about));
      return make(
        "div",
        { class: "cause" },
        heading,
        sentences.map((sentence) => make("p", {}, sentence)),
      );
    },
    GridPicture: gridPicture,
    ItemsPicture: itemsPicture,
    NextStep: (step) => {
      const shown = step.lines.length > 0 && lines(step.lines);
      return make("div", { class: "next" }, make("h3", {}, "Next step"), make("p", {}, step.text), shown, offer(step));
    },
  };
  const heading = make("h2", { class: "headline", "data-status": String(status), tabindex: "-1" }, headline);
  return [heading, ...pieces.map((piece) => painters[piece.kind](piece))];
}
