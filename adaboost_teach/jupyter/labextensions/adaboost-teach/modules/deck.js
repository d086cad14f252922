// A slide show over the whole window. It shows second views of the notebook's cells, so widgets
// stay live and code can be edited, while no key can reach the notebook's own commands.
//
// Stable selectors: .ab-deck has data-step (from 0) and data-steps, and each .ab-part has
// data-cell, its number in the notebook.

import { isAnswer } from "./answers.js";
import { partsOf, stepsOf } from "./steps.js";
import { hasWidget, isAwake, run } from "./waking.js";
import { translator } from "./words.js";

const [WIDTH, HEIGHT, SMALLEST] = [1280, 720, 0.8];
const TURNS = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, " ": 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1, Home: -1e9, End: 1e9 };
const frame = (tr) => `
  <div class="ab-screen"><div class="ab-slide"></div></div>
  <div class="ab-help">${tr("→ or a clicker turns the slides. B blanks the screen. Shift + Esc ends the show.")}</div>
  <nav><button data-turn="-1" title="${tr("One step back")}">‹</button><span></span><button data-turn="1" title="${tr("One step on")}">›</button>
  <button title="${tr("End the slides (Shift + Esc)")}">✕</button></nav>`;

// Does the element with the focus have a use for this key? A clicker's Page keys are always ours,
// and so are ← and → on a control, where they would change a setting without the lecturer meaning to.
function wants(target, key) {
  if (key.startsWith("Page")) return false;
  if (target.closest(".cm-editor, textarea, input[type=text]")) return true;
  if (target.closest("select, [role=slider]")) return !["ArrowLeft", "ArrowRight"].includes(key);
  if (target.closest(".adaboost-player") && !target.closest(".ab-controls")) return key !== "b";
  return key === " " && target.matches(":is(button, summary, input):focus-visible");
}

export class Deck {
  constructor(lab, shell, panel) {
    if (document.querySelector(".ab-deck")) return;
    Object.assign(this, { lab, shell, panel, parts: [], steps: stepsOf(panel.content.widgets) });
    this.root = Object.assign(document.createElement("div"), { className: "ab-deck", tabIndex: -1, innerHTML: frame(translator(panel)) });
    this.root.lang = panel.node.lang;
    this.root.setAttribute("data-lm-suppress-shortcuts", true);
    this.root.dataset.steps = this.steps.length;
    document.body.append(this.root);
    [this.screen, this.slide] = this.root.querySelectorAll(".ab-screen, .ab-slide");
    for (const button of this.root.querySelectorAll("nav button")) {
      button.onclick = () => (button.dataset.turn ? this.show(this.step + Number(button.dataset.turn)) : this.close());
    }
    // The page behind must not take the focus, by Tab or by a cell that has finished running.
    shell.node.inert = true;
    shell.currentChanged.connect(this.close, this); // a link was followed
    this.listening = new AbortController();
    addEventListener("keydown", (event) => this.pressKey(event), { capture: true, signal: this.listening.signal });
    this.watcher = new ResizeObserver(() => this.fit());
    for (const node of [this.root, this.slide]) this.watcher.observe(node);

    const { activeCellIndex } = panel.content;
    this.show(this.steps.findLastIndex(({ numbers }) => numbers[0] <= activeCellIndex));
    this.help();
    if (!isAwake(panel)) run(lab, panel);
  }

  show(step) {
    this.root.dataset.step = this.step = Math.max(0, Math.min(step, this.steps.length - 1));
    const { slide } = this.steps[this.step];
    if (slide !== this.shown) {
      for (const part of this.parts) part.dispose();
      this.parts = partsOf(slide, this.steps, this.panel.content.widgets).map((entry) => this.add(entry));
      this.shown = slide;
    }
    for (const part of this.parts) part.toggleClass("ab-to-come", part.step > this.step);
    this.root.querySelector("nav span").textContent = `${slide + 1} / ${this.steps.at(-1).slide + 1}`;
    this.helping?.cancel();
    this.root.focus();
    this.fit();
  }

