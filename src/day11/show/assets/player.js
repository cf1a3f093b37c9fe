// The controls of both puzzles. A position is a frame, and a moment inside it (a wave or a throw) or WHOLE.
const $ = (id) => document.getElementById(id);
const film = JSON.parse($("film").textContent);
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const WHOLE = -1;
const player = { reel: film.reels[0], frame: 0, moment: WHOLE, timer: null, view: null };

function make(parent, tag, attributes = {}, text = "") {
  const node = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.textContent = text;
  return parent.appendChild(node);
}

const plural = (count, one, many = one + "s") => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
const lastFrame = () => player.reel.frames.length - 1;
const moments = (frame) => ($("fine").checked ? player.view.moments(player.reel.frames[frame]) : 0);
const delay = () => ($("fine").checked ? player.view.momentDelay : 1000 / film.fps) / $("speed").value;

function seek(frame, moment = WHOLE, moving = false) {
  player.frame = Math.max(0, Math.min(lastFrame(), frame));
  player.moment = moment;
  $("scrubber").max = lastFrame();
  $("scrubber").value = player.frame;
  $("notes").textContent = player.reel.notes.join(" ");
  player.view.draw(player.reel.frames[player.frame], moving && !calm.matches);
  $("scrubber").setAttribute("aria-valuetext", $("position").textContent);
}

function forward() {
  const { frame, moment } = player;
  if (moment !== WHOLE) seek(frame, moment + 1 < moments(frame) ? moment + 1 : WHOLE, true);
  else if (frame < lastFrame()) seek(frame + 1, moments(frame + 1) ? 0 : WHOLE, true);
}

function back() {
  const moment = player.moment === WHOLE ? moments(player.frame) : player.moment;
  if (moment > 0) seek(player.frame, moment - 1);
  else seek(player.frame - 1);
}

const atEnd = () => player.frame === lastFrame() && player.moment === WHOLE;

function pause() {
  clearTimeout(player.timer);
  player.timer = null;
  $("play").textContent = "Play";
}

function tick() {
  forward();
  if (atEnd()) pause();
  else player.timer = setTimeout(tick, delay());
}

function toggle() {
  if (player.timer) return pause();
  if (atEnd()) seek(0);
  $("play").textContent = "Pause";
  tick();
}

function jump(frame) {
  pause();
  seek(frame);
}

function changeSpeed(by) {
  const speed = $("speed");
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
}

// Nothing plays until it is asked to.
function start(view) {
  player.view = view;
  $("fine-label").textContent = view.fineLabel;
  $("keys").innerHTML = view.keysHelp;
  $("play").onclick = toggle;
  $("forward").onclick = () => (pause(), forward());
  $("back").onclick = () => (pause(), back());
  $("scrubber").oninput = (event) => jump(Number(event.target.value));
  $("fine").onchange = () => seek(player.frame, moments(player.frame) ? 0 : WHOLE);
  const tenth = () => Math.ceil(lastFrame() / 10);
  const keys = {
    " ": toggle,
    ArrowRight: $("forward").onclick,
    ArrowLeft: $("back").onclick,
    Home: () => jump(0),
    End: () => jump(lastFrame()),
    PageDown: () => jump(player.frame + tenth()),
    PageUp: () => jump(player.frame - tenth()),
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    "-": () => changeSpeed(-1),
    ...view.keys,
  };
  addEventListener("keydown", (event) => {
    // Space still presses a control that was reached by keyboard.
    const pressing = event.key === " " && event.target === tabbedTo && event.target.matches("button, select, #fine");
    if (!keys[event.key] || pressing || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    keys[event.key]();
  });
  let tabbedTo = null;
  addEventListener("keyup", (event) => event.key === "Tab" && (tabbedTo = event.target));
  seek(0);
}
