"""`rules-explorer review`"""

from argparse import Namespace

from engines.core.input.forms import inside
from engines.core.language import naming
from explorer.analysis import review
from explorer.analysis.coach.findings import all_findings
from explorer.analysis.coach.reviews import WORST
from explorer.boards.charts.chances import chances_chart
from explorer.boards.charts.still import chart_scene
from explorer.boards.svg import scene_svg
from explorer.commands.output import check_outputs, show, show_json
from explorer.study import save_study
from explorer.study.files import study_from, write_atomically
from explorer.study.links import read_file_or_link


def run(args: Namespace) -> None:
    name, data = read_file_or_link(args.file)
    with inside(name):
        study = study_from(data)
    check_outputs(args.plot, args.out)
    with naming(study.seats.names):
        found = review(study, args.seat, args.seed, thorough=args.thorough)
        if args.json:
            show_json(found.data())
        else:
            for title, told in all_findings(found, WORST).items():
                show(title)
                for text, rule, _node in told:
                    show(f"  {text} [{rule}]" if rule else f"  {text}")
        if args.plot:
            write_atomically(args.plot, scene_svg(chart_scene(chances_chart(found))))
        if args.out:
            found.annotate()
            save_study(study, args.out)
