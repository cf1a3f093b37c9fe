// Painting a grid. Its cells are the keys of their looks, and a look is a colour, an ink and a text.
const [ROWS, COLUMNS] = film.size;
const LARGEST_CELL = 72;
const READABLE_CELL = 18; // the smallest with room for a digit and arrows
const ZOOMED_CELL = 24;
const MOST_PIXELS = 12e6; // phones refuse a larger canvas
const SPOKEN_CELLS = 2500;
const POINTER_REACH = 8; // pixels within which a peak is taken to be meant
const [pane, canvas, plot] = [$("pane"), $("cavern"), $("plot")];
const pen = canvas.getContext("2d");
const arrowPaths = film.arrows.map((outline) => new Path2D(outline));
let scene, cellSize, colours;

function paintSquares(target, cells, looks) {
  const columns = target.width;
  const squares = target.getContext("2d");
  for (let row = 0; row < target.height; row++) {
    for (const run of cells.slice(row * columns, (row + 1) * columns).matchAll(/(.)\1*/g)) {
      squares.fillStyle = colours[looks[run[1]][0]];
      squares.fillRect(run.index, row, run[0].length, 1);
    }
  }
}

function paintTile(x, y, side, [colour, ink, text]) {
  if (!text) return;
  // A thick outline with round joins gives round corners in every browser.
  Object.assign(pen, { fillStyle: colours[colour], strokeStyle: colours[colour], lineWidth: 0.4 * side });
  const square = [x - 0.26 * side, y - 0.26 * side, 0.52 * side, 0.52 * side];
  pen.fillRect(...square);
  pen.strokeRect(...square);
  pen.fillStyle = colours[ink];
  pen.fillText(text, x, y + 0.03 * side);
}

function paintArrow(x, y, side, path) {
  pen.setTransform(side / 100, 0, 0, side / 100, x, y);
  Object.assign(pen, { fillStyle: colours.ink, strokeStyle: colours.page, lineWidth: 6 });
  pen.stroke(path);
  pen.fill(path);
  pen.resetTransform();
}

// Only the cells in view are painted, which keeps a zoomed grid quick.
function paintCavern() {
  if (cellSize < READABLE_CELL) return paintSquares(canvas, scene.cells, film.looks);
  const side = canvas.width / COLUMNS;
  const near = (line, start, length) => Math.abs((line + 0.5) * cellSize - start - length / 2) < length / 2 + 3 * cellSize;
  const { scrollLeft, scrollTop, clientWidth, clientHeight } = pane;
  function ifInView(place, painter, what) {
    const [row, column] = [Math.floor(place / COLUMNS), place % COLUMNS];
    if (!near(row, scrollTop, clientHeight) || !near(column, scrollLeft, clientWidth)) return;
    painter((column + 0.5) * side, (row + 0.5) * side, side, what);
  }
  pen.clearRect(0, 0, canvas.width, canvas.height);
  const font = `600 ${side * (cellSize > ZOOMED_CELL ? 0.48 : 0.6)}px system-ui, sans-serif`;
  Object.assign(pen, { font, textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  [...scene.cells].forEach((key, place) => ifInView(place, paintTile, film.looks[key]));
  for (const [direction, places] of Object.entries(scene.arrows)) {
    for (const place of places) ifInView(place, paintArrow, arrowPaths[direction]);
  }
}

// After a change of window, zoom or theme.
function fit() {
  const style = getComputedStyle(pane);
  colours = new Proxy({}, { get: (known, role) => (known[role] ??= style.getPropertyValue(`--${role}`)) });
  const fitting = Math.min(LARGEST_CELL, pane.offsetWidth / COLUMNS, parseFloat(style.maxHeight) / ROWS);
  cellSize = fitting < READABLE_CELL && $("zoom").checked ? ZOOMED_CELL : fitting;
  const sharp = Math.floor(Math.min(cellSize * devicePixelRatio, Math.sqrt(MOST_PIXELS / (ROWS * COLUMNS))));
  const side = cellSize < READABLE_CELL ? 1 : sharp;
  Object.assign(canvas, { width: COLUMNS * side, height: ROWS * side });
  canvas.style.width = `${Math.floor(COLUMNS * cellSize)}px`;
  canvas.style.height = `${Math.floor(ROWS * cellSize)}px`;
  canvas.style.imageRendering = side === 1 ? "pixelated" : "auto";
  $("zoom-label").hidden = fitting >= READABLE_CELL;
  $("scroll-note").hidden = !overflows(pane);
  if (film.islands) paintSquares($("map"), film.islands.cells, film.islands.looks);
}

function openedScene({ gained, moments }) {
  const cells = [...gained];
  for (const [, , changes] of moments.slice(0, player.moment + 1)) {
    for (const [key, places] of Object.entries(changes)) places.forEach((place) => (cells[place] = key));
  }
  const [position, caption, , arrows] = moments[player.moment];
  say({ position, caption });
  return { cells: cells.join(""), arrows };
}

function draw(frame) {
  scene = player.moment === WHOLE ? { cells: frame.cells, arrows: {} } : openedScene(frame);
  paintCavern();
  $("cursor").setAttribute("transform", `translate(${frame.x})`);
  const spoken = scene.cells.length <= SPOKEN_CELLS ? scene.cells.replace(/./g, (key) => film.looks[key][2]) : "";
  canvas.setAttribute("aria-label", spoken ? `Energy levels in reading order: ${spoken}` : "Energy levels");
}

// The frame with most flashes near the pointer; of equals, the nearest.
function pointedAt({ clientX }) {
  const { left, width } = plot.getBoundingClientRect();
  const distance = (at) => Math.abs(left + (film.frames[at].x * width) / plot.viewBox.baseVal.width - clientX);
  const byDistance = [...film.frames.keys()].sort((a, b) => distance(a) - distance(b));
  const near = byDistance.filter((at, rank) => !rank || distance(at) <= POINTER_REACH);
  return near.reduce((best, at) => (film.frames[at].flashes > film.frames[best].flashes ? at : best));
}

const readOut = (at) => say({ readout: film.frames[at].say.readout });
plot.onclick = (event) => jump(pointedAt(event));
plot.onpointermove = (event) => readOut(pointedAt(event));
plot.onpointerleave = () => readOut(player.frame);
pane.onscroll = paintCavern;
$("zoom").onchange = refit;
const letters = { Z: () => $("zoom").click(), W: () => $("fine").click() };
start({ draw, fit, moments: (frame) => frame.moments.length, momentDelay: 700, letters }, film.frames);
