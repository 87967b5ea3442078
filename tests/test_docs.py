"""The manual's files, links and generated page, and the two lists of dependencies."""

import re
import tomllib
from pathlib import Path

import pytest

from explorer.cli import main
from scripts import stand_ins

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def test_the_page_of_stand_ins_is_current():
    assert stand_ins.PAGE.read_text(encoding="utf-8") == stand_ins.text(), "run python scripts/stand_ins.py"


@pytest.mark.parametrize("page", ["files.md", "learning.md"])
def test_the_example_files_are_sound(page, tmp_path):
    examples = re.findall(r"```json\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL)
    assert examples
    for example in examples:
        (tmp_path / "example.json").write_text(example)
        assert main(["check", str(tmp_path / "example.json")]) == 0


def test_links_lead_somewhere():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
                assert anchor in [heading.lower().replace(" ", "-") for heading in headings], (
                    page.name,
                    anchor,
                )


def test_the_conda_environment_asks_for_what_the_package_does():
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert sorted(re.findall(r"- (\S+>=\S+)", (ROOT / "environment.yml").read_text())) == sorted(wanted)
