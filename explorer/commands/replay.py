"""`rules-explorer replay`"""

from argparse import Namespace

from engines.core.input.forms import inside
from engines.core.upgrades import differences
from explorer.boards.browser.export import export_html
from explorer.commands.output import show, show_json
from explorer.study.corrections import correction_notes
from explorer.study.files import study_from, write_atomically
from explorer.study.links import read_file_or_link
from explorer.study.story import story, story_lines


def run(args: Namespace) -> None:
    name, data = read_file_or_link(args.file)
    with inside(name):
        study = study_from(data)
    notes = differences(study.game) + correction_notes(study.state_at(study.root), study.state)
    if args.html:
        write_atomically(args.html, export_html(study))
    elif args.json:
        start, *steps = story(study)
        show_json([start | {"notes": notes} if notes else start, *steps])
    else:
        title, *lines = story_lines(study)
        for line in (title, *(f"Note: {note}" for note in notes), *lines):
            show(line)
