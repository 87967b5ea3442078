"""A visitor's kernel: it runs its page, and lets the browser make no widgets of its own."""

import logging
import sys

import comm
from ipykernel.kernelapp import IPKernelApp


def main() -> None:
    app = IPKernelApp.instance(capture_fd_output=False)
    app.initialize([*sys.argv[1:], "--HistoryManager.enabled=False"])
    import ipywidgets  # noqa: F401  Importing it registers the target that is removed next.

    comm.get_comm_manager().targets.pop("jupyter.widget", None)
    log = logging.getLogger("rules-explorer")
    log.addHandler(logging.StreamHandler(sys.__stderr__))
    log.propagate = False
    sys.setswitchinterval(0.0005)  # So that the board is on its way while the panels are still being written.
    app.start()


if __name__ == "__main__":
    main()
