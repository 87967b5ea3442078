import pytest

from tests.rooms.phones import NoNetwork, Waiting


@pytest.fixture
def no_network(monkeypatch):
    """Rooms get a relay that is only a list of messages, and guests' long work waits for the test."""
    monkeypatch.setattr("explorer.rooms.hosting.Uplink", NoNetwork)
    monkeypatch.setattr("explorer.rooms.screens.Background", Waiting)
    monkeypatch.setattr("explorer.rooms.host.invite.hostings", {})
