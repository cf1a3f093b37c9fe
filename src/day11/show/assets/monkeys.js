const { graph, monkeys } = film;
const svg = $("graph");
const PATH_ROWS = 6;
const unpack = ([item, monkey, divisible, old, after, calmed, remainders]) =>
  ({ item, monkey, divisible, old, after, calmed, remainders, target: monkeys[monkey].targets[divisible] });
const followed = () => $("item").selectedIndex;
const translate = ([x, y]) => ({ transform: `translate(${x}px, ${y}px)` });
const played = (frame) => frame.throws.slice(0, player.moment === WHOLE ? undefined : player.moment + 1).map(unpack);

svg.setAttribute("viewBox", `0 0 ${graph.size.join(" ")}`);
svg.classList.toggle("crowd", !film.cards);
for (const side of ["false", "true"]) {
  const shape = { id: side, viewBox: "0 -5 10 10", refX: 8, markerWidth: 9, markerHeight: 9, markerUnits: "userSpaceOnUse" };
  make(make(svg, "marker", { ...shape, orient: "auto" }), "path", { d: "M0-5L10 0L0 5Z", fill: `var(--${side})` });
}
const edges = graph.edges.map((pair) =>
  pair.map((points, divisible) => {
    const head = film.cards ? `url(#${Boolean(divisible)})` : "none";
    return make(svg, "polyline", { class: divisible ? "edge divisible" : "edge", points: points.join(" "), "marker-end": head });
  }));
const cards = monkeys.map((monkey, number) => {
  const [width, height] = graph.node;
  const card = make(svg, "g", { class: "monkey", transform: `translate(${graph.centres[number]})` });
  const lines = [`Monkey ${number}`, monkey.operation, `${monkey.divisor.length > 3 ? "" : "divisible "}by ${monkey.divisor}?`];
  make(make(card, "rect", { x: -width / 2, y: -height / 2, width, height, rx: 9 }), "title", {}, lines.join("\n"));
  if (film.cards) lines.forEach((line, at) => make(card, "text", { y: 15 * at - 23, class: at ? "" : "name" }, line));
  return card;
});
const dots = player.reel.items.map((item, number) => {
  $("item").add(new Option(`${item.worry}, first held by monkey ${item.monkey}`));
  const dot = make(svg, "circle", { class: "item", r: 3.4 });
  dot.onclick = () => follow(number);
  return dot;
});
const rows = monkeys.map(() => {
  const row = $("standings").tBodies[0].insertRow();
  for (const kind of ["name", "count", "hand"]) row.insertCell().className = kind;
  return row;
});

// Who holds what at this position. Part-way through a round, the film's throws that are still to come are undone.
function scene(frame) {
  const worry = player.reel.items.map((item) => item.worry);
  const counts = frame.counts.map(BigInt);
  const done = played(frame);
  const toCome = frame.throws.slice(done.length).map(unpack);
  const holders = new Map();
  for (const { item, calmed } of done) worry[item] = calmed;
  for (const { item, monkey, old } of toCome) {
    counts[monkey] -= 1n;
    if (!holders.has(item)) holders.set(item, monkey), (worry[item] = old);
  }
  const hands = frame.hands.map((hand) => hand.filter((item) => !holders.has(item)));
  for (const [item, monkey] of [...holders].reverse()) hands[monkey].unshift(item);
  return { worry, counts, hands, done };
}

function caption(frame, done) {
  if (!player.frame) return "The input. Press Play, or tick Throws to see one inspection at a time.";
  if (player.moment === WHOLE) return `${plural(done.length, "throw")} in this round. An item thrown to a later monkey moves again before it ends.`;
  const { monkey, old, after, calmed, divisible, target } = done.at(-1);
  const relief = player.reel.relief === "1" ? `modulo ${film.lcm}` : `divided by ${player.reel.relief}`;
  return `Monkey ${monkey} inspects ${old}: ${monkeys[monkey].operation} is ${after}, and ${relief} that is ${calmed}. ` +
    `It is ${divisible ? "" : "not "}divisible by ${monkeys[monkey].divisor}, so it goes to monkey ${target}.`;
}

function drawItems(hands, flying) {
  hands.forEach((hand, monkey) => hand.forEach((item, place) => {
    const rest = graph.centres[monkey].map((value, axis) => value + film.slots[place][axis]);
    const route = flying.filter((t) => t.item === item).flatMap((t) => graph.edges[t.monkey][t.divisible]);
    const from = { transform: dots[item].style.transform };
    dots[item].getAnimations().forEach((animation) => animation.cancel());
    Object.assign(dots[item].style, translate(rest));
    dots[item].classList.toggle("followed", item === followed());
    // Items leave a moment apart, so that those on one edge do not hide each other.
    const timing = { duration: 0.7 * delay(), delay: flying.length > 1 ? 0.03 * (item % 8) * delay() : 0, fill: "backwards" };
    if (route.length) dots[item].animate([from, ...route.map(translate), translate(rest)], timing);
  }));
}

