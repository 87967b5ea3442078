"""The `rules-explorer` command. Each subcommand imports what it needs, so that it starts at once."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module, metadata
from io import TextIOWrapper
from typing import cast

from engines import BadInput, IllegalMove

BENCHES = ("play", "answers", "study", "workers", "boards", "rooms", "pages", "site")


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 1 to 65535")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "rules-explorer", description="Learn a board game by playing with its rules."
    )
    parser.add_argument("--version", action="version", version=metadata.version("rules-explorer"))
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, summary: str, with_json: bool = True) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        if with_json:
            sub.add_argument("--json", action="store_true", help="print JSON")
        return sub

    serve = command("serve", "serve the pages, or notebooks of your own", with_json=False)
    lab = command("lab", "open the notebooks in JupyterLab", with_json=False)
    for sub, port in ((serve, 8866), (lab, 8888)):
        sub.add_argument("--port", type=_port, default=port)
        sub.add_argument("--no-browser", action="store_true", help="do not open a browser")
    lab.add_argument(
        "--dir", default="rules-explorer-notebooks", help="where your copies of the notebooks live"
    )
    lab.add_argument("--copy-only", action="store_true", help="copy the notebooks there, and stop")
    serve.add_argument("notebooks", nargs="*", metavar="NOTEBOOK", help="serve these in place of the games")
    serve.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    serve.add_argument(
        "--allow-host",
        action="append",
        default=[],
        metavar="NAME",
        help="answer to this name, besides localhost",
    )
    serve.add_argument("--base-url", default="/", help="the sub-path that a proxy serves the pages under")
    serve.add_argument("--public", action="store_true", help="preheat kernels and limit each visitor")
    serve.add_argument("--max-kernels", type=int, help="visitors at once (default: 30 when public)")
    serve.add_argument("--idle", type=int, help="seconds until an idle kernel is culled (900 when public)")
    serve.add_argument(
        "--budget", type=float, help="CPU seconds a visitor may spend in a burst (60 when public)"
    )
    serve.add_argument(
        "--embed-in", default="", metavar="ORIGINS", help="sites that may frame the pages, or *"
    )

    site = command("site", "write the pages as a folder that any static host can serve", with_json=False)
    site.add_argument("folder", metavar="DIR")
    site.add_argument(
        "--add",
        nargs="+",
        action="extend",
        default=[],
        metavar="FILE",
        help="lessons, studies, positions and editions to list on the front page",
    )

    rules = command("rules", "list a game's rules, or search them")
    rules.add_argument("game")
    rules.add_argument("words", nargs="*")
    rules.add_argument("--language", default="en")

    command("check", "check a study, position, edition, lesson or backup").add_argument(
        "file", help="a file, or a link"
    )
    replay = command("replay", "tell a study as a story, with rule ids")
    replay.add_argument("file", help="a file, or a link")
    replay.add_argument("--html", metavar="FILE", help="write one page that steps through its lines instead")

    review = command("review", "find a game's worst decisions, and how much was luck")
    review.add_argument("file", help="a study's file, or a link")
    review.add_argument("--seat", type=int, help="only this seat's decisions, from 0")
    review.add_argument("--seed", type=int, default=0)
    review.add_argument("--thorough", action="store_true", help="measure in four times as many worlds")
    review.add_argument("--plot", metavar="FILE", help="write the graph of the chances as SVG")
    review.add_argument("--out", metavar="FILE", help="write the study with the better lines as variations")

    simulate = command("simulate", "let bots play many games")
    simulate.add_argument("game", help="a game's name, or a position or study file to play on from")
    simulate.add_argument("--games", type=int, default=100)
    simulate.add_argument("--seed", type=int, default=0)
    simulate.add_argument("--workers", type=int, default=1)
    simulate.add_argument("--scheduler", metavar="ADDRESS", help="use this Dask scheduler")
    simulate.add_argument(
        "--bots",
        help="random (the default), greedy (the default with --compare), search or expert; or one per seat, with commas",
    )
    simulate.add_argument("--swap", action="store_true", help="move the bots round the table each game")
    simulate.add_argument("--players", type=int)
    simulate.add_argument(
        "--option", action="append", default=[], metavar="NAME=VALUE", help="as for game.new"
    )
    for sub in (rules, simulate):
        sub.add_argument("--edition", metavar="FILE", help="use the components of this edition file")
        sub.add_argument(
            "--ruling", action="append", default=[], metavar="NAME=SETTING", help="change a ruling's switch"
        )
        sub.add_argument(
            "--house-rule",
            action="append",
            default=[],
            metavar="NAME=VALUE",
            help="set a house rule; `rules GAME` lists them",
        )
    simulate.add_argument(
        "--compare", action="store_true", help="also play the printed game, and tell what differs"
    )
    simulate.add_argument("--csv", metavar="FILE", help="write a row per game and player")
    simulate.add_argument(
        "--plot", metavar="FILE", help="write the scores' histogram, or the differences, as SVG"
    )

    bench = command("bench", "measure speed and memory beside their references")
    bench.add_argument("--only", action="append", choices=BENCHES)
    bench.add_argument("--game", action="append")
    bench.add_argument("--seconds", type=float, default=0.5, help="CPU time per sample")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    args, rest = parser.parse_known_args(argv)
    if args.command == "rules" and not any(word.startswith("--") for word in rest):
        args.words += rest  # argparse loses the words that follow an option.
    elif args.command == "serve" and not any(word.startswith("-") for word in rest):
        args.notebooks += rest
    elif rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    cast(TextIOWrapper, sys.stdout).reconfigure(encoding="utf-8", errors="replace")
    try:
        import_module(f"explorer.commands.{args.command}").run(args)
        sys.stdout.flush()
    except (BadInput, IllegalMove) as error:
        print(f"rules-explorer: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
