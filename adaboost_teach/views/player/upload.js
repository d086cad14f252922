// The button of upload.py. It sends a file's name, and its bytes if they are within the limit.

function render({ model, el }) {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  const button = Object.assign(document.createElement("button"), {
    className: "jupyter-widgets jupyter-button widget-button",
    style: "width: auto",
    textContent: model.get("label"),
    onclick: () => input.click(),
  });
  input.onchange = async () => {
    const [file] = input.files;
    if (!file) return;
    const data = file.size <= model.get("most") && (await file.arrayBuffer().catch(() => null));
    model.send({ name: file.name }, undefined, data ? [data] : []);
    input.value = ""; // so that the same file can be chosen again once it is mended
  };
  el.append(button, input);
}

export default { render };
