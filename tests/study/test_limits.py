"""The limits of docs/files.md: what is below them opens, and what is beyond them is refused cheaply."""

import subprocess
import sys

import pytest

from explorer.study import Study, open_study, save_study
from explorer.study.files import study_data, study_from
from tests.examples import KEPLER, branched, kepler

CAPPED = """
import base64, resource, zlib
from engines import BadInput
from engines.core.input.documents import parse_document
from explorer.study import Study, from_link
from explorer.study.files import study_from

def inflating():
    packer = zlib.compressobj()
    first, more = (packer.compress(b" " * 10**7) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    return "#open=" + base64.urlsafe_b64encode(first + more * 200).decode()

def study(text):
    return study_from(parse_document(text))

resource.setrlimit(resource.RLIMIT_AS, (400 * 2**20,) * 2)
try:
    {}
except BadInput as error:
    print(error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the memory cap is Linux's")
@pytest.mark.parametrize(
    ("attempt", "refusal"),
    [
        ("from_link(inflating())", "larger than the limit of 16 MB"),
        ("study(b' ' * 17_000_000)", "larger than the limit of 16 MB"),
        ("study(b'[' * 400_000)", "nested deeper than the limit of 40"),
        ("study(b'[' * 15_000_000)", "limit of 500,000 lists"),
        ("study(b'[' + b'{},' * 5_000_000 + b'{}]')", "limit of 500,000 lists"),
        ("study(b'[' + b'\"ab\",' * 3_000_000 + b'0]')", "limit of 1,000,000 texts"),
        ("study(b'[' + b'9' * 1_000_000 + b']')", "number too long"),
        ("study_from({'game': 'cryo', 'moves': ['recall'] * 100_001})", "limit of 100,000"),
        ("study_from({'game': 'cryo', 'moves': [{'edit': {}}] * 10_001})", "limit of 10,000 edits"),
        (
            "study(b'{\"game\": \"cryo\", \"players\": [' + b'1000,' * 3_000_000 + b'0]}')",
            "limit of 2,000,000 values",
        ),
    ],
)
def test_what_is_beyond_a_limit_is_refused_under_a_memory_cap(attempt, refusal):
    result = subprocess.run([sys.executable, "-c", CAPPED.format(attempt)], capture_output=True, text=True)
    assert refusal in result.stdout, result.stderr


def test_5_megabytes_50000_nodes_and_a_line_10000_deep_open_and_save(tmp_path):
    lap = [{"edit": KEPLER}, "launch 4 tharsis", "stop tharsis", "move nyc"]
    line = Study(kepler())
    line.play("launch 4 tharsis", "stop copernicus")
    while line.node.depth <= 16:
        line.play(line.state.moves()[0])
    aside = [{"move": node.text, "comment": "x" * 100} for node in line.mainline()[1:]]
    variations = [{"after": 4 * number + 2, "moves": aside} for number in range(2500)]
    study = study_from(study_data(branched()) | {"moves": lap * 2500, "variations": variations})
    save_study(study, tmp_path / "large.json")
    again = open_study(tmp_path / "large.json")
    assert (tmp_path / "large.json").stat().st_size > 5_000_000
    assert (len(again.nodes), len(again.mainline())) == (50_001, 10_000)
    assert not any(node.error for node in again.nodes.values())
