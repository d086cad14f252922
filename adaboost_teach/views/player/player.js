// The player draws the frames that Python computed, and does no AdaBoost arithmetic.
//
// Stable selectors:
//   .adaboost-player        the root, with data-round (from 1), data-rounds, data-frame (from 0),
//                           data-step (its name, or ""), data-scene (counts the scenes loaded),
//                           data-playing and data-moving ("true" while marks still glide)
//   .ab-caption  .ab-note   the frame's sentence, and the small print
//   .ab-scrubber            the <input type="range">, over frames
//   button[data-do=…]       back, play, forward, full
//   .ab-steps button        the steps of a round
//   .ab-controls            the ipywidgets controls, each with the class ab-NAME
//   [data-panel=NAME]       a panel, with .ab-title, .ab-key and .ab-tip
//   [data-mark=NAME]        a mark: its rect, text or path elements in the order of the data.
//                           Points are .ab-point; the ringed ones add .ab-ring[data-point=i].
//                           More than 300 points go on a canvas, and have no elements.

const ICONS = {
  back: "M6 5h2v14H6zM19 5v14L9 12z",
  play: "M7 4v16l13-8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  forward: "M16 5h2v14h-2zM5 5v14l10-7z",
  full: "M4 4h6v2H6v4H4zM14 4h6v6h-2V6h-4zM4 14h2v4h4v2H4zM18 14h2v6h-6v-2h4z",
};

class Player {
  // `send` takes a click or a drag to Python, and `report` says that the round may have changed.
  // A saved page has neither.
  constructor(host, { send, report } = {}) {
    Object.assign(this, { send, report, frame: 0, panels: [], loads: 0 });
    const add = (tag, parent, name, more) => set(make(tag, parent), { class: `ab-${name}`, ...more });
    this.root = set(make("div", host), {
      class: "adaboost-player",
      tabindex: 0,
      role: "group",
      "data-playing": false,
    });
    this.body = add("div", this.root, "body");
    this.controls = add("div", this.body, "controls", { tabindex: -1 }); // a click there is not on the picture
    this.stage = add("div", this.body, "stage");
    this.caption = add("div", this.body, "caption", { "aria-live": "polite" });
    const bar = add("div", this.body, "bar");
    const button = (name, onclick) => {
      const node = add("button", bar, "button", { type: "button", "data-do": name });
      node.icon = set(make("path", set(make("svg", node), { viewBox: "0 0 24 24" })), { d: ICONS[name] });
      return Object.assign(node, { onclick });
    };
    button("back", () => this.choose(this.frame - 1));
    this.playButton = button("play", () => this.play(!this.timer));
    button("forward", () => this.choose(this.frame + 1));
    this.scrubber = add("input", bar, "scrubber", { type: "range", min: 0 });
    this.label = add("span", bar, "label");
    this.steps = add("span", bar, "steps");
    button("full", () =>
      document.fullscreenElement ? document.exitFullscreen() : this.root.requestFullscreen(),
    );
    this.note = add("div", this.body, "note");
    this.scrubber.oninput = () => this.choose(this.scrubber.valueAsNumber, false);
    this.root.onkeydown = (event) => this.pressKey(event);
    // The style sheet makes a change of theme a transition, and canvases must then be redrawn.
    this.root.ontransitionend = ({ target }) => target === this.root && this.scene && this.measure();
    // A button that is switched off, such as a spent Undo, would drop the keys on the floor.
    const keepKeys = () => document.activeElement.matches(".ab-controls :disabled") && this.controls.focus({ preventScroll: true });
    new MutationObserver(keepKeys).observe(this.controls, { subtree: true, attributeFilter: ["disabled"] });
    this.watcher = new ResizeObserver(() => this.scene && this.measure());
    this.watcher.observe(this.stage);
  }

  get perRound() {
    return this.scene.steps.length || 1;
  }

  get round() {
    return Math.floor(this.frame / this.perRound) + 1;
  }

  // Show a packed scene at the round that `wanted()` gives once it is unpacked.
  async load(bytes, wanted) {
    const ticket = ++this.loads;
    const scene = await unpack(bytes);
    if (ticket !== this.loads) return; // a newer scene is on its way
    const step = this.scene ? this.frame % this.perRound : scene.step;
    this.scene = scene;
    set(this.root, { lang: scene.language, "aria-label": scene.words.about });
    for (const node of this.root.querySelectorAll(".ab-button")) this.name(node, node.dataset.do);
    if (this.timer) this.name(this.playButton, "pause");
    const style = {
      areas: scene.layout.map((row) => `"${row}"`).join(" "),
      columns: scene.widths.map((width) => `minmax(0, ${width}fr)`).join(" "),
      rows: scene.heights.map((height) => `minmax(0, ${height}fr)`).join(" "),
      height: `${scene.heights.reduce((a, b) => a + b) / 16}em`,
    };
    for (const name in style) this.stage.style.setProperty(`--${name}`, style[name]);
    this.stage.dataset.columns = scene.widths.length;
    this.panels = pool(this.stage, "div", scene.panels.length).map((node, k) => {
      (node.panel ??= new Panel(node, this)).load(scene.panels[k]);
      return node.panel;
    });
    pool(this.steps, "button", scene.steps.length).forEach((node, k) => {
      set(node, { type: "button", text: scene.step_words[k] });
      node.onclick = () => this.choose((this.round - 1) * this.perRound + k);
    });
    set(this.scrubber, { max: scene.captions.length - 1, "aria-label": scene.scrubs });
    set(this.note, { text: scene.note, title: scene.note });
    const frame = (wanted() - 1) * this.perRound + Math.min(step, this.perRound - 1);
    this.frame = clamp(frame, 0, scene.captions.length - 1);
    this.measure();
    set(this.root, { "data-scene": ticket });
  }

