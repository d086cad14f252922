// Starts Pyodide with the package in it, and carries requests to kernel.py and its answers back.

const beside = (name) => new URL(name, location).href;

// The WebAssembly comes deflated. So it is a third of the size from any host, whatever type that
// gives it, and fits a private window's cache.
const download = fetch;
self.fetch = async (address, options) => {
  if (!String(address).endsWith(".wasm")) return download(address, options);
  const { body } = checked(await download(`${address}.deflated`));
  return new Response(body.pipeThrough(new DecompressionStream("deflate")), { headers: { "Content-Type": "application/wasm" } });
};

// Pyodide only logs a failure here, and would then wait for ever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch((error) => (fail(error), Promise.reject(error)));

function checked(response) {
  if (!response.ok) throw new Error(`${new URL(response.url).pathname.split("/").pop()}: HTTP ${response.status}`);
  return response;
}

function fail(error) {
  postMessage({ failed: String(error.message ?? error).trim().split("\n").pop() });
}

async function runtime() {
  const [{ loadPyodide }, module] = await Promise.all([import("./pyodide.js"), import("./pyodide.asm.js")]);
  const stdLibURL = beside(`python_stdlib.zip${location.search}`);
  return loadPyodide({ indexURL: beside("."), packageBaseUrl: beside("."), stdLibURL, createPyodideModule: module.default });
}

async function start() {
  const library = fetch(`library.zip${location.search}`).then((response) => checked(response).arrayBuffer());
  const [pyodide, zip] = await Promise.all([runtime(), library]);
  pyodide.unpackArchive(zip, "zip", { extractDir: pyodide.runPython("import site; site.getsitepackages()[0]") });
  const kernel = pyodide.runPython("from adaboost_teach.site.live.kernel import Kernel; Kernel()");
  pyodide.setStdin({ stdin: () => null }); // input() finds nothing to read
  onmessage = ({ data }) => {
    try {
      postMessage({ answer: kernel.ask(data) });
    } catch {
      postMessage({ crashed: true });
    }
  };
  postMessage({ ready: true });
}

start().catch(fail);
