// node compile.mjs PYODIDE SOURCE ARCHIVE: zips a folder, with Pyodide's bytecode in place of its Python.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, source, archive] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
// Without the columns of each instruction, bytecode is a good deal smaller.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/source", source);
// A game and its puzzles are found by the names of their source files, which stay but are empty.
pyodide.runPython(`
import py_compile, warnings
from importlib.util import cache_from_source
from pathlib import Path
from zipfile import ZipFile, ZipInfo

warnings.simplefilter("ignore")
unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
with ZipFile("/archive.zip", "w") as archive:
    for path in sorted(path for path in Path("/source").rglob("*") if path.is_file()):
        name = str(path.relative_to("/source"))
        if path.suffix == ".py":
            if found_by_name := path.name in ("game.py", "puzzles.py"):
                archive.writestr(ZipInfo(name), "")
            path = Path(py_compile.compile(path, "/one.pyc", name, True, 2, unchecked))
            name = cache_from_source(name) if found_by_name else name + "c"
        archive.writestr(ZipInfo(name), path.read_bytes())
`);
writeFileSync(archive, pyodide.FS.readFile("/archive.zip"));
