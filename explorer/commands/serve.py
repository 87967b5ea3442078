"""`rules-explorer serve`"""

import re
from argparse import Namespace
from os.path import commonpath
from pathlib import Path
from typing import Any

from engines import BadInput
from engines.core.errors import quoted
from explorer.server.app import serve
from explorer.server.game_pages import game_pages
from explorer.server.settings import Settings
from explorer.server.user_notebooks import user_notebooks

LOOPBACK = ("localhost", "127.0.0.1", "::1")
PUBLIC = {"max_kernels": 30, "idle": 900, "budget": 60}


def run(args: Namespace) -> None:
    limits: dict[str, Any] = {
        name: (default if args.public else 0) if getattr(args, name) is None else getattr(args, name)
        for name, default in PUBLIC.items()
    }
    for name, value in limits.items():
        if not value >= 0:
            raise BadInput(f"--{name.replace('_', '-')}: {value} is below 0. Use 0 for no limit.")
    if not re.fullmatch(r"[\w/.@~-]*", args.base_url, re.ASCII):
        raise BadInput(f"--base-url: {quoted(args.base_url)} is not a path such as /rules/.")
    if not re.fullmatch(r"[\w*:/.,' -]*", args.embed_in, re.ASCII):
        raise BadInput(
            f"--embed-in: {quoted(args.embed_in)} is not a list of sites such as https://club.example."
        )
    base_url = "/".join(["", *filter(None, args.base_url.split("/")), ""])
    local_only = args.host in LOOPBACK and not args.public and base_url == "/"
    hosts = (*LOOPBACK, "[::1]", *map(str.lower, args.allow_host)) if local_only or args.allow_host else ()
    settings = Settings(
        args.host, args.port, base_url, args.public, embed_in=args.embed_in, hosts=hosts, **limits
    )
    if own := user_notebooks(args.notebooks):
        folder = Path(commonpath([path.parent for path in own.values()]))
        settings = settings._replace(folder=folder, pages=(), user_notebooks=own)
    with game_pages(settings) as settings:
        serve(settings, browser=not (args.no_browser or args.public))
