// Where the learner is: the notebook in front, and in each lesson the top cell on the screen.
// It is kept as a workspace of its own, which `adaboost-teach lab` reads. JupyterLab's usual one
// will not do: that is set aside whenever yesterday's browser tab is still open.

const ID = "adaboost-place";

// The cell with this id, or with a heading that has this anchor.
const indexOf = (notebook, name) =>
  notebook.widgets.findIndex(
    ({ model }) => model.id === name || (model.type === "markdown" && anchors(model.sharedModel.source).includes(name)),
  );
const anchors = (text) => Array.from(text.matchAll(/^#+ (.*)/gm), ([, words]) => words.replaceAll(" ", "-"));

// The ids of the top cell on the screen, and of the selected one.
function placeIn(notebook) {
  const edge = notebook.node.getBoundingClientRect().top + 20;
  const top = notebook.widgets.find(({ node }) => node.getBoundingClientRect().bottom > edge);
  return [top?.model.id, notebook.activeCell?.model.id];
}

// Formulas and pictures go on growing for a moment. Keep a cell at the top, unless the reader moves.
async function hold(panel, number) {
  const ticket = (panel.holding = {});
  const letGo = () => (panel.holding = null);
  for (const type of ["wheel", "pointerdown", "keydown"]) panel.node.addEventListener(type, letGo, { once: true, capture: true });
  const cell = panel.content.widgets[number];
  for (let turn = 0; turn < 10 && panel.holding === ticket && !cell.isDisposed; ) {
    const { node } = cell;
    if (!cell.isPlaceholder()) turn++; // on a slow machine, JupyterLab takes many seconds to reach it
    if (node.isConnected) node.scrollIntoView();
    else panel.content.scrollToItem(number, "start").catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, 250));
  }
}

export class Places {
  constructor(app, tracker) {
    this.linked = new WeakSet();
    this.store = app.serviceManager.workspaces;
    this.found = this.store.fetch(ID).then(({ data }) => ({ cells: {}, ...data }), () => ({ cells: {} }));
    app.restored.then(() =>
      tracker.currentChanged.connect((_, panel) => panel && this.note((place) => (place.notebook = panel.context.path))),
    );
  }

  async note(change) {
    const data = await this.found;
    change(data);
    clearTimeout(this.waiting);
    // If the server has gone, JupyterLab says so itself.
    this.waiting = setTimeout(() => this.store.save(ID, { data, metadata: { id: ID } }).catch(() => {}), 300);
  }

  // A link to a section or a cell says where to go, and JupyterLab has no signal for it.
  giveWayToLinks(panel) {
    const setFragment = panel.setFragment.bind(panel);
    panel.setFragment = async (fragment) => {
      if (fragment) this.linked.add(panel);
      await panel.revealed;
      const target = indexOf(panel.content, decodeURIComponent(fragment).replace(/^#(cell-id=)?/, ""));
      if (target < 0) return setFragment(fragment);
      hold(panel, (panel.content.activeCellIndex = target));
    };
  }

  async keep(panel) {
    const notebook = panel.content;
    const { cells } = await this.found;
    const [top, active] = (cells[panel.context.path] ?? []).map((id) => indexOf(notebook, id));
    await panel.revealed;
    if (!this.linked.has(panel)) {
      if (active > 0) notebook.activeCellIndex = active;
      if (top > 0) await hold(panel, top);
    }
    if (panel.isDisposed) return;

    // Looked at by the clock too, since cells may still be being laid out when a scroll ends.
    let known = String(placeIn(notebook));
    const look = () => {
      if (!panel.isVisible) return;
      const now = placeIn(notebook);
      if (!now[0] || String(now) === known) return;
      known = String(now);
      this.note((place) => (place.cells[(place.notebook = panel.context.path)] = now));
    };
    const looking = setInterval(look, 400);
    for (const type of ["scrollend", "pointerup", "keyup"]) panel.node.addEventListener(type, look, true);
    panel.disposed.connect(() => clearInterval(looking));
  }
}
