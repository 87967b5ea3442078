import pytest

import engines
from engines.core import catalogue
from tests.toy.games import Bluff, Nim, Pig, TicTacToe


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setattr(catalogue, "_registered", {})
    for game in (Nim, Pig, TicTacToe, Bluff):
        engines.register(game)
