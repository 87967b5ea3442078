"""A visitor's kernel: it runs its page, and refuses widgets that the browser would create."""

import logging
import sys
import traceback
from typing import Any

import comm
from ipykernel.ipkernel import IPythonKernel
from ipykernel.kernelapp import IPKernelApp
from ipykernel.zmqshell import ZMQInteractiveShell
from traitlets import Type


class NoTracebackShell(ZMQInteractiveShell):
    """An `Output` widget would carry a traceback to the browser, so tracebacks go to the server's log."""

    def showtraceback(self, exc_tuple: Any = None, *_args: Any, **_kwargs: Any) -> None:
        traceback.print_exception(*(exc_tuple or sys.exc_info()), file=sys.__stderr__)
        print("That did not work. The server's log says why.")

    def showsyntaxerror(self, *_args: Any, **_kwargs: Any) -> None:
        self.showtraceback()


class NoTracebackKernel(IPythonKernel):
    shell_class = Type(NoTracebackShell)


def main() -> None:
    app = IPKernelApp.instance(capture_fd_output=False, kernel_class=NoTracebackKernel)
    app.initialize([*sys.argv[1:], "--HistoryManager.enabled=False"])
    import ipywidgets  # noqa: F401  Importing it registers the target that is removed next.

    comm.get_comm_manager().targets.pop("jupyter.widget", None)
    log = logging.getLogger("rules-explorer")
    log.addHandler(logging.StreamHandler(sys.__stderr__))
    log.propagate = False
    logging.getLogger("Comm").setLevel(logging.ERROR)  # Voilà closes a comm that has closed itself.
    sys.stderr = sys.__stderr__  # Warnings and the errors of threads name the host's files too.
    sys.setswitchinterval(0.0005)  # So that the board is on its way while the panels are still being written.
    app.start()
