// One panel: its heading, axes and marks, and what a pointer or a key does there.

const SMALLEST = 0.75; // of the usual size of type
const GLIDING = ["x", "x2", "y", "y2", "weight", "opacity"];

function between(from, to, t) {
  if (from === to || isList(from) !== isList(to) || from?.length !== to?.length) return to;
  return isList(to) ? Float64Array.from(to, (v, i) => from[i] + t * (v - from[i])) : from + t * (to - from);
}

const figure = (value) =>
  typeof value === "number" ? String(Number(value.toPrecision(4))).replace("-", "−") : value;

const longest = (texts, n) => [...texts].sort((a, b) => breadth(b) - breadth(a)).slice(0, n);

// Every tick, or every second or third: the most of them whose neighbours are `clear` of each other.
function apart(ticks, clear, stride = 1) {
  const some = ticks.filter((_, i) => i % stride === 0);
  return some.every((tick, i) => !i || clear(some[i - 1], tick)) ? some : apart(ticks, clear, stride + 1);
}

class Panel {
  constructor(node, player) {
    Object.assign(this, { node, player, shown: [], from: [], active: null });
    this.head = set(make("div", node), { class: "ab-head" });
    this.title = set(make("span", this.head), { class: "ab-title" });
    this.key = set(make("span", this.head), { class: "ab-key" });
    this.plot = set(make("div", node), { class: "ab-plot" });
    this.axes = make("svg", this.plot);
    this.svg = set(make("svg", this.plot), { role: "img" });
    this.window = make("svg", this.svg); // a nested svg clips, and needs no id
    this.crowd = new Crowd(this.plot);
    this.spot = set(make("div", this.plot), { class: "ab-spot" });
    this.tip = set(make("div", this.plot), { class: "ab-tip", role: "status" });
    this.plot.onpointerdown = (event) => this.press(event);
    this.plot.onpointermove = (event) => this.move(event);
    this.plot.onpointerup = (event) => this.release(event);
    this.plot.onpointercancel = () => (this.held = null);
    this.plot.onpointerleave = (event) => event.pointerType === "mouse" && this.point(null);
  }

  load(spec) {
    this.spec = spec;
    this.held = null;
    this.slack = spec.elastic ? 0.65 * (spec.elastic[1] - spec.elastic[0]) : 0;
    this.probe = spec.marks.findIndex((mark) => Object.keys(mark.tip ?? {}).length);
    this.editable = spec.editable && Boolean(this.player.send);
    const acts = this.editable ? "edit" : spec.seek ? `seek-${spec.seek[0]}` : "";
    set(this.node, { class: "ab-panel", "data-panel": spec.name, "data-acts": acts, "data-grid": spec.grid });
    set(this.node, { "data-bare": !spec.grid && !spec.x.ticks.length && !spec.x.label });
    this.node.style.setProperty("--area", spec.name);
    this.node.style.setProperty("--least", `${SMALLEST * ((spec.needs?.[0] ?? 0) - this.slack)}px`);
    this.node.toggleAttribute("data-scrolls", Boolean(spec.needs));
    this.head.dataset.lines = spec.key.length ? 2 : 1;
  }

  // Fill the heading with the longest texts of any frame, to be measured.
  fillHeading() {
    const { head, spec } = this;
    const wider = (a, b) => (breadth(b) > breadth(a) ? b : a);
    const widest = (text) => ({ text: (text.each ?? [text]).reduce(wider) });
    head.style.height = "";
    set(this.title, widest(spec.title));
    pool(this.key, "span", spec.key.length).forEach((node, i) => set(node, widest(spec.key[i][0])));
  }

  // The height of the heading if it needs more lines than usual. Else 0.
  headroom() {
    const { head } = this;
    return head.scrollHeight > head.clientHeight + 2 ? head.scrollHeight : 0;
  }

