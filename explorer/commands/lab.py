"""`rules-explorer lab`"""

import os
import shutil
import sys
from argparse import Namespace
from pathlib import Path

from jupyterlab.labapp import LabApp

from engines import BadInput
from engines.core.input.documents import MAX_BYTES
from explorer.server.settings import notebooks


def run(args: Namespace) -> None:
    """The notebooks are copied once, so that your changes to them are never overwritten."""
    folder = Path(args.dir).resolve()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for notebook in notebooks().glob("*.ipynb"):
            if not (folder / notebook.name).exists():
                shutil.copyfile(notebook, folder / notebook.name)
    except OSError as error:
        raise BadInput(f"--dir: {args.dir} cannot be written: {error.strerror}.") from None
    if args.copy_only:
        return
    flags = [
        f"--port={args.port}",
        f"--ServerApp.root_dir={folder}",
        "--LabApp.default_url=/lab/tree/gallery.ipynb",
    ]
    flags += ["--LabApp.news_url=None", "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    flags += ["--LabApp.extension_manager=readonly", "--allow-root"]
    if args.no_browser:
        flags.append("--no-browser")
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    flags.append(f"--ServerApp.tornado_settings={{'websocket_max_message_size': {2 * MAX_BYTES}}}")
    LabApp.launch_instance(flags)  # type: ignore[no-untyped-call]
