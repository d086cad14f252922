// Every page: the animations, the outline, and making wide things fit a narrow screen.

const all = (selector, within = document) => [...within.querySelectorAll(selector)];

const WORDS = JSON.parse(document.getElementById("words").text);
const tr = (message, values) => WORDS[message].replace(/\{(\w+)\}/g, (_, name) => values[name]);

// Whether a key is for an input method. Safari says so only by its code, for the Enter that ends a word.
const composing = (event) => event.isComposing || event.keyCode === 229;

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// `lab` is what showing.py made of one.
function mount(host, lab) {
  Object.assign(host, { lab, player: new Player(host) });
  showScene(host.player, lab);
  return host;
}

function showScene(player, { scene, round }) {
  const text = atob(scene);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return player.load(bytes, () => round);
}

const widthOf = (text) => text.replace(/\p{Script=Han}/gu, "xx").length;
const tooWide = (node) => node.scrollWidth > node.clientWidth + 2;

// A table with a column for each point goes on below, under the same row names.
function fold(box) {
  const [table, ...bands] = box.children;
  for (const band of bands) band.remove();
  const show = (which, from, to) => {
    for (const row of which.rows) [...row.cells].forEach((cell, j) => (cell.hidden = j > 0 && (j < from || j >= to)));
  };
  show(table, 1, Infinity);
  const columns = table.rows[0].cells.length - 1;
  for (let parts = 2; tooWide(box); parts++) {
    const size = Math.ceil(columns / parts);
    box.replaceChildren(table);
    if (parts > 4 || size < 2) return show(table, 1, Infinity);
    show(table, 1, 1 + size);
    for (let from = 1 + size; from <= columns; from += size) show(box.appendChild(table.cloneNode(true)), from, from + size);
  }
}

// A table of sentences in many columns becomes a list, with each column's name beside its cell.
function stack(table) {
  const [head, ...rows] = [...table.rows].map((row) => [...row.cells]);
  const wordy = head.length > 3 && rows.flat().some((cell) => widthOf(cell.textContent) > 30);
  for (const row of rows) row.forEach((cell, j) => (cell.dataset.column = head[j].textContent));
  table.classList.toggle("stacked", wordy && table.clientWidth < 480);
}

// Fold it, or shrink it a little. If it is still too wide, say that there is more.
function fit(node) {
  if (node.nextElementSibling?.matches(".more")) node.nextElementSibling.remove();
  node.classList.remove("whole");
  if (node.matches(".ab-document div")) fold(node);
  if (node.matches(".prose table")) stack(node);
  for (const size of node.matches(".math") ? [1, 0.9, 0.8, 0.72] : []) {
    node.style.setProperty("--fit", size);
    if (!tooWide(node)) break;
  }
  if (!node.classList.toggle("scrolls", tooWide(node)) || node.matches(".code")) return;
  if (!node.matches("figure")) return node.after(element("span", { className: "more" }, tr("Scroll sideways for more →")));
  const words = [tr("Scroll sideways, or show it whole"), tr("Show it larger")];
  const onclick = ({ target }) => (target.textContent = words[+node.classList.toggle("whole")]);
  const whole = node.classList.toggle("whole", node.clientWidth > 0.68 * node.scrollWidth); // about half size
  node.after(element("button", { className: "more", type: "button", onclick }, words[+whole]));
}

const WIDE = ".math.block, .prose table, pre, figure, .ab-document div:has(> table), div.output:has(table.dataframe)";
const widths = new ResizeObserver((changes) => {
  const changed = changes.filter(({ target, contentRect }) => target.fitted !== (target.fitted = contentRect.width));
  requestAnimationFrame(() => changed.forEach(({ target }) => fit(target)));
});
const keepFitted = (within) => all(WIDE, within).forEach((node) => widths.observe(node));

function followOutline() {
  const links = all("#contents .outline a");
  const headings = links.map((link) => document.getElementById(decodeURIComponent(link.hash.slice(1))));
  const mark = () => {
    const here = headings.findLastIndex((heading) => heading.getBoundingClientRect().top < innerHeight / 3);
    links.forEach((link, k) => (link.ariaCurrent = k === here ? "location" : null));
  };
  addEventListener("scroll", mark, { passive: true });
  const contents = document.getElementById("contents");
  const reveal = () => (contents.scrollTop = (contents.querySelector("[aria-current=page]")?.offsetTop ?? 0) - innerHeight / 3);
  contents.addEventListener("toggle", reveal);
  contents.addEventListener("click", ({ target }) => target.closest("a, button") && contents.matches(":popover-open") && contents.hidePopover());
  reveal();
}

// The page grows as it is drawn, so a link's section is held in view until the reader moves.
function holdPlace() {
  const hold = new ResizeObserver(() => document.querySelector(":target")?.scrollIntoView());
  if (performance.getEntriesByType("navigation")[0]?.type === "navigate") hold.observe(document.body);
  for (const type of ["wheel", "pointerdown", "keydown", "input"]) addEventListener(type, () => hold.disconnect(), true);
  setTimeout(() => hold.disconnect(), 5000);
}

// Cells have the same ids in every language. One inside a fold will not do: a link would open it.
function carryPlace({ currentTarget: link }) {
  const here = all("main > :is(.prose, .cell, .reply)[id]").find((cell) => cell.getBoundingClientRect().bottom > innerHeight / 4);
  link.hash = here && scrollY > innerHeight / 4 ? here.id : "";
}

for (const link of all(".language")) link.onclick = carryPlace;
for (const data of all(".widget > script[type='application/json']")) mount(data.parentElement, JSON.parse(data.text));
document.fonts.ready.then(() => keepFitted(document));
document.fonts.addEventListener("loadingdone", () => all(".math.block").forEach(fit));
followOutline();
holdPlace();