  measure(unit) {
    const { x, left: room } = this.spec;
    const y = (this.upward = at(this.spec.y, this.player.frame));
    const [width, height] = [this.plot.clientWidth, this.plot.clientHeight];
    const [wide, tall] = this.spec.needs ?? [1, 1];
    unit = Math.min(unit, Math.max(SMALLEST, Math.min(width / wide, height / tall)));
    const size = 14 * unit; // of the ticks
    const widest = Math.max(0, ...y.ticks.map(([, text]) => size * breadth(text) + 9 * unit));
    const left = Math.max(room * unit, widest) + (y.label ? 20 * unit : 0);
    const [right, top] = [width - 10 * unit, 6 * unit];
    const bottom = height - ((x.ticks.length ? 22 : 4) + (x.label ? 18 : 0)) * unit;
    const [from, to] = this.spec.elastic ?? [0, 1];
    const given = clamp(wide - width / unit, 0, this.slack); // by the elastic stretch
    const X = (v) => left + ((v - x.low - given * clamp((v - from) / (to - from), 0, 1)) / (x.high - x.low - given)) * (right - left);
    const Y = (v) => bottom - ((v - y.low) / (y.high - y.low)) * (bottom - top);
    this.scale = { X, Y, unit, edges: [left - 4, right + 4, top - 4, bottom + 4] };
    this.crowd.reset(width, height);
    this.data = (u, v) => ({
      x: x.low + clamp((u - left) / (right - left), 0, 1) * (x.high - x.low),
      y: y.low + clamp((bottom - v) / (bottom - top), 0, 1) * (y.high - y.low),
    });
    const [w, h] = [Math.max(1, right - left + 8), Math.max(1, bottom - top + 8)];
    const viewBox = `${left - 4} ${top - 4} ${w} ${h}`;
    set(this.window, { x: left - 4, y: top - 4, width: w, height: h, viewBox });

    const [lines, texts] = pool(this.axes, "g", 2);
    const d = y.ticks.map(([v]) => `M${left} ${Math.round(Y(v)) + 0.5}H${right}`).join("");
    const stubs = x.ticks.map(([v]) => `M${px(X(v))} ${bottom}v4`).join("");
    const [grid, base] = pool(lines, "path", 2);
    set(grid, { d: this.spec.grid ? d : "", stroke: paint("grid") });
    set(base, { d: stubs && `M${left} ${bottom}H${right}${stubs}`, stroke: paint("muted") });
    const across = x.ticks.map(([v, text]) => {
      const half = (size * breadth(text)) / 2;
      return { text, u: clamp(X(v), half, width - half), v: bottom + 18 * unit, anchor: "middle", half };
    });
    const upward = y.ticks.map(([v, text]) => ({ text, u: left - 7 * unit, v: Y(v) + 5 * unit, anchor: "end" }));
    const fitted = (text, room) => Math.min(size, room / breadth(text));
    const labels = [
      ...apart(across, (a, b) => b.u - a.u > a.half + b.half + 0.4 * size),
      ...apart(upward, (a, b) => a.v - b.v > 1.15 * size),
      { text: x.label, u: (left + right) / 2, v: height - 4 * unit, anchor: "middle", fit: fitted(x.label, right - left) },
      { text: y.label, u: 13 * unit, v: (top + bottom) / 2, anchor: "middle", fit: fitted(y.label, bottom - top), turn: -90 },
    ];
    pool(set(texts, { class: "ab-ticks" }), "text", labels.length).forEach((node, i) => {
      const { text, u, v, anchor, fit = size, turn = 0 } = labels[i];
      set(node, { text, transform: `translate(${px(u)} ${px(v)}) rotate(${turn})`, "text-anchor": anchor, "font-size": px(fit) });
    });
  }

  // Draw a frame, t of the way there from the marks in `this.from`.
  draw(frame, t) {
    const { spec } = this;
    if (at(spec.y, frame) !== this.upward) this.measure(this.scale.unit);
    const key = spec.key.map(([text, colour]) => ({ text: at(text, frame), color: paint(colour) }));
    set(this.title, { text: at(spec.title, frame), color: paint(spec.ink) });
    pool(this.key, "span", key.length).forEach((node, i) => set(node, key[i]));
    set(this.svg, { "aria-label": [at(spec.title, frame), ...key.map((k) => k.text)].join(", ") });
    this.scale.taken = []; // where the words of this frame stand
    this.shown = pool(this.window, "g", spec.marks.length).map((group, k) => {
      const mark = {};
      for (const name in spec.marks[k]) mark[name] = at(spec.marks[k][name], frame);
      if (t < 1 && this.from[k]?.name === mark.name) {
        for (const name of GLIDING) if (name in mark) mark[name] = between(this.from[k][name], mark[name], t);
      }
      if (isCrowd(mark) || group.known?.["data-kind"] !== mark.kind) pool(group, "", 0);
      set(group, { "data-mark": mark.name, "data-kind": mark.kind });
      if (!isCrowd(mark)) DRAW[mark.kind](group, mark, this.scale);
      return mark;
    });
    this.crowd.draw(this.shown.find(isCrowd), this.scale);
    this.point(this.active);
  }

