// A cell that can be changed and run: its boxes or its editor, its buttons, and what it shows.

const cells = new Map(); // by number

// While Python works, the button that asked turns into Stop. Its `run` gives the outputs, or null.
class Runner {
  constructor(actions) {
    [this.button, this.status] = [actions.querySelector("[data-do=run]"), actions.querySelector("[role=status]")];
    this.words = this.button.textContent;
    addEventListener("python", () => this.job && this.tell());
  }

  tell() {
    const queued = python.waiting[0] === this.job ? tr("Running…") : tr("Waiting for another cell…");
    this.status.textContent = python.state === "ready" ? queued : tr("Python is starting…");
  }

  async run(request) {
    if (this.job) {
      if (this.slow) python.stop(this.job, tr("Stopped. What you wrote is kept. If it never ends, look at its loops."));
      return null;
    }
    this.job = python.ask(request);
    this.button.ariaBusy = true;
    if (python.state !== "ready") this.tell();
    // Not at once, or a double click would stop it.
    const timer = setTimeout(() => ((this.slow = true), (this.button.textContent = tr("Stop")), this.tell()), 600);
    const outputs = await this.job.outputs;
    clearTimeout(timer);
    [this.job, this.slow, this.button.ariaBusy] = [null, false, false];
    [this.button.textContent, this.status.textContent] = [this.words, ""];
    return outputs;
  }
}

class Cell {
  constructor(node) {
    Object.assign(this, { node, number: Number(node.dataset.cell), key: node.dataset.key, entry: {} });
    this.original = FACTS.cells[this.number];
    [this.boxes, this.shown] = [all(".form input", node), node.querySelector(".shown")];
    this.buttons = Object.fromEntries(all(":scope > .actions button", node).map((button) => [button.dataset.do, button]));
    this.runner = new Runner(node.querySelector(".actions"));
    this.buttons.run.onclick = () => this.run();
    this.buttons.edit.onclick = () => this.edit(this.asText()).focus();
    this.buttons.reset.onclick = () => this.reset();
    for (const box of this.boxes) {
      box.oninput = () => this.change({ blanks: this.boxes.map(({ value }) => value) });
      box.addEventListener("keydown", (event) => event.key === "Enter" && !composing(event) && this.run());
    }
    if (node.dataset.exercise && !this.boxes.length) this.edit(this.original);
    const origin = { cells: FACTS.cells.slice(0, this.number + 1) };
    for (const host of all(".widget", node)) if (host.lab) connect(host, this.number, origin);
  }

  // Show what was kept, on an earlier visit or in another tab.
  restore(entry = {}) {
    if (JSON.stringify(entry) === JSON.stringify(this.entry)) return;
    this.entry = entry;
    this.boxes.forEach((box, k) => (box.value = entry.blanks?.[k] ?? ""));
    if ("text" in entry || (this.editor && !this.boxes.length)) this.edit(entry.text ?? this.original);
    else this.closeEditor();
    this.buttons.reset.hidden = !Object.keys(entry).length;
    if (this.node.matches(".stub")) this.shown.replaceChildren(...(entry.verdict ? [drawKept(entry.verdict)] : []));
    this.stale(entry.verdict ? Boolean(entry.changed) : !this.buttons.reset.hidden);
  }

  save(entry) {
    keep(FACTS.page, this.key, Object.keys((this.entry = entry)).length ? entry : undefined);
    this.buttons.reset.hidden = !Object.keys(entry).length;
    showProgress();
  }

  // As in a notebook, the last verdict stands until the cell is run again.
  change(answer) {
    const { verdict } = this.entry;
    this.save({ ...answer, language: FACTS.language, ...(verdict && { verdict, changed: true }) });
    this.stale(true);
  }

  stale(is) {
    const outdated = this.node.classList.toggle("stale", is && this.shown.childElementCount > 0);
    if (!this.runner.job) this.runner.status.textContent = outdated ? tr("The result below is from before your change.") : "";
  }

  get source() {
    return this.entry.text ?? (this.boxes.length ? { code: this.original, blanks: this.entry.blanks ?? [] } : this.original);
  }

  asText() {
    const typed = this.boxes.map(({ value }) => value);
    return this.original.replaceAll("...", () => typed.shift() || "...");
  }

