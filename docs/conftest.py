import pytest

from engines.core import catalogue, house_rules


@pytest.fixture(autouse=True)
def own_games_are_forgotten(monkeypatch):
    monkeypatch.setattr(catalogue, "_registered", dict(catalogue._registered))
    yield
    house_rules.registered.clear()
