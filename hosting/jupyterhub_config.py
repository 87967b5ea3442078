"""JupyterHub: each user gets JupyterLab, opened on their own copy of the notebooks.

Install Rules Explorer in the users' environment, and add these lines to the hub's configuration.
"""

c = get_config()  # noqa: F821  JupyterHub defines it.
c.Spawner.cmd = ["sh", "-c", 'rules-explorer lab --copy-only && exec jupyterhub-singleuser "$@"', "--"]
c.Spawner.default_url = "/lab/tree/rules-explorer-notebooks/gallery.ipynb"