  name(button, word) {
    const label = this.scene?.words[word];
    if (label) set(button, { "aria-label": label, title: label });
  }

  measure() {
    const unit = parseFloat(getComputedStyle(this.body).fontSize) / 16 || 1;
    this.fitHeadings();
    this.fitCaption();
    for (const panel of this.panels) panel.measure(unit);
    this.show(this.frame, 0);
  }

  // A long key takes its room from the plot. Panels side by side give up the same, and stay level.
  fitHeadings() {
    for (const panel of this.panels) panel.fillHeading(); // all first: each measure after a change is slow
    const needs = this.panels.map((panel) => [panel.node.offsetTop, panel.headroom()]);
    this.panels.forEach(({ head }, k) => {
      const height = Math.max(...needs.map(([top, need]) => (top === needs[k][0] ? need : 0)));
      if (height > head.clientHeight) head.style.height = `${height}px`;
    });
  }

  // One size of type for all the frames, at which the longest captions fit their box.
  fitCaption() {
    const texts = longest(this.scene.captions, 3);
    const spills = (text) => set(this.caption, { text }).scrollHeight > this.caption.clientHeight + 2;
    for (const fit of [1, 0.92, 0.85, 0.78, 0.68]) {
      this.caption.style.setProperty("--fit", fit);
      if (!texts.some(spills)) break;
    }
  }

  show(frame, duration) {
    const { scene } = this;
    this.frame = frame = clamp(frame, 0, scene.captions.length - 1);
    const [rounds, step] = [scene.captions.length / this.perRound, frame % this.perRound];
    const label = scene.labels[this.round - 1];
    const name = scene.steps[step] ?? "";
    set(this.root, { "data-round": this.round, "data-rounds": rounds, "data-frame": frame, "data-step": name });
    set(this.caption, { text: scene.captions[frame] });
    set(this.label, { text: label });
    set(this.scrubber, { "aria-valuetext": `${label} ${scene.step_words[step] ?? ""}` }).value = frame;
    this.steps.pooled.forEach((node, k) => set(node, { "aria-current": k === step }));

    cancelAnimationFrame(this.gliding);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) duration = 0;
    for (const panel of this.panels) panel.from = panel.shown;
    const start = performance.now();
    const glide = () => {
      const t = duration ? Math.min(1, (performance.now() - start) / duration) : 1;
      for (const panel of this.panels) panel.draw(frame, t * t * (3 - 2 * t));
      set(this.root, { "data-moving": t < 1 });
      if (t < 1) this.gliding = requestAnimationFrame(glide);
    };
    glide();
  }

  // Python, or a linked widget, asks for a round: show how it ends.
  goTo(round) {
    if (this.scene && round !== this.round) this.show(round * this.perRound - 1, 300);
  }

  // The user asks for a frame.
  choose(frame, smoothly = true) {
    this.play(false);
    this.show(frame, smoothly ? 450 : 0);
    this.report?.();
  }

  play(on) {
    clearTimeout(this.timer);
    this.timer = null;
    set(this.root, { "data-playing": on });
    set(this.caption, { "aria-live": on ? "off" : "polite" });
    this.name(this.playButton, on ? "pause" : "play");
    set(this.playButton.icon, { d: on ? ICONS.pause : ICONS.play });
    // Each frame books the next, so a slow machine plays slowly and never builds a queue.
    const advance = (frame) => {
      const frames = this.scene.captions.length;
      const pause = this.perRound > 1 ? 2200 : clamp(15000 / frames, 50, 1400);
      this.show(frame, Math.min(600, 0.8 * pause));
      this.report?.();
      if (this.frame === frames - 1 || !this.root.isConnected) return this.play(false);
      this.timer = setTimeout(() => advance(this.frame + 1), pause);
    };
    if (on) advance((this.frame + 1) % this.scene.captions.length);
  }

  pressKey(event) {
    const { key } = event;
    if (!this.scene || event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && key === "Enter")) return;
    event.stopPropagation(); // a notebook takes plain keys for commands: x would cut the cell
    if (this.controls.contains(event.target)) return key === "Escape" ? this.leave() : undefined;
    if (event.target.localName === "button" && (key === " " || key === "Enter")) return;
    const jump = { ArrowLeft: -1, ArrowRight: 1, PageUp: -this.perRound, PageDown: this.perRound, Home: -1e9, End: 1e9 }[key];
    if (!this.panels.find((panel) => panel.probe >= 0)?.pressKey(event)) {
      if (jump) this.choose(this.frame + jump);
      else if (key === " ") this.play(!this.timer);
      else if (key === "Escape") return this.leave();
      else return;
    }
    event.preventDefault();
  }

  leave() {
    (this.root.closest(".jp-Cell") ?? this.root.parentElement.closest("[tabindex]"))?.focus();
  }

  // Python has gone. The frames that are here still play, but nothing can change them.
  disconnect() {
    this.send = this.report = undefined;
    this.controls.inert = true;
    for (const panel of this.panels) panel.load(panel.spec);
    if (!this.controls.childElementCount || !this.scene) return;
    const text = this.scene.words.stopped;
    set(make("div", this.body), { class: "ab-stopped", role: "status", text });
  }

  close() {
    this.loads++;
    this.play(false);
    cancelAnimationFrame(this.gliding);
    this.watcher.disconnect();
    this.root.remove();
  }
}
