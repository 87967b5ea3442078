"""`rules-explorer replay`"""

from argparse import Namespace

from explorer.commands.output import show, show_json
from explorer.study import open_study
from explorer.study.files import write_atomically
from explorer.study.story import story, story_lines


def run(args: Namespace) -> None:
    study = open_study(args.file)
    if args.html:
        from explorer.boards.browser.export import export_html

        write_atomically(args.html, export_html(study))
    elif args.json:
        show_json(list(story(study)))
    else:
        for line in story_lines(study):
            show(line)