  edit(text) {
    this.editor ??= editor(this.node, () => this.change({ text: this.editor.value }), () => this.run());
    this.node.classList.add("editing");
    this.buttons.edit.hidden = true;
    return Object.assign(this.editor, { value: text, rows: text.split("\n").length });
  }

  closeEditor() {
    this.editor?.remove();
    this.node.classList.remove("editing");
    [this.editor, this.buttons.edit.hidden] = [null, false];
  }

  reset() {
    if (!confirm(tr("Erase what you wrote in this cell, and put the course's code back?"))) return;
    if (!this.node.dataset.exercise || this.boxes.length) this.closeEditor();
    this.restore({});
    this.save({});
    this.buttons.run.focus();
    if (!this.node.matches(".stub")) this.run();
  }

  // A lesson's labels are translated, so code that was written for one language may not find another's.
  explainLabels() {
    const foreign = ({ number, entry }) => number <= this.number && (entry.language ?? FACTS.language) !== FACTS.language;
    if (![...cells.values()].some(foreign)) return;
    this.runner.status.textContent = tr("This cell or one above was edited in another language, whose labels differ. Switch back, or change the labels in it.");
  }

  async run() {
    const sources = FACTS.cells.slice(0, this.number + 1).map((code, k) => cells.get(k)?.source ?? code);
    const origin = { cells: sources, exercise: this.node.dataset.exercise };
    const outputs = await this.runner.run({ place: this.number, origin });
    if (!outputs) return;
    showOutputs(this.shown, outputs, this.number, origin);
    const changed = JSON.stringify(this.source) !== JSON.stringify(sources.at(-1)); // while Python worked
    this.stale(changed);
    if (!changed && !this.node.matches(".stub") && outputs.at(-1)?.kind !== "verdict") this.runner.status.textContent = tr("Done.");
    if (outputs.at(-1)?.message?.includes("KeyError")) this.explainLabels();
    const { kind, stopped, ...verdict } = outputs.at(-1) ?? {};
    if (stopped || !this.node.matches(".stub")) return;
    const { text, blanks, language } = this.entry;
    const answer = text !== undefined ? { text, language } : blanks ? { blanks, language } : {};
    this.save({ ...answer, ...(kind === "verdict" && { verdict: { ...verdict, language: FACTS.language } }), ...(changed && { changed }) });
  }
}

// A text box that indents. Tab is its own only after a click or typing, and until Esc.
function editor(node, changed, run) {
  const name = node.dataset.exercise ? tr("Code for exercise {exercise}", node.dataset) : tr("Code");
  const box = element("textarea", { className: "editor", ariaLabel: name, wrap: "off", spellcheck: false, autocapitalize: "off" });
  box.setAttribute("autocorrect", "off");
  box.title = tr("Shift + Enter runs it. Tab indents; Esc and then Tab leaves it.");
  const type = (text) => document.execCommand(text ? "insertText" : "delete", false, text); // so that Undo works
  let typing = false;
  box.onblur = () => (typing = false);
  box.onpointerdown = () => (typing = true);
  box.oninput = () => ((box.rows = box.value.split("\n").length), (typing = true), changed());
  box.onkeydown = (event) => {
    const { key, shiftKey } = event;
    const { value, selectionStart: from, selectionEnd: to } = box;
    const start = value.slice(0, from).lastIndexOf("\n") + 1;
    const before = value.slice(start, from);
    if (composing(event)) return;
    if (key === "Escape") typing = false;
    if (key === "Enter" && (shiftKey || event.ctrlKey || event.metaKey)) run();
    else if (key === "Enter") type(`\n${before.match(/^ */)[0]}${/:\s*$/.test(before) ? "    " : ""}`);
    else if (key === "Backspace" && from === to && /^( {4})+$/.test(before)) (box.selectionStart -= 4), type("");
    else if (key === "Tab" && typing) {
      const [lines, moved] = [value.slice(start, to), (text) => text.replace(shiftKey ? /^ {1,4}/gm : /^/gm, shiftKey ? "" : "    ")];
      if (moved(lines) !== lines) (box.selectionStart = start), type(moved(lines));
      if (from < to) box.selectionStart = start;
    } else return;
    event.preventDefault();
  };
  node.querySelector(".actions").before(box);
  return box;
}
