"""`rules-explorer bench`"""

from argparse import Namespace
from importlib import import_module

import engines
from engines import BadInput
from explorer.cli import BENCHES
from explorer.commands.output import show, show_json


def run(args: Namespace) -> None:
    if not 0 < args.seconds <= 60:
        raise BadInput(f"--seconds: {args.seconds} is not above 0 and at most 60.")
    games = [engines.load(name).id for name in args.game or engines.games()]
    figures = []
    for name in args.only or BENCHES:
        for figure in import_module(f"explorer.bench.{name}").measure(games, args.seconds):
            figures.append(figure.data())
            if not args.json:
                show(figure)
    if args.json:
        show_json(figures)
