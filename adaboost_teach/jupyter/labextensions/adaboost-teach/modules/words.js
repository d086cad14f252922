// What we add to a notebook is in that notebook's language, whatever JupyterLab's own is.

const translators = new WeakMap();

export const translator = (panel) => translators.get(panel) ?? ((message) => message);

// zh.json and its like are made from the package's catalogue.
export async function learnLanguage(panel) {
  const code = panel.model.getMetadata("adaboost_teach")?.language;
  if (!/^[a-z]{2}$/.test(code) || code === "en") return;
  const words = await fetch(new URL(`${code}.json`, import.meta.url)).then((reply) => reply.json()).catch(() => ({}));
  translators.set(panel, (message) => words[message] || message);
  panel.node.lang = code; // by which the browser chooses its fonts
}
