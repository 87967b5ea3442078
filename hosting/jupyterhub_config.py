"""JupyterHub: each user gets JupyterLab, opened on their own copy of the notebooks.

Install Rules Explorer in the users' environment, and add these lines to the hub's configuration.
"""

c = get_config()  # noqa: F821  JupyterHub defines it.
# The hub tells each user's server its Spawner.notebook_dir, which may start with "~".
COPY = 'd="${JUPYTERHUB_ROOT_DIR:-.}"; case "$d" in "~"*) d="$HOME${d#?}";; esac; rules-explorer lab --copy-only --dir "$d/rules-explorer-notebooks"'
c.Spawner.cmd = ["sh", "-c", f'{COPY} && exec jupyterhub-singleuser "$@"', "--"]
c.Spawner.default_url = "/lab/tree/rules-explorer-notebooks/gallery.ipynb"
