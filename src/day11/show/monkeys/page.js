// Painting a troop: the dots on its graph, its table, and the path of one item.
const LONG_HAND = 37; // from here on, a hand scrolls
const PATH_ROWS = 5;
const FOLLOWED_DOT = 5.5;
const fill = (text, fields) => text.replace(/\{(\w+)\}/g, (_, name) => fields[name].toLocaleString("en"));
const followed = () => part.followed[$("item").selectedIndex];
let part = film.parts[0];

function unpack([item, monkey, divisible, old, after, calmed, remainders]) {
  return { item, monkey, divisible, old, new: after, calmed, remainders, target: film.targets[monkey][divisible] };
}

// Part-way through a round, the throws that are still to come are taken back.
function sceneOf(frame) {
  const done = frame.throws.map(unpack);
  const worry = { ...part.worry };
  for (const { item, calmed } of done) worry[item] = calmed;
  const hands = frame.hands.map((hand) => [...hand]);
  const counts = frame.counts?.map(BigInt);
  while (player.moment !== WHOLE && done.length > player.moment + 1) {
    const { item, monkey, target, old } = done.pop();
    hands[monkey].unshift(hands[target].pop());
    worry[item] = old;
    if (counts) counts[monkey] -= 1n;
  }
  return { worry, counts, hands, done };
}

function fly(dot, item, flying) {
  const throws = flying.filter((one) => one.item === item);
  const route = throws.flatMap(({ monkey, divisible }) => film.routes[monkey]?.[divisible] ?? []);
  const places = [...route.map(([x, y]) => `translate(${x}px, ${y}px)`), dot.style.transform];
  // Items leave a moment apart, so that those on one edge do not hide each other.
  const wait = flying.length > 1 ? 0.03 * (item % 8) * delay() : 0;
  if (route.length) dot.animate({ transform: places }, { duration: 0.7 * delay(), delay: wait, fill: "backwards" });
}

function drawDots(monkey, hand, flying) {
  const dots = [...$(`dots-${monkey}`).children];
  const seated = hand.slice(0, dots.length);
  const chosen = followed()?.item;
  if (hand.indexOf(chosen) >= dots.length) seated[dots.length - 1] = chosen;
  dots.forEach((dot, place) => {
    const item = seated[place];
    dot.style.display = place < seated.length ? "" : "none";
    dot.classList.toggle("followed", item === chosen);
    dot.setAttribute("r", item === chosen ? FOLLOWED_DOT : film.dot);
    dot.onclick = () => follow(part.followed.findIndex((each) => each.item === item));
    fly(dot, item, flying);
  });
  const count = hand.length - seated.length;
  $(`more-${monkey}`).textContent = count ? fill(film.more, { count }) : "";
}

function drawGraph(hands, leaders, current, flying) {
  document.getAnimations().forEach((animation) => animation.cancel());
  for (const monkey of Object.keys(film.routes).map(Number)) {
    const throwing = monkey === current?.monkey;
    $(`seat-${monkey}`).classList.toggle("leader", leaders.includes(monkey));
    $(`seat-${monkey}`).classList.toggle("active", throwing);
    for (const test of [0, 1]) $(`edge-${monkey}-${test}`).classList.toggle("active", throwing && test === current.divisible);
    drawDots(monkey, hands[monkey], flying);
  }
}

function drawTable({ worry, counts, hands }, leaders) {
  const most = Math.max(1, ...(counts ?? []).map(Number));
  [...$("standings").tBodies[0].rows].forEach((row, monkey) => {
    const [count, size, hand] = row.querySelectorAll(".count, .size, .hand");
    const long = hands[monkey].length >= LONG_HAND;
    row.classList.toggle("leader", leaders.includes(monkey));
    size.textContent = long ? fill(film.longHand, { count: hands[monkey].length }) : "";
    hand.textContent = hands[monkey].map((item) => worry[item]).join(", ");
    hand.classList.toggle("scroll", long);
    if (!counts) return;
    count.textContent = counts[monkey].toLocaleString("en");
    count.style.setProperty("--share", `${(100 * Number(counts[monkey])) / most}%`);
  });
}