function drawPath(done) {
  const { frames, items, relief } = player.reel;
  const item = items[followed()];
  const path = [];
  for (let at = player.frame; at > 0 && path.length < PATH_ROWS; at--) {
    const throws = at === player.frame ? done : frames[at].throws.map(unpack);
    path.unshift(...throws.filter((t) => t.item === followed()).map((t) => ({ ...t, time: frames[at].time })));
    if (!frames[at].follows) break;
  }
  if (path.length < PATH_ROWS && frames.slice(1, player.frame + 1).every((frame) => frame.follows)) {
    path.unshift({ time: "start", calmed: item.worry, remainders: item.remainders, target: item.monkey });
  }
  const body = $("path").tBodies[0];
  body.replaceChildren();
  for (const { time, monkey, target, calmed, remainders } of path.slice(-PATH_ROWS)) {
    const row = body.insertRow();
    for (const text of [time, monkey === undefined ? target : `${monkey}\u2192${target}`, calmed]) make(row, "td", {}, text);
    remainders.split(" ").forEach((text, at) => make(row, "td", at === monkeys[monkey]?.column ? { class: "tested" } : {}, text));
  }
  $("lesson").textContent = "Each throw is decided by one remainder, the marked one: 0 means divisible. " + (relief === "1"
    ? `${film.lcm}, the lcm, is a multiple of every divisor. Taking it away changes no remainder, now or after + and *, so every decision is kept.`
    : `The next remainders do not follow from these, because worry is divided by ${relief}. That is why reducing by the lcm is wrong here.`);
}

function drawRepeats() {
  const { repeats, period } = player.reel.items[followed()];
  const line = $("repeats");
  line.replaceChildren();
  if (repeats) {
    line.append(`Its path repeats every ${plural(period, "round")}. It has the same monkey and remainders after `);
    for (const [time, frame] of repeats) {
      const button = make(line, "button", {}, `round ${time}`);
      Object.assign(button, { disabled: frame === null, onclick: () => jump(frame) });
    }
  } else if (player.reel.relief === "1") line.append("Its path is too long to find where it repeats.");
  else if (film.reels[1]) make(line, "button", {}, "See its path repeat in part 2").onclick = () => choose(1);
  else line.append("Paths repeat with relief 1: make this page with --part 2.");
}

function draw(frame, moving) {
  const { worry, counts, hands, done } = scene(frame);
  const current = player.moment === WHOLE ? null : done.at(-1);
  const most = Math.max(1, ...frame.counts.map(Number));
  const settled = current ? player.reel.frames[player.frame - 1] : frame; // leaders change when a round ends
  monkeys.forEach((_, monkey) => {
    const leader = settled.leaders.includes(monkey);
    const [name, count, hand] = rows[monkey].cells;
    name.textContent = `${leader ? "\u2605 " : ""}Monkey ${monkey}`;
    if (film.cards) cards[monkey].querySelector(".name").textContent = name.textContent;
    count.textContent = count.title = counts[monkey].toLocaleString("en");
    count.style.setProperty("--share", `${(100 * Number(counts[monkey])) / most}%`);
    hand.textContent = hand.title = hands[monkey].map((item) => worry[item]).join(", ");
    for (const node of [rows[monkey], cards[monkey]]) node.classList.toggle("leader", leader);
    cards[monkey].classList.toggle("active", monkey === current?.monkey);
    edges[monkey].forEach((edge, side) => edge.classList.toggle("active", monkey === current?.monkey && side === current.divisible));
  });
  const flying = current ? [current] : $("fine").checked ? [] : done;
  drawItems(hands, moving ? flying : []);
  $("position").textContent = `Round ${frame.time}${current ? `, throw ${done.length} of ${frame.throws.length}` : ""}`;
  $("business").textContent = settled.business + (current ? ` after round ${settled.time}` : "");
  $("caption").textContent = caption(frame, done);
  if (dots.length) drawPath(done);
}

function follow(item) {
  if (!dots.length) return;
  $("item").selectedIndex = (item + dots.length) % dots.length;
  svg.append(dots[followed()]); // on top
  drawRepeats();
  seek(player.frame, player.moment);
}

function choose(reel) {
  player.reel = film.reels[reel];
  [...$("reels").children].forEach((button, at) => button.setAttribute("aria-pressed", at === reel));
  jump(0);
  follow(followed());
}

film.reels.forEach((reel, at) => {
  make($("reels"), "button", {}, reel.name).onclick = () => choose(at);
  $("reels").append(" ");
});
const [above, header] = [$("path").tHead.insertRow(), $("path").tHead.insertRow()];
make(above, "th", { colspan: 3 });
make(above, "th", { colspan: film.divisors.length, style: "text-align: center" }, "remainder by");
for (const text of ["Round", "Throw", "Worry", ...film.divisors]) make(header, "th", {}, text);
$("item").onchange = () => follow(followed());
$("following").hidden = !dots.length;

start({
  draw,
  moments: (frame) => frame.throws.length,
  momentDelay: 900,
  fineLabel: "Throws",
  keys: {
    t: () => $("fine").click(),
    n: () => follow(followed() + 1),
    p: () => choose((film.reels.indexOf(player.reel) + 1) % film.reels.length),
  },
  keysHelp: "<kbd>T</kbd> throws &middot; <kbd>N</kbd> next item &middot; <kbd>P</kbd> part",
});
choose(0);
