// The controls. All panels show the same frame, so that searches race side by side.

const SPEEDS = [1, 2, 4, 10, 30, 100, 1000];
const control = (id) => document.getElementById(id);
const panels = data.searches.map((search) => new Panel(search));
const lastFrame = Math.max(...panels.map((panel) => panel.lastFrame));
let frame = 0;
let animation = null;

function show(wanted) {
  frame = Math.max(0, Math.min(wanted, lastFrame));
  for (const panel of panels) panel.show(frame);
  control("position").value = frame;
  control("frame").textContent = `${frame} / ${lastFrame}`;
}

function pause() {
  cancelAnimationFrame(animation);
  animation = null;
  control("play").textContent = say("play");
}

function play() {
  if (frame === lastFrame) show(0);
  control("play").textContent = say("pause");
  let [then, owed] = [performance.now(), 1];
  const tick = (now) => {
    owed += (Math.max(0, now - then) / 1000) * control("speed").value;
    then = now;
    show(frame + Math.floor(owed));
    owed %= 1;
    if (frame === lastFrame) pause();
    else animation = requestAnimationFrame(tick);
  };
  animation = requestAnimationFrame(tick);
}

function jump(wanted) {
  pause();
  show(wanted);
}

function changeSpeed(by) {
  const speed = control("speed");
  speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + by, SPEEDS.length - 1));
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme ?? systemTheme) === "dark" ? "light" : "dark";
}

const buttons = {
  first: () => jump(0),
  back: () => jump(frame - 1),
  play: () => (animation === null ? play() : pause()),
  forward: () => jump(frame + 1),
  last: () => jump(lastFrame),
  theme: switchTheme,
};

const keys = {
  " ": buttons.play,
  ArrowLeft: buttons.back,
  ArrowRight: buttons.forward,
  Home: buttons.first,
  End: buttons.last,
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
};

for (const [id, action] of Object.entries(buttons)) control(id).addEventListener("click", action);
control("position").addEventListener("input", (event) => jump(Number(event.target.value)));
document.addEventListener("keydown", (event) => {
  // Space belongs to a focused button or list, and shortcuts to the browser.
  const isTaken = event.key === " " && event.target.matches("button, select");
  if (!keys[event.key] || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  keys[event.key]();
});

for (const element of document.querySelectorAll("[data-label]")) {
  element.title = element.ariaLabel = say(element.dataset.label);
}
for (const element of document.querySelectorAll("[data-text]")) {
  element.textContent = say(element.dataset.text);
}
control("speed").append(...SPEEDS.map((n) => new Option(`${n}/s`, n, false, n === 4)));
control("position").max = lastFrame;
control("panels").append(...panels.map((panel) => panel.element));
jump(0);