  add({ step, number, outputOnly }) {
    const { rendermime, widgets } = this.panel.content;
    const cell = widgets[number];
    const isCode = cell.model.type === "code";
    const part = !isCode ? rendermime.createRenderer("text/markdown") : outputOnly ? cell.cloneOutputArea() : cell.clone();
    part.addClass("ab-part");
    part.node.dataset.cell = number;
    part.step = step;
    this.lab.Widget.attach(part, this.slide);
    if (!isCode) {
      const data = { "text/markdown": cell.model.sharedModel.source };
      // The key that brought an answer on was the asking for it.
      part.renderModel(rendermime.createModel({ data })).then(() => isAnswer(cell) && part.node.querySelector("details")?.setAttribute("open", ""));
      part.toggleClass("ab-answer", isAnswer(cell));
    } else if (!outputOnly) {
      part.editor?.setOptions({ lineWrap: true, lineNumbers: false });
      const mark = () => part.toggleClass("ab-live", hasWidget(cell));
      cell.model.outputs.changed.connect(mark, part);
      mark();
    }
    return part;
  }

  // The screen grows with the window, and a slide that is too tall for it shrinks a little.
  // If that is not enough, as when a long solution is unfolded, it scrolls to its newest part.
  fit() {
    this.screen.style.zoom = Math.min(this.root.clientWidth / WIDTH, this.root.clientHeight / HEIGHT);
    const height = this.slide.offsetHeight;
    const scale = Math.max(SMALLEST, Math.min(1, HEIGHT / height));
    Object.assign(this.slide.style, { scale, marginBottom: `${(scale - 1) * height}px` });
    const newest = this.parts.findLast((part) => part.step === this.step).node;
    this.screen.scrollTop = Math.min(scale * newest.offsetTop, scale * (newest.offsetTop + newest.offsetHeight) - HEIGHT + 12);
  }

  help() {
    this.helping = this.root.querySelector(".ab-help").animate([{ opacity: 1, offset: 0 }, { opacity: 1, offset: 0.8 }], 3500);
  }

  pressKey(event) {
    const { target, shiftKey } = event;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const command = event.ctrlKey || event.metaKey;
    if (document.querySelector(".jp-Dialog") || document.fullscreenElement?.matches(".adaboost-player")) return;
    if (this.root.classList.contains("ab-blank")) this.root.classList.remove("ab-blank");
    else if (key === "Escape") shiftKey ? this.close() : target === this.root ? this.help() : this.root.focus();
    else if (key === "Enter" && (shiftKey || command)) this.runCell(target);
    else if (key === "s" && command) this.panel.context.save();
    else if (command || event.altKey || wants(target, key)) return;
    else if (key in TURNS) this.show(this.step + (key === " " && shiftKey ? -1 : TURNS[key]));
    else if (key === "b" || key === ".") this.root.classList.add("ab-blank");
    else if (this.root.contains(target) || key === "Tab") return;
    event.preventDefault();
    event.stopPropagation();
  }

  runCell(target) {
    const number = target.closest(".ab-part")?.dataset.cell ?? this.steps[this.step].numbers[0];
    const cell = this.panel.content.widgets[number];
    this.root.focus();
    if (cell.model.type === "code") run(this.lab, this.panel, [cell]);
  }

  close() {
    const notebook = this.panel.content;
    this.shell.currentChanged.disconnect(this.close, this);
    this.listening.abort();
    this.watcher.disconnect();
    for (const part of this.parts) part.dispose();
    this.root.remove();
    this.shell.node.inert = false;
    if (this.shell.currentWidget !== this.panel) return;
    notebook.activeCellIndex = this.steps[this.step].numbers[0];
    notebook.scrollToItem(notebook.activeCellIndex, "center").catch(() => {});
    notebook.activate();
  }
}
