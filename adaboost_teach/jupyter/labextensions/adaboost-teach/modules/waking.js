// A notebook outlives its kernel. So that it does not pretend otherwise, a lesson that Python has
// not run shows no run numbers, has stills in place of its widgets, and offers to run itself.

import { translator } from "./words.js";

const WIDGET = "application/vnd.jupyter.widget-view+json";

export const hasWidget = (cell) => Boolean(cell.model.outputs?.toJSON().some(({ data }) => data?.[WIDGET]));

const codeCells = (panel) => panel.content.widgets.filter((cell) => cell.model.type === "code");

// Every lesson's first cell holds its imports.
export function isAwake(panel) {
  const first = codeCells(panel)[0]?.model;
  return !first || first.executionCount !== null || first.executionState === "running";
}

// Unlike Run All, this leaves the reader where they are.
export async function run({ NotebookActions }, panel, cells = codeCells(panel)) {
  await panel.sessionContext.ready;
  return NotebookActions.runCells(panel.content, cells, panel.sessionContext);
}

function forget(panel, widgetsToo) {
  const { dirty } = panel.model;
  for (const { model } of codeCells(panel)) {
    if (model.executionCount === null) continue;
    model.executionCount = null;
    if (hasWidget({ model }) && !widgetsToo) continue;
    const outputs = structuredClone(model.outputs.toJSON());
    for (const output of outputs) {
      delete output.data?.[WIDGET];
      output.execution_count &&= null;
    }
    model.outputs.fromJSON(outputs);
  }
  panel.model.dirty = dirty; // nothing of the learner's has changed
}

async function hasRunNothing(sessionContext) {
  await sessionContext.ready;
  const reply = await sessionContext.session?.kernel?.requestExecute({ code: "", silent: true }).done;
  return !reply?.content.execution_count;
}

export async function offerToRun(lab, sessions, panel) {
  const banner = new lab.Widget();
  banner.addClass("ab-banner");
  const tr = translator(panel);
  banner.node.innerHTML = "<span></span><button></button>";
  banner.node.firstChild.textContent = tr("Python has not run this notebook yet, so its pictures are stills and it cannot check answers.");
  banner.node.lastChild.textContent = tr("Bring it alive");
  banner.node.lastChild.onclick = () => run(lab, panel);
  const update = () => {
    if (banner.isHidden === isAwake(panel)) return;
    banner.setHidden(isAwake(panel));
    panel.fit();
  };
  lab.BoxLayout.setStretch(banner, 0);
  panel.layout.insertWidget(panel.layout.widgets.indexOf(panel.content), banner);

  // After a restart the widgets stay: they still play, and say that their controls need a run.
  const { sessionContext } = panel;
  const restarted = () => (forget(panel, false), update());
  sessionContext.statusChanged.connect((_, status) => (status.endsWith("restarting") ? restarted() : update()), panel);
  sessionContext.kernelChanged.connect((_, { oldValue }) => oldValue && restarted(), panel);

  const hasKernel = [...sessions.running()].some(({ path }) => path === panel.context.path);
  if (!hasKernel || (await hasRunNothing(sessionContext).catch(() => false))) forget(panel, true);
  if (!panel.isDisposed) update();
}
