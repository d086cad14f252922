// The player as an anywidget, with its ipywidgets controls inside so that full screen keeps them.

// If a busy page takes over two seconds to load this module, anywidget still draws the widget but
// drops every message from Python for good. Hand those to ipywidgets' own handler, and catch up.
async function revive(model) {
  const real = await model.widget_manager.get_model(model.get("_id"));
  const nothing = { content: { data: {} } };
  await real._handle_comm_msg?.(nothing).catch(() => {
    real._handle_comm_msg = Object.getPrototypeOf(Object.getPrototypeOf(real))._handle_comm_msg.bind(real);
    real.comm.on_msg(real._handle_comm_msg);
    real.comm.send({ method: "request_state" });
  });
}

async function render({ model, el }) {
  // A message to the kernel costs the page more than a frame does. So while the user scrubs,
  // Python hears the round when they pause or let go. In play, it hears ten times a second.
  let waiting = null;
  const flush = () => {
    if (waiting === null) return;
    clearTimeout(waiting);
    waiting = null;
    model.set("round", player.round);
    model.save_changes();
  };
  const player = new Player(el, {
    send: (message) => model.send(message),
    report: () => {
      if (waiting !== null && player.root.dataset.playing === "true") return;
      clearTimeout(waiting);
      waiting = setTimeout(flush, 100);
    },
  });
  for (const type of ["pointerup", "click", "keyup", "change"]) player.root.addEventListener(type, flush);
  let loading = 0;
  const load = async () => {
    loading++;
    await player.load(model.get("_packed"), () => (waiting === null ? model.get("round") : player.round));
    loading--;
  };
  // A new scene and its round arrive together; the old scene must not move to that round first.
  const follow = () => queueMicrotask(() => loading || player.goTo(model.get("round")));
  model.on("change:_packed", load);
  model.on("change:round", follow);

  revive(model);
  const manager = model.widget_manager;
  const { kernel } = manager;
  const watch = (_, status) => /restarting|dead|terminating/.test(status) && gone();
  const gone = () => player.send && player.disconnect();
  kernel?.statusChanged.connect(watch);
  kernel?.disposed.connect(gone);
  const views = Object.entries(model.get("_inputs")).map(async ([name, reference]) => {
    const view = await manager.create_view(await manager.get_model(reference.replace("IPY_MODEL_", "")));
    view.el.classList.add(`ab-${name}`);
    return view;
  });
  const [controls] = await Promise.all([Promise.all(views), load()]);
  for (const view of controls) {
    player.controls.append(view.el);
    view.trigger("displayed");
  }

  return () => {
    clearTimeout(waiting);
    kernel?.statusChanged.disconnect(watch);
    kernel?.disposed.disconnect(gone);
    model.off("change:_packed", load);
    model.off("change:round", follow);
    for (const view of controls) view.remove();
    player.close();
  };
}

export default { render };
