"""`rules-explorer rules`"""

from argparse import Namespace
from textwrap import fill

from engines.core.input.forms import one_of
from engines.core.language import _, speaking
from engines.core.rules import Rules
from explorer.commands.output import show, show_json
from explorer.commands.settings import named_game
from explorer.lessons.search import same_question, search_rules

BEST = 8


def run(args: Namespace) -> None:
    game = named_game(args)
    with speaking(one_of(args.language, game.languages, "language")):
        rules = search_rules(game, " ".join(args.words))[: BEST if args.words else None]
        if args.json:
            show_json(Rules(rules).records())
            return
        for rule in rules:
            source = f"ruling, {rule.provenance}" if rule.ruling else rule.provenance
            show(f"{rule.id}  {rule.title}  ({source})")
            if args.words and (asked := same_question(game, rule, " ".join(args.words))):
                show(f"    {_(asked.question)} {_(asked.answer)}")
            show(fill(rule.text, 100, initial_indent="    ", subsequent_indent="    "))
        if not rules:
            show("No rule fits those words.")
        if game.house_rules and not args.words:
            show("\nHouse rules that --house-rule NAME=VALUE can set:")
            for name, house in game.house_rules.items():
                printed = {None: "none", False: "no", True: "yes"} if house.is_switch() else {None: "none"}
                show(
                    f"    {name}  {_(house.title)}: {house.allowed()} (printed: {printed.get(house.printed, house.printed)})"
                )
