// What the course adds to JupyterLab. `lab` holds the classes borrowed from JupyterLab itself.

import { hideAnswers } from "./answers.js";
import { Deck } from "./deck.js";
import { Places } from "./place.js";
import { offerToRun } from "./waking.js";
import { learnLanguage, translator } from "./words.js";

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
    const tr = (message) => translator(tracker.currentWidget)(message);
    app.commands.addCommand(START, {
      label: ({ toolbar }) => toolbar ?? tr("Start Deck (Slides)"),
      caption: () => tr("Show this notebook as slides, from the selected cell"),
      isEnabled: () => Boolean(tracker.currentWidget),
      execute: () => void new Deck(lab, app.shell, tracker.currentWidget),
    });
    palette?.addItem({ command: START, category: "Notebook Operations" });

    tracker.widgetAdded.connect(async (_, panel) => {
      await panel.context.ready;
      if (isLesson(panel)) hideAnswers(lab, panel); // at once, before anything is drawn
      await learnLanguage(panel);
      if (panel.isDisposed) return;
      const tr = translator(panel);
      panel.node.style.setProperty("--ab-predict", JSON.stringify(tr("Make your prediction, then click here to see the output.")));
      const slides = new lab.CommandToolbarButton({ commands: app.commands, id: START, args: { toolbar: tr("Slides") } });
      if (!panel.toolbar.insertAfter("cellType", "slides", slides)) panel.toolbar.addItem("slides", slides);
      if (!isLesson(panel)) return;
      panel.node.addEventListener("keydown", spareWidgets);
      offerToRun(lab, app.serviceManager.sessions, panel);
      places.keep(panel);
    });
  },
});
