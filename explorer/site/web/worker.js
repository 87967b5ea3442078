// Runs a game's page on Pyodide, and carries its widgets' messages both ways.

// ipywidgets imports IPython, and uses it only where there is a shell.
const NO_SHELL = `
import sys, types

for name in ("IPython", "IPython.core", "IPython.core.getipython", "IPython.core.interactiveshell", "IPython.display"):
    sys.modules[name] = module = types.ModuleType(name)
    for function in ("get_ipython", "display", "update_display", "clear_output"):
        setattr(module, function, lambda *args, **keys: None)
    module.InteractiveShell = object
`;

// Only the search needs these, so they run when it first does. Collecting garbage would only slow the start.
const IN_NO_HURRY = `
import gc, sys
from importlib.machinery import PathFinder
from importlib.util import LazyLoader

class Later:
    def find_spec(name, path, target=None):
        if name in ("rapidfuzz", "snowballstemmer"):
            spec = PathFinder.find_spec(name)
            spec.loader = LazyLoader(spec.loader)
            return spec

gc.disable()
sys.meta_path.insert(0, Later)
sys.path.insert(0, "/packages")
`;

const NEWLINE = 10;
const here = (name) => new URL(name, import.meta.url).href;
const progress = (share) => postMessage({ progress: share });

const fail = (error) => postMessage({ failure: error.message ?? `${error}` });

// Gives what `load` makes of a file's address. Its error names the file.
async function named(name, load) {
  try {
    return await load(here(name));
  } catch (error) {
    throw new Error(`${name} did not load: ${error.message}`);
  }
}

async function sound(fetching) {
  const reply = await fetching;
  if (!reply.ok) throw new Error(`${reply.status} ${reply.statusText}`);
  return reply;
}

async function inflated(address) {
  const { body } = await sound(fetch(address));
  return new Response(body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

// Pyodide only logs a failure of this call, and then waits for ever. Before 1.21, nginx had no type for .wasm.
function watchWasm() {
  const { instantiate, instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (fetching, imports) => {
    const made = named("pyodide/pyodide.asm.wasm", async () => {
      const reply = await sound(fetching);
      const isTyped = reply.headers.get("Content-Type") === "application/wasm";
      return isTyped ? instantiateStreaming(reply, imports) : instantiate(await reply.arrayBuffer(), imports);
    });
    made.catch(fail);
    return made;
  };
}

// See `packed` in runtime.py.
function unpack({ FS }, pack) {
  let at = pack.indexOf(NEWLINE);
  const sizes = JSON.parse(new TextDecoder().decode(pack.subarray(0, at++)));
  for (const [name, size] of Object.entries(sizes)) {
    FS.mkdirTree(`/packages/${name.replace(/[^/]*$/, "")}`);
    FS.writeFile(`/packages/${name}`, pack.subarray(at, at + size));
    at += size;
  }
}

function read(name) {
  const request = new XMLHttpRequest();
  request.open("GET", here(name), false);
  request.send();
  if (request.status !== 200) throw new Error(`${name} did not load: ${request.status}`);
  return request.responseText;
}

function post(text, buffers) {
  const copies = buffers.toJs();
  postMessage({ ...JSON.parse(text), buffers: copies.map((bytes) => new DataView(bytes.slice().buffer)) });
}

async function start(game) {
  progress(0.2);
  const [library, ...packs] = ["stdlib.pack", "libraries.pack", "explorer.pack"].map((name) =>
    named(name, inflated),
  );
  const [{ loadPyodide }, { default: createPyodideModule }, lockFileContents] = await Promise.all([
    named("pyodide/pyodide.js", (address) => import(address)),
    named("pyodide/pyodide.asm.js", (address) => import(address)),
    named("pyodide/pyodide-lock.json", async (address) => (await sound(fetch(address))).json()),
  ]);
  watchWasm();
  const pyodide = await loadPyodide({
    indexURL: here("pyodide/"),
    createPyodideModule,
    lockFileContents,
    stdLibURL: URL.createObjectURL(new Blob([await library])),
    stderr: (line) => console.error(line),
  });
  progress(0.5);
  for (const pack of await Promise.all(packs)) unpack(pyodide, new Uint8Array(pack));
  progress(0.65);
  pyodide.runPython(NO_SHELL + IN_NO_HURRY);
  const kernel = pyodide.pyimport("explorer.site.kernel");
  progress(0.9);
  const { receive } = kernel;
  self.onmessage = ({ data: { id, content, buffers } }) => {
    const given = pyodide.toPy(buffers);
    receive(id, content, given);
    given.destroy();
  };
  postMessage({ root: kernel.start(game, post, read) });
  pyodide.runPython("gc.freeze(); gc.enable()");
}

self.onmessage = ({ data }) => start(data).catch(fail);
