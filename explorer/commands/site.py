"""`rules-explorer site`"""

from argparse import Namespace
from pathlib import Path

from explorer.commands.output import show
from explorer.site.build import build


def run(args: Namespace) -> None:
    build(Path(args.folder), [Path(name) for name in args.add], show)
    show(f"The site is in {args.folder}. To try it: python -m http.server --directory {args.folder}")
