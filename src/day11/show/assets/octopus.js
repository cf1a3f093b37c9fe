const { frames, marks, sampled } = player.reel;
const canvas = $("cavern");
const pen = canvas.getContext("2d");
const CELL = Math.min(160, Math.floor(1200 / Math.max(film.width, film.height)));
const DETAILED = CELL >= 30; // room for a digit
const NIGHT = "#080f1f";
const SPENT = "#8d7a3c"; // flashed earlier in this step
const centre = (cell) => [((cell % film.width) + 0.5) * CELL, (Math.floor(cell / film.width) + 0.5) * CELL];
const across = (x) => (1000 * x) / Math.max(1, frames.at(-1).x);
const nearest = (x) => frames.reduce((best, f, at) => (Math.abs(f.x - x) < Math.abs(frames[best].x - x) ? at : best), 0);

function paint(cell, colour, text, ink, glow) {
  const [x, y] = centre(cell);
  const half = CELL * (DETAILED ? 0.45 : 0.5);
  Object.assign(pen, { fillStyle: colour, shadowColor: colour, shadowBlur: DETAILED && glow ? CELL * 0.45 : 0 });
  pen.beginPath();
  pen.roundRect(x - half, y - half, 2 * half, 2 * half, DETAILED ? CELL * 0.24 : 0);
  pen.fill();
  Object.assign(pen, { fillStyle: ink, shadowBlur: 0 });
  if (DETAILED) pen.fillText(text, x, y + CELL * 0.03);
}

function arrow(from, to) {
  const [[x0, y0], [x1, y1]] = [centre(from), centre(to)];
  const middle = Math.hypot(x1 - x0, y1 - y0) / 2 / CELL;
  pen.save();
  pen.translate(x0, y0);
  pen.rotate(Math.atan2(y1 - y0, x1 - x0));
  pen.scale(CELL, CELL);
  pen.translate(middle, 0);
  const shape = new Path2D("M-.26 -.035H.08V-.12L.28 0L.08 .12V.035H-.26Z");
  Object.assign(pen, { fillStyle: "#fff", strokeStyle: NIGHT, lineWidth: 0.05 });
  pen.stroke(shape);
  pen.fill(shape);
  pen.restore();
}

// What the cells look like at this position: replayed from the changes that the film lists for each wave.
function scene(frame) {
  if (player.moment === WHOLE) {
    const levels = [...frame.cells].map(Number);
    const lit = player.frame ? levels.flatMap((level, cell) => (level ? [] : [[cell]])) : [];
    return { levels, lit, spent: [] };
  }
  const levels = [...frames[player.frame - 1].cells].map(Number);
  const waves = frame.waves.slice(0, player.moment + 1);
  for (const wave of waves) for (let at = 0; at < wave.levels.length; at += 2) levels[wave.levels[at]] = wave.levels[at + 1];
  return { levels, lit: waves.at(-1).flashes, spent: waves.slice(0, -1).flatMap((wave) => wave.flashes) };
}

function caption(frame, lit) {
  if (!player.frame) return "The input. Each digit is an octopus's energy. Press Play, or tick Waves to open a step.";
  if (player.moment === 0) return `Every octopus gains 1. That takes ${lit.length} past 9: the first wave of flashes.`;
  if (player.moment > 0) {
    return `The last wave charged its neighbours, and took ${lit.length} more past 9. Arrows show who set off whom.`;
  }
  const count = plural(frame.flashes, "flash", "flashes");
  const waves = frame.waves?.length ? `, in ${plural(frame.waves.length, "wave")}` : "";
  return `${sampled ? `A mean of ${count} a step` : `${count} in this step${waves}`}; ${frame.total} so far.`;
}

function draw(frame) {
  const { levels, lit, spent } = scene(frame);
  pen.fillStyle = NIGHT;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  levels.forEach((level, cell) => paint(cell, film.colours[level], level, "#e8eefb", false));
  for (const [cell] of spent) paint(cell, SPENT, 0, NIGHT, false);
  // With reduced motion, a flash is a dim one.
  for (const [cell] of lit) paint(cell, calm.matches && player.moment === WHOLE ? SPENT : film.flash, 0, NIGHT, !calm.matches);
  for (const [cell, ...causes] of lit) for (const cause of causes) arrow(cause, cell);
  const wave = player.moment === WHOLE ? "" : `, wave ${player.moment + 1} of ${frame.waves.length}`;
  $("position").textContent = `Step ${frame.time}${wave}`;
  $("caption").textContent = caption(frame, lit);
  canvas.setAttribute("aria-label", `Energy levels in reading order: ${levels.join("")}`);
  for (const end of ["x1", "x2"]) $("cursor").setAttribute(end, across(frame.x));
}

Object.assign(canvas, { width: film.width * CELL, height: film.height * CELL });
Object.assign(pen, { font: `600 ${CELL * 0.46}px system-ui, sans-serif`, textAlign: "center", textBaseline: "middle" });
$("legend").append("Energy ");
film.colours.forEach((colour, level) => make($("legend"), "span", { style: `background: ${colour}` }, level));
make($("legend"), "br");
for (const [colour, meaning] of [[film.flash, " flashes "], [SPENT, " flashed in an earlier wave"]]) {
  make($("legend"), "span", { style: `background: ${colour}; color: ${NIGHT}` }, "0");
  $("legend").append(meaning);
}

const most = Math.max(1, ...frames.map((frame) => frame.flashes));
$("curve").setAttribute("points", frames.map((f) => `${across(f.x)},${100 - (98 * f.flashes) / most}`).join(" "));
$("most").textContent = most.toLocaleString("en");
$("length").textContent = `step ${frames.at(-1).time}`;
for (const { x, label } of marks) {
  make($("plot"), "line", { class: "mark", x1: across(x), x2: across(x), y1: 0, y2: 100 });
  make($("marks"), "button", {}, label).onclick = () => jump(nearest(x));
}
$("plot").onclick = (event) => {
  const box = $("plot").getBoundingClientRect();
  jump(nearest(((event.clientX - box.left) / box.width) * frames.at(-1).x));
};
$("fine").disabled = !frames.some((frame) => frame.waves);

start({
  draw,
  moments: (frame) => frame.waves?.length ?? 0,
  momentDelay: 700,
  fineLabel: "Waves",
  keys: { w: () => $("fine").click() },
  keysHelp: "<kbd>W</kbd> waves",
});
