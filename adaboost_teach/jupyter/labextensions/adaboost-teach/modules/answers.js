// The output that answers a prediction stays out of sight, even after Run All, until it is asked
// for: by a click, by unfolding the prose that goes with it, or by running that cell on its own.

export const isAnswer = (cell) => Boolean(cell?.model.getMetadata("tags")?.includes("answer"));

export function hideAnswers({ NotebookActions }, panel) {
  const notebook = panel.content;
  for (const cell of notebook.widgets.filter(isAnswer)) cell.addClass("ab-hidden-answer");

  function reveal({ target }) {
    const cells = notebook.widgets;
    let k = cells.findIndex((cell) => cell.node.contains(target));
    if (!isAnswer(cells[k])) return;
    while (isAnswer(cells[k - 1])) k--;
    for (; isAnswer(cells[k]); k++) {
      cells[k].removeClass("ab-hidden-answer");
      cells[k].node.querySelector(".jp-RenderedMarkdown > details")?.setAttribute("open", "");
    }
  }
  notebook.node.addEventListener("click", (event) => event.target.matches(".jp-Cell-outputWrapper") && reveal(event));
  notebook.node.addEventListener("toggle", (event) => event.target.open && reveal(event), true);

  let batch = [];
  NotebookActions.executionScheduled.connect((_, { notebook: which, cell }) => {
    if (which !== notebook || batch.push(cell) > 1) return;
    setTimeout(() => {
      if (batch.length === 1) cell.removeClass("ab-hidden-answer");
      batch = [];
    });
  }, panel);
}
