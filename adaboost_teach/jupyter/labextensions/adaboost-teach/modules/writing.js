// A double click opens a Markdown cell, but JupyterLab leaves the notebook in command mode. A learner
// who then types an answer would lose it, and its letters would cut and delete cells.

export function writeOnDoubleClick({ content: notebook }) {
  notebook.node.addEventListener("dblclick", (event) => {
    const { activeCell: cell } = notebook;
    const invitation = cell?.model.getMetadata("invitation");
    if (invitation === undefined || !event.composedPath().includes(cell.node)) return;
    notebook.mode = "edit";
    // The editor is shown in the next frame. What is typed then takes the invitation's place.
    requestAnimationFrame(() => {
      const { editor, model } = cell;
      editor.focus();
      if (model.sharedModel.source !== invitation) return;
      editor.setSelection({ start: editor.getPositionAt(0), end: editor.getPositionAt(invitation.length) });
    });
  });
}
