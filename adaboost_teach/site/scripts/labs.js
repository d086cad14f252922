// Drawing what Python answers, and a lab's controls as form controls.

function drawVerdict({ status, message }) {
  const node = element("div", { className: "verdict" }, element("b", {}, FACTS.openings[status]), " ", message);
  node.dataset.status = status;
  return node;
}

function drawKept({ status, message, language = "en" }) {
  const other = tr("This was checked in another language. Check it again to read the verdict in this one.");
  return drawVerdict({ status, message: language === FACTS.language ? message : other });
}

// `place` and `origin` tell Python which lab an action is for, and how to make it again.
function showOutputs(shown, outputs, place, origin) {
  for (const host of all(".widget", shown)) host.player?.close();
  shown.replaceChildren();
  for (const output of outputs) {
    if (output.kind === "verdict") shown.append(drawVerdict(output));
    if (output.kind === "text") shown.append(element("pre", { className: "output" }, output.text));
    if (output.kind === "html") shown.append(element("div", { className: "output", innerHTML: output.html }));
    if (output.kind === "lab") connect(mount(shown.appendChild(element("div", { className: "widget" })), output), place, origin);
  }
  keepFitted(shown);
}

function connect(host, place, origin) {
  const { player, lab } = host;
  const actions = [];
  let [sent, busy] = [-1, false];
  const line = host.appendChild(element("p", { className: "hint-line live", role: "status", hidden: !lab.hint && !lab.controls.length }));
  const say = () => (line.textContent = busy && actions.length && python.state !== "ready" ? tr("Python is starting…") : lab.hint);

  async function catchUp() {
    if (busy || sent === actions.length) return;
    [busy, sent, host.ariaBusy] = [true, actions.length, actions.length > 0];
    say();
    const now = (await python.ask({ place, origin, actions }).outputs).at(-1);
    busy = false;
    if (sent < actions.length) return catchUp(); // this picture is already out of date
    host.ariaBusy = false;
    say();
    if (now.kind !== "lab") return (line.textContent = now.message);
    if (!sent) return;
    now.controls.forEach((control, k) => follows[k](control));
    await showScene(player, now);
  }

  function act(action) {
    // Of several values in a row for one setting, Python needs only the last.
    if (actions.length > Math.max(sent, 0) && "index" in action && actions.at(-1).name === action.name) actions.pop();
    actions.push({ ...action, round: player.round });
    catchUp();
  }

  const follows = lab.controls.map((control) => {
    const [node, follow] = CONTROLS[control.kind](control, (more) => act({ name: control.name, ...more }));
    player.controls.appendChild(node).classList.add(`ab-${control.name}`);
    follow(control);
    return follow;
  });
  player.send = (edit) => act({ edit });
  // Python makes the lab while the hand is still on its way to a control.
  if (!line.hidden) for (const type of ["pointerenter", "focusin"]) host.addEventListener(type, catchUp);
  addEventListener("python", () => {
    say();
    if (python.state !== "failed") return;
    player.controls.replaceChildren();
    host.ariaBusy = false;
    if (player.scene) player.disconnect();
    player.send = undefined;
  });
  say();
}

// Each makes a control, and a function that shows its setting as that now is.
const CONTROLS = {
  menu({ label }, send) {
    const select = element("select", { ariaLabel: label, onchange: () => send({ index: select.selectedIndex }) });
    const follow = ({ options, index, disabled }) => {
      pool(select, "option", options.length).forEach((node, k) => set(node, { text: options[k] }));
      Object.assign(select, { selectedIndex: index, disabled });
    };
    return [element("label", {}, label, select), follow];
  },

  slider({ label, options }, send) {
    const [input, readout] = [element("input", { type: "range", ariaLabel: label, max: options.length - 1 }), element("output", {})];
    input.oninput = () => (readout.value = input.ariaValueText = options[input.value]);
    input.onchange = () => send({ index: input.valueAsNumber });
    const follow = ({ index, disabled }) => {
      if (!input.matches(":active")) Object.assign(input, { value: index, disabled }).oninput();
    };
    return [element("label", {}, label, input, readout), follow];
  },

  switch({ label, options }, send) {
    const group = element("span", { role: "group", ariaLabel: label || options.join(" / ") });
    const choose = (index) => group.pooled.forEach((node, k) => set(node, { "aria-pressed": k === index }));
    const follow = ({ options, index, disabled }) => {
      pool(group, "button", options.length).forEach((node, k) => {
        set(node, { type: "button", text: options[k], "aria-disabled": disabled });
        node.onclick = () => disabled || (choose(k), send({ index: k }));
      });
      choose(index);
    };
    return [group, follow];
  },

  // Not `disabled`, which would drop the keyboard's place. The lab ignores a press that is not due.
  button({ label, kind }, send) {
    const button = element("button", { type: "button", className: kind === "button" ? "" : "main", onclick: () => send({}) }, label);
    return [button, ({ disabled }) => (button.ariaDisabled = disabled)];
  },
};
CONTROLS["main button"] = CONTROLS.button;
