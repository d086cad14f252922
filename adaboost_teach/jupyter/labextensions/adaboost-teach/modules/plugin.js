// What the course adds to JupyterLab. `lab` holds the classes borrowed from JupyterLab itself.

import { hideAnswers } from "./answers.js";
import { Deck } from "./deck.js";
import { Places } from "./place.js";
import { offerToRun } from "./waking.js";
import { learnLanguage, translator } from "./words.js";
import { writeOnDoubleClick } from "./writing.js";

const START = "adaboost-teach:start-deck";

const isLesson = ({ model }) => model.sharedModel.cells.some((cell) => cell.source.includes("adaboost_teach"));

// In a notebook, plain keys are commands: x cuts the cell. Inside a widget they are the widget's.
function spareWidgets(event) {
  const command = event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && event.key === "Enter");
  if (command || !event.target.closest(".jupyter-widgets")) return;
  event.stopPropagation();
  if (event.key === "Escape") event.target.closest(".jp-Cell").focus();
}

export const plugin = (lab) => ({
  id: "adaboost-teach:plugin",
  autoStart: true,
  requires: [lab.INotebookTracker],
  optional: [lab.ICommandPalette],
  activate(app, tracker, palette) {
    const places = new Places(app, tracker);
    // The tracker hears of a new notebook too late: a link has been followed by then.
    app.docRegistry.addWidgetExtension("Notebook", { createNew: (panel) => places.giveWayToLinks(panel) });
    const tr = (message, id) => translator(tracker.find((panel) => panel.id === id) ?? tracker.currentWidget)(message);
    app.commands.addCommand(START, {
      label: ({ id }) => (id ? tr("Slides", id) : tr("Start Deck (Slides)")),
      caption: ({ id }) => tr("Show this notebook as slides, from the selected cell", id),
      isEnabled: () => Boolean(tracker.currentWidget),
      execute: () => void new Deck(lab, app.shell, tracker.currentWidget),
    });
    palette?.addItem({ command: START, category: "Notebook Operations" });

    tracker.widgetAdded.connect(async (_, panel) => {
      const slides = new lab.CommandToolbarButton({ commands: app.commands, id: START, args: { id: panel.id } });
      if (!panel.toolbar.insertAfter("cellType", "slides", slides)) panel.toolbar.addItem("slides", slides);
      await panel.context.ready;
      if (panel.isDisposed) return;
      const lesson = isLesson(panel);
      if (lesson) hideAnswers(lab, panel); // at once, before anything is drawn
      await learnLanguage(panel);
      app.commands.notifyCommandChanged(START);
      if (!lesson || panel.isDisposed) return;
      const predict = tr("Make your prediction, then click here to see the output.", panel.id);
      panel.node.style.setProperty("--ab-predict", JSON.stringify(predict));
      panel.node.addEventListener("keydown", spareWidgets);
      writeOnDoubleClick(panel);
      offerToRun(lab, app.serviceManager.sessions, panel);
      places.keep(panel);
    });
  },
});
