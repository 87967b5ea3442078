// Runs a game's page on Pyodide, and carries its widgets' messages both ways.

import { loadPyodide } from "./pyodide/pyodide.mjs";

// ipywidgets imports IPython, and uses it only where there is a shell.
const NO_SHELL = `
import sys, types

for name in ("IPython", "IPython.core", "IPython.core.getipython", "IPython.core.interactiveshell", "IPython.display"):
    sys.modules[name] = module = types.ModuleType(name)
    for function in ("get_ipython", "display", "update_display", "clear_output"):
        setattr(module, function, lambda *args, **keys: None)
    module.InteractiveShell = object
`;

// Code is imported straight from its zip file. A package that has data files beside its code is unpacked.
const UNPACK = `
import io, lzma, pathlib, sys, zipfile

def unpack(archive, folder):
    stored = lzma.decompress(archive.to_bytes())
    pathlib.Path(folder + ".zip").write_bytes(stored)
    with zipfile.ZipFile(io.BytesIO(stored)) as files:
        names = [name for name in files.namelist() if name.startswith(("babel/", "engines/", "explorer/", "msgspec/"))]
        files.extractall(folder, names)
    sys.path[:0] = folder, folder + ".zip"

unpack
`;

const here = (name) => new URL(name, import.meta.url).href;
const progress = (share) => postMessage({ progress: share });

async function download(name) {
  const reply = await fetch(here(name));
  if (!reply.ok) throw new Error(`${name}: ${reply.status} ${reply.statusText}`);
  return reply.arrayBuffer();
}

function read(name) {
  const request = new XMLHttpRequest();
  request.open("GET", here(name), false);
  request.send();
  return request.responseText;
}

function post(text, buffers) {
  const copies = buffers.toJs();
  postMessage({ ...JSON.parse(text), buffers: copies.map((bytes) => new DataView(bytes.slice().buffer)) });
}

async function start(game) {
  const archives = Promise.all(["libraries.zip.xz", "explorer.zip.xz"].map(download));
  const pyodide = await loadPyodide({ indexURL: here("pyodide/"), stderr: (line) => console.error(line) });
  progress(0.5);
  const unpack = pyodide.runPython(UNPACK);
  for (const [n, archive] of (await archives).entries()) unpack(new Uint8Array(archive), `/packages${n}`);
  progress(0.65);
  pyodide.runPython(NO_SHELL);
  const kernel = pyodide.pyimport("explorer.site.kernel");
  progress(0.9);
  const { receive } = kernel;
  self.onmessage = ({ data: { id, content, buffers } }) => {
    const given = pyodide.toPy(buffers);
    receive(id, content, given);
    given.destroy();
  };
  postMessage({ root: kernel.start(game, post, read) });
}

self.onmessage = ({ data }) => start(data).catch((error) => postMessage({ failure: `${error}` }));
