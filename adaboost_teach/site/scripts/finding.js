// The search box. Its index is loaded on first use, as a script, which also works from disk.

const dialog = document.getElementById("search");
const [query, tally, hits] = all("input, p, ol", dialog);
const MOST_HITS = 30;

// "normalize" finds the course's "normalise".
const loosely = (word) => word.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/i[sz](?=[eai])/gi, "i[sz]");
const fromStart = (pattern) => (/^\w/.test(pattern) ? `\\b${pattern}` : pattern);

// Words that other books use also find the course's own.
const OURS = new Map(Object.entries({
  权重: "权值", 错误率: "误差率", 归一化: "规范化", 标签: "标记", 属性: "特征", 样本: "点", 弱学习器: "弱分类器", 查准率: "精确率", 查全率: "召回率",
}));
const orOurs = (word) => (OURS.has(word) ? `(?:${word}|${OURS.get(word)})` : word);

// Chinese has no spaces, so the browser's dictionary parts its words. It would cut 权值 in two.
const CHINESE = new Intl.Segmenter("zh", { granularity: "word" });
const TERMS = new RegExp(`(${[...OURS].flat().filter((term) => term.length > 1).join("|")})`);
const wordsOf = (run) => run.split(TERMS).flatMap((part, k) => (k % 2 ? part : Array.from(CHINESE.segment(part), (word) => word.segment)));
const spaced = (text) => text.replace(/\p{Script=Han}+/gu, (run) => ` ${wordsOf(run).join(" ")} `);

const FILLERS = new Set(["的", "了", "是", "吗", "呢", "什么", "怎么", "如何"]); // of a typed question

function find(text) {
  const typed = spaced(text).replace(/[，。、：；？！（）“”《》]/g, " ").normalize("NFKC").split(/[\s\-–_]+/);
  const words = typed.filter((word) => word && !FILLERS.has(word)).map(loosely).map(orOurs);
  if (!words.length) return [];
  const each = words.map((word) => new RegExp(fromStart(word), "gi"));
  const phrase = new RegExp(fromStart(words.join("[\\s\\-–_的]*")), "gi");
  const times = (pattern, where) => where.match(pattern)?.length ?? 0;
  const scored = SECTIONS.map((section) => {
    const { heading, text } = section;
    const whole = times(phrase, `${heading} ${text}`);
    const rarest = Math.min(5, ...each.map((word) => times(word, `${heading} ${text}`)));
    const inHeading = each.filter((word) => times(word, heading)).length / each.length;
    const score = 20 * times(phrase, heading) + 3 * Math.min(whole, 6) + (rarest && rarest / 5 + inHeading);
    return { ...section, score, pattern: whole ? phrase : new RegExp(each.map((word) => word.source).join("|"), "gi") };
  });
  return scored.filter((hit) => hit.score).sort((a, b) => b.score - a.score);
}

function excerpt({ text, pattern }) {
  const found = Math.max(0, text.search(pattern));
  const length = (170 * text.length) / widthOf(text);
  const betweenWords = (k) => (k < text.length ? text.slice(0, k).replace(/[^\s\p{Script=Han}]+$/u, "").length : text.length);
  const start = betweenWords(Math.max(0, found - 0.3 * length));
  const end = betweenWords(start + length);
  const some = `${start ? "… " : ""}${text.slice(start, end).trim()}${end < text.length ? " …" : ""}`;
  return some.split(new RegExp(`(${pattern.source})`, "i")).map((part, k) => (k % 2 ? element("mark", {}, part) : part));
}

function showHits(event) {
  if (!window.SECTIONS) return;
  const found = find(query.value);
  if (event.isComposing && !found.length) return; // pinyin, on its way to a word
  const rows = found.slice(0, MOST_HITS).map((hit) => {
    const href = `${hit.page}#${encodeURIComponent(hit.anchor)}`;
    const lines = [element("small", {}, hit.title), element("b", {}, hit.heading), element("span", {}, ...excerpt(hit))];
    return element("li", {}, element("a", { href }, ...lines));
  });
  hits.replaceChildren(...rows);
  const counts = { best: MOST_HITS, n: found.length };
  const some = found.length > MOST_HITS ? tr("The best {best} of {n} sections", counts) : tr("Sections found: {n}", counts);
  tally.textContent = !query.value.trim() ? "" : found.length ? some : tr("No section has all of those words.");
}

function openSearch() {
  dialog.showModal();
  query.select();
  const onerror = () => (tally.textContent = tr("The index could not be loaded. Check the connection, and open the search again."));
  if (!window.SECTIONS) document.head.append(element("script", { src: dialog.dataset.index, onload: showHits, onerror }));
}

for (const type of ["input", "compositionend"]) query.addEventListener(type, showHits);
dialog.addEventListener("click", ({ target }) => (target === dialog || target.closest("a")) && dialog.close());
dialog.onkeydown = (event) => {
  const stops = [query, ...all("a", hits)];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (composing(event)) return;
  if (step) stops[stops.indexOf(event.target) + step]?.focus();
  else if (event.key === "Enter" && event.target === query) stops[1]?.click();
  else return;
  event.preventDefault();
};
for (const button of all("[data-search]")) button.onclick = openSearch;
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.closest("input, textarea, select, dialog")) return;
  event.preventDefault();
  openSearch();
});
