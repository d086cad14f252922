// JupyterLab loads an extension as a Module Federation container: an object with `init` and `get`.
// Written out, it is short enough that the other files can stay plain modules, with no bundler.
// Their folder is not called "static", or browsers would be told to keep them for a year, upgrades or not.
{
  const here = document.currentScript.src;
  let shared;
  const borrow = async (name) => (await Object.values(shared[name])[0].get())();

  (window._JUPYTERLAB ??= {})["adaboost-teach"] = {
    init: (scope) => void (shared = scope),
    async get() {
      const sheets = ["lesson.css", "deck.css"].map((name) => new URL(name, here));
      document.head.append(...sheets.map((href) => Object.assign(document.createElement("link"), { rel: "stylesheet", href })));
      const names = ["@jupyterlab/apputils", "@jupyterlab/notebook", "@lumino/widgets"];
      const [{ plugin }, ...packages] = await Promise.all([import(new URL("plugin.js", here)), ...names.map(borrow)]);
      return () => plugin(Object.assign({}, ...packages));
    },
  };
}