// Back to the start, or to the nearest rounds that are left out.
function recentPath(done) {
  const path = [];
  for (let at = player.frame; at > 0 && path.length < PATH_ROWS; at--) {
    const { round, afterGap, throws } = part.frames[at];
    const its = (at === player.frame ? done : throws.map(unpack)).filter(({ item }) => item === followed().item);
    path.unshift(...its.map((one) => ({ ...one, round, move: `${one.monkey}\u2192${one.target}` })));
    if (afterGap) return path.slice(-PATH_ROWS);
  }
  return [followed().start, ...path].slice(-PATH_ROWS);
}

function drawPath(done) {
  const body = $("path").tBodies[0];
  body.replaceChildren();
  for (const one of recentPath(done)) {
    const row = body.insertRow();
    for (const text of [one.round, one.move, `${one.new ?? ""}\n${one.calmed}`]) row.insertCell().append(text);
    one.remainders.split(" ").forEach((textContent, column) => {
      Object.assign(row.insertCell(), { textContent, className: column === film.columns[one.monkey] ? "tested" : "" });
    });
  }
  $("scroll-note").hidden = !overflows($("path-pane"));
}

function draw(frame, moving) {
  const scene = sceneOf(frame);
  const current = player.moment === WHOLE ? null : scene.done[player.moment];
  if (current) {
    const caption = fill(part.captions[current.monkey][current.divisible], current);
    say({ position: fill(frame.opened, { count: scene.done.length }), caption });
  }
  // These change when a round ends, so during one they are of the frame before.
  const { standings = {}, leaders = [] } = current ? part.frames[player.frame - 1] : frame;
  say(standings);
  const flying = $("fine").checked ? [current].filter(Boolean) : scene.done;
  drawGraph(scene.hands, leaders, current, moving ? flying : []);
  drawTable(scene, leaders);
  if (followed()) drawPath(scene.done);
}

function follow(index) {
  if (!part.followed[index]) return;
  $("item").selectedIndex = index;
  $("repeats").innerHTML = followed().repeats;
  redraw();
  announce(followed().news);
}

function showPart(index) {
  const item = followed()?.item;
  part = film.parts[index];
  player.frames = part.frames;
  [...$("parts").children].forEach((button, at) => button.setAttribute("aria-pressed", at === index));
  say(part.say);
  $("path").tHead.innerHTML = part.pathHeading;
  $("item").replaceChildren(...part.followed.map(({ label }) => new Option(label)));
  $("following").hidden = !part.followed.length;
  const finalCounts = part.frames[lastFrame()].counts ?? [];
  $("inspections").style.setProperty("--digits", Math.max(9, ...finalCounts.map((count) => count.length)));
  jump(0);
  follow(Math.max(0, part.followed.findIndex((each) => each.item === item)));
  announce(part.news);
}

function choosePart(index) {
  if (film.parts[index] !== part) showPart(index);
}

function seeRepeat() {
  choosePart(1);
  const control = [...$("repeats").querySelectorAll("button")].pop() ?? $("item");
  control.focus(); // the button that was pressed is gone
  control.click();
}

[...$("parts").children].forEach((button, index) => (button.onclick = () => choosePart(index)));
$("item").onchange = () => follow($("item").selectedIndex);
$("repeats").onclick = ({ target }) => target.id === "see-repeat" && seeRepeat();
const letters = {
  T: () => $("fine").click(),
  N: () => follow(($("item").selectedIndex + 1) % part.followed.length),
  P: () => choosePart((film.parts.indexOf(part) + 1) % film.parts.length),
};
start({ draw, fit() {}, moments: (frame) => frame.throws.length, momentDelay: 900, letters }, part.frames);
showPart(0);
