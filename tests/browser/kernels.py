"""Finding a page's kernel, and a server's."""

import psutil


def kernel_id(visitor):
    return visitor.page.evaluate(
        "JSON.parse(document.getElementById('jupyter-config-data').textContent).kernelId"
    )


def kernels(server):
    return psutil.Process(server.process.pid).children(recursive=True)
