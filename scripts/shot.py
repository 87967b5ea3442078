"""Photograph a page: `python scripts/shot.py junk-orbit out.png --width 390 cargo:0:3 "press=Score"`.

Each step clicks a spot of the board, or is press=LABEL, hover=SPOT, move=TEXT or file=PATH.
"""

from argparse import ArgumentParser
from pathlib import Path

from playwright.sync_api import sync_playwright

from explorer.bench.visitor import Visitor, launch, serving


def take(visitor: Visitor, step: str) -> None:
    verb, _equals, what = step.partition("=")
    if verb == "press":
        visitor.press(what)
    elif verb == "hover":
        visitor.spot(what).hover()
    elif verb == "move":
        visitor.type_move(what)
    elif verb == "file":
        visitor.upload(Path(what))
    else:
        visitor.click(step)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("page", help='such as "cryo" or "cryo#learn"; "" is the gallery')
    parser.add_argument("picture")
    parser.add_argument("steps", nargs="*")
    parser.add_argument("--width", type=int, default=1366)
    args = parser.parse_intermixed_args()
    with serving() as server, sync_playwright() as playwright:
        visitor = Visitor(launch(playwright).new_page(viewport={"width": args.width, "height": 768}))
        try:
            visitor.visit(server.url + args.page) if args.page else visitor.page.goto(server.url)
            for step in args.steps:
                take(visitor, step)
        finally:
            visitor.page.wait_for_timeout(300)
            visitor.page.screenshot(path=args.picture, full_page=True)
            print("\n".join(visitor.errors) or "No console errors.")


if __name__ == "__main__":
    main()
