// The controls of both puzzles. The film holds every word and shape; the scripts only paint them.
// A position is a frame, and a moment inside it (a wave or a throw) or WHOLE.
const $ = (id) => document.getElementById(id);
const film = JSON.parse($("film").textContent);
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const WHOLE = -1;
const player = { frames: [], frame: 0, moment: WHOLE, timer: null, view: null };

function say(texts) {
  for (const [id, text] of Object.entries(texts)) $(id).textContent = text;
}

const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
const overflows = (pane) => pane.scrollWidth > pane.clientWidth || pane.scrollHeight > pane.clientHeight;

const lastFrame = () => player.frames.length - 1;
const atEnd = () => player.frame === lastFrame() && player.moment === WHOLE;
const moments = (frame) => ($("fine").checked ? player.view.moments(player.frames[frame]) : 0);
const firstMoment = (frame) => (moments(frame) ? 0 : WHOLE);
const delay = () => ($("fine").checked ? player.view.momentDelay : 1000 / film.fps) / $("speed").value;

function announce(news = "") {
  say({ announcement: `${news} ${$("position").textContent}. ${$("caption").textContent}`.trim() });
}

function seek(frame, moment = WHOLE, moving = false) {
  player.frame = clamp(frame, 0, lastFrame());
  player.moment = moment;
  $("scrubber").max = lastFrame();
  $("scrubber").value = player.frame;
  say(player.frames[player.frame].say);
  player.view.draw(player.frames[player.frame], moving && !reducedMotion.matches);
  $("scrubber").setAttribute("aria-valuetext", $("position").textContent);
  if (!player.timer) announce(); // while it plays, speech could not keep up
}

const redraw = () => seek(player.frame, player.moment);

function refit() {
  document.body.style.setProperty("--bar-height", `${document.querySelector("nav").offsetHeight + 8}px`);
  player.view.fit();
  redraw();
}

// The input has no waves or throws, so from there the first frame that has some is opened.
function openOrClose() {
  const frame = player.frame || Math.max(0, player.frames.findIndex((_, at) => moments(at)));
  seek(frame, firstMoment(frame));
}

function forward() {
  const { frame, moment } = player;
  if (moment !== WHOLE) seek(frame, moment + 1 < moments(frame) ? moment + 1 : WHOLE, true);
  else if (frame < lastFrame()) seek(frame + 1, firstMoment(frame + 1), true);
}

function back() {
  const moment = player.moment === WHOLE ? moments(player.frame) : player.moment;
  if (moment > 0) seek(player.frame, moment - 1);
  else seek(player.frame - 1);
}

function pause() {
  clearTimeout(player.timer);
  player.timer = null;
  $("play").textContent = "Play";
  announce();
}

function tick() {
  player.timer = setTimeout(tick, delay());
  forward();
  if (atEnd()) pause();
}

function playOrPause() {
  if (player.timer) return pause();
  if (atEnd()) seek(0);
  $("play").textContent = "Pause";
  tick();
}

function jump(frame) {
  pause();
  seek(frame);
}

// What lies above a button may grow or shrink, so the page scrolls to keep the button under the finger.
function jumpBy(button) {
  const { top } = button.getBoundingClientRect();
  jump(Number(button.dataset.frame));
  scrollBy(0, button.getBoundingClientRect().top - top);
  button.closest(".together")?.scrollIntoView({ block: "nearest" });
}

function step(move) {
  pause();
  move();
}

function changeSpeed(by) {
  $("speed").selectedIndex = clamp($("speed").selectedIndex + by, 0, $("speed").length - 1);
}

function listenForKeys(letters) {
  const tenth = () => Math.ceil(lastFrame() / 10);
  const moves = {
    ArrowRight: () => step(forward),
    ArrowLeft: () => step(back),
    Home: () => jump(0),
    End: () => jump(lastFrame()),
    PageDown: () => jump(player.frame + tenth()),
    PageUp: () => jump(player.frame - tenth()),
  };
  const faster = () => changeSpeed(1);
  const others = { " ": playOrPause, "+": faster, "=": faster, "-": () => changeSpeed(-1), ...letters };

  let byKeyboard = false; // how the focus came to where it is
  addEventListener("focusin", ({ target }) => {
    byKeyboard = target.matches(":focus-visible");
    if (byKeyboard && target.closest("main")) target.scrollIntoView({ block: "nearest" }); // from under the bar
  });
  function belongsToControl({ key, target }) {
    if (key === " ") return target.matches("select") || (byKeyboard && target.matches("button, [type=checkbox]"));
    return key in moves && (target.matches("select") || (byKeyboard && target.matches(".scroll")));
  }
  addEventListener("keydown", (event) => {
    const action = moves[event.key] ?? others[event.key.toUpperCase()];
    if (!action || belongsToControl(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
}

// Nothing plays until it is asked to.
function start(view, frames) {
  Object.assign(player, { view, frames });
  $("fine").parentNode.hidden = $("fine").disabled = !$("fine").nextElementSibling.textContent;
  $("play").onclick = playOrPause;
  $("forward").onclick = () => step(forward);
  $("back").onclick = () => step(back);
  $("scrubber").oninput = () => jump(Number($("scrubber").value));
  $("fine").onchange = openOrClose;
  addEventListener("click", ({ target }) => target.dataset.frame && jumpBy(target));
  listenForKeys(view.letters);
  addEventListener("resize", refit);
  for (const setting of [reducedMotion, matchMedia("(prefers-color-scheme: dark)")]) setting.onchange = refit;
  refit();
}
