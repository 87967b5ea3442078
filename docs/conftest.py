import pytest

from engines.core import catalogue


@pytest.fixture(autouse=True)
def own_games_are_forgotten(monkeypatch):
    monkeypatch.setattr(catalogue, "_registered", dict(catalogue._registered))