  // Show the tip of point i, or of none.
  point(i) {
    const mark = this.shown[this.probe];
    this.active = mark && i !== null && i < count(mark.x) ? i : null;
    this.spot.hidden = this.tip.hidden = this.active === null;
    if (this.tip.hidden) return;
    const values = Object.entries(mark.tip).map(([name, v]) => `${name} ${figure(item(at(v, this.player.frame), i))}`);
    set(this.tip, { text: values.join("\n") });
    const [x, y] = [this.scale.X(mark.x[i]), this.scale.Y(item(mark.y, i))];
    const gap = radius(mark, i, this.scale.unit) + 8;
    Object.assign(this.spot.style, { left: `${x}px`, top: `${y}px`, width: `${2 * gap - 4}px` });
    const shift = x > this.plot.clientWidth / 2 ? `calc(-100% - ${gap}px)` : `${gap}px`;
    Object.assign(this.tip.style, { left: `${x}px`, top: `${y}px`, translate: `${shift} -50%` });
  }

  locate(event) {
    const box = this.plot.getBoundingClientRect();
    const zoom = box.width / this.plot.offsetWidth; // a slide show may scale the page
    const [u, v] = [(event.clientX - box.left) / zoom, (event.clientY - box.top) / zoom];
    const [mark, { X, Y, unit }] = [this.shown[this.probe], this.scale];
    let [index, least] = [null, Infinity];
    for (let i = 0; mark && i < count(mark.x); i++) {
      const distance = Math.hypot(X(mark.x[i]) - u, Y(item(mark.y, i)) - v);
      const reach = radius(mark, i, unit) + (event.pointerType === "mouse" ? 4 : 12);
      if (distance < Math.min(least, reach)) [index, least] = [i, distance];
    }
    return { u, v, index, ...this.data(u, v) };
  }

  press(event) {
    if (event.button) return;
    this.held = this.locate(event);
    this.plot.setPointerCapture(event.pointerId);
    this.move(event);
  }

  move(event) {
    const [here, held] = [this.locate(event), this.held];
    if (held && this.spec.seek) {
      const [[along, places], { X, Y }] = [this.spec.seek, this.scale];
      const gaps = Array.from(places, (place) =>
        along === "xy" ? Math.hypot(X(place[0]) - here.u, Y(place[1]) - here.v) : Math.abs(place - here[along]),
      );
      this.player.choose(gaps.indexOf(Math.min(...gaps)), false);
    }
    if (!held || !this.editable) return this.point(here.index);
    held.moved ||= Math.hypot(here.u - held.u, here.v - held.v) > 4;
    if (held.moved && held.index !== null) this.carry(held.index, here);
  }

  carry(i, { x, y }) {
    const mark = this.spec.marks[this.probe];
    [mark.x[i], mark.y[i], this.active, this.crowd.drawn] = [x, y, null, {}];
    this.draw(this.player.frame, 1);
  }

  release(event) {
    const [{ x, y }, held] = [this.locate(event), this.held];
    this.held = null;
    if (!held || !this.editable || (held.moved && held.index === null)) return;
    this.tell(held.moved ? "move" : "click", held.index, { x, y });
  }

  // `among` lets Python ignore an index from a picture that has since lost a point.
  tell(action, index, place) {
    this.player.send({ action, index, among: count(this.shown[this.probe].x), ...place });
  }

  // The keyboard's way to do what a pointer does. True if the key was ours.
  pressKey({ key, shiftKey }) {
    const [mark, index] = [this.shown[this.probe], this.active];
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[key];
    if (this.editable && index !== null && (key === "Enter" || (way && shiftKey))) {
      const [[dx, dy], { x, y }] = [way ?? [0, 0], this.spec];
      const place = {
        x: clamp(mark.x[index] + (dx * (x.high - x.low)) / 40, x.low, x.high),
        y: clamp(mark.y[index] + (dy * (y.high - y.low)) / 40, y.low, y.high),
      };
      this.tell(way ? "move" : "click", index, place);
    } else if (this.editable && key === "Enter") {
      this.tell("click", null, this.data(this.plot.clientWidth / 2, this.plot.clientHeight / 2));
    } else if (way?.[1] && count(mark.x)) {
      this.point(index === null ? 0 : (index - way[1] + count(mark.x)) % count(mark.x));
    } else if (key === "Escape" && index !== null) this.point(null);
    else return false;
    return true;
  }
}
