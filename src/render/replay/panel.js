// One search's panel: its board, a sentence on the step, and its counters.

const data = JSON.parse(document.getElementById("data").textContent);

/** The word with this key, with the values in place of $1, $2 and so on. */
function say(key, ...values) {
  return data.words[key].replace(/\$(\d)/g, (_, place) => values[place - 1]);
}

const nameOf = (node) => data.nodes[node][0];
const centreOf = (node) => data.nodes[node][1];

// The markup below holds only numbers. Users' labels reach the page through textContent.
function fill(style, nodes) {
  const side = data.unit;
  const outline = ([x, y]) =>
    data.hasSquares
      ? `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`
      : `M${x - 17} ${y}a17 17 0 1 0 34 0a17 17 0 1 0-34 0`;
  return `<path class="${style}" d="${[...nodes].map(centreOf).map(outline).join("")}"/>`;
}

function lines(style, pairs) {
  const commands = pairs.map(([from, to]) => `M${centreOf(from)}L${centreOf(to)}`);
  return `<path class="${style}" d="${commands.join("")}"/>`;
}

function write(style, node, number) {
  const [x, y] = centreOf(node);
  return data.isLegible ? `<text class="${style}" x="${x}" y="${y}">${Number(number)}</text>` : "";
}

function stop(node, index) {
  const [x, y] = centreOf(node);
  const style = index === 0 ? "first" : "plain";
  const disc = `<circle class="stop ${style}" cx="${x}" cy="${y}" r="14"/>`;
  return data.isLegible ? disc + write(`number ${style}`, node, index + data.firstStep) : "";
}

/** The letters P and Q on the start and the end. */
function drawEnds(ends) {
  const letter = (node, index) => {
    if (node === null) return "";
    const [x, y] = centreOf(node);
    return `<text class="end" x="${x - 15}" y="${y - 14}">${"PQ"[index]}</text>`;
  };
  return ends.map(letter).join("");
}

function drawStep(state, { kind, values: [node], offers }) {
  const moves = state.route.slice(1).map((next, index) => [state.route[index], next]);
  const isScored = kind === "place";
  return [
    fill("is-expanded", state.expanded),
    fill("is-waiting", isScored ? offers.map(([next]) => next) : state.waiting),
    kind === "stage" ? "" : fill(kind === "backtrack" ? "is-taken-back" : "is-current", [node]),
    lines("offer", offers.map(([next]) => [node, next])),
    lines(data.isLegible ? "route" : "route bold", [...moves, ...state.edges.values()]),
    ...state.route.map(stop),
    ...(isScored ? offers.map(([next, score]) => write("score", next, score)) : []),
  ].join("");
}

function describe(state, { kind, values, offers }) {
  if (kind === "stage") return say(kind, values[0]);
  const names = values.map(nameOf);
  if (kind.startsWith("expand")) return say(kind, names[0], offers.length, state.newlyWaiting);
  if (kind !== "place") return say(kind, ...names);
  const step = state.route.length - 1 + data.firstStep;
  if (offers.length === 0) return say("placeLast", names[0], step);
  const [best, score] = offers.toSorted((a, b) => a[1] - b[1] || a[2] - b[2])[0];
  return say(kind, names[0], step, offers.length, nameOf(best), score);
}

class Panel {
  constructor(search) {
    this.search = search;
    this.steps = stepsOf(search.events);
    this.kinds = new Set(this.steps.map((step) => step.kind));
    this.element = document.getElementById("panel").content.firstElementChild.cloneNode(true);
    this.part("h2").textContent = search.name;
    this.part("svg").setAttribute("viewBox", `0 0 ${data.width} ${data.height}`);
    this.part("svg").setAttribute("aria-label", search.name);
    this.part(".backdrop").innerHTML = data.backdrop;
    this.part(".labels").innerHTML = data.labels + drawEnds(search.ends);
    if (search.total > search.events.length) {
      const counts = [search.events.length, search.total].map((n) => n.toLocaleString("en"));
      this.part(".notice").textContent = say("capped", ...counts);
    }
  }

  part(selector) {
    return this.element.querySelector(selector);
  }

  /** Frame 0 is the empty board, frame n shows step n, and the last is the answer. */
  get lastFrame() {
    return this.steps.length + 1;
  }

  show(wanted) {
    const frame = Math.min(wanted, this.lastFrame);
    if (frame === this.frame) return;
    this.frame = frame;
    const state = stateAfter(this.steps, Math.min(frame, this.steps.length));
    const step = this.steps[frame - 1];
    let [picture, sentence] = ["", say("ready")];
    if (frame === this.lastFrame) {
      const [steps, generated, backtracks] = this.search.counters;
      state.counters = { steps, generated, backtracks };
      picture = fill("is-expanded", state.expanded) + fill("is-waiting", state.waiting);
      [picture, sentence] = [picture + this.search.answer, this.search.headline];
    } else if (step) {
      [picture, sentence] = [drawStep(state, step), describe(state, step)];
    }
    this.part(".live").innerHTML = picture;
    this.part(".sentence").textContent = sentence;
    this.part(".counters").replaceChildren(...this.counters(state).map(counter));
  }

  /** Each as its word, its value if it has one, and its colour on the board if it has one. */
  counters({ counters, waiting, edges }) {
    const isPath = this.kinds.has("expand") || this.kinds.has("expand-backward");
    const all = [["current", "", "current"]];
    if (isPath) {
      all.push(["expanded", counters.steps, "expanded"], ["waiting", waiting.size, "waiting"]);
    } else {
      all.push(["candidate", "", "waiting"], ["placed", counters.steps]);
      all.push(["backtracks", counters.backtracks, "taken-back"]);
    }
    if (this.kinds.has("link")) all.push(["edges", edges.size]);
    return [...all, ["generated", counters.generated]];
  }
}

function counter([word, value, swatch]) {
  const [group, term, figure] = ["div", "dt", "dd"].map((tag) => document.createElement(tag));
  if (swatch) group.dataset.swatch = swatch;
  group.dataset.counter = word;
  term.textContent = say(word);
  figure.textContent = value.toLocaleString("en");
  group.append(term, figure);
  return group;
}
