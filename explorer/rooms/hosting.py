"""Opening a match's room, and the link by which guests come in."""

from ipaddress import ip_address
from urllib.parse import urljoin, urlsplit

from engines.core.language import _
from explorer.play.changes import one_change
from explorer.rooms.room import OpenRoom
from explorer.rooms.screens import Screens
from explorer.rooms.uplink import Uplink


def is_loopback(url: str) -> bool:
    name = urlsplit(url).hostname or ""
    try:
        return ip_address(name).is_loopback or ip_address(name).is_unspecified
    except ValueError:
        return name == "localhost" or name.endswith(".localhost")


class Hosting:
    """A room that guests can reach. `page` is the address of the host's own page, if a server of ours serves it."""

    def __init__(self, room: OpenRoom, host: str | None = None, port: int = 0, page: str = "") -> None:
        self.room, self.listens_on = room, (host, port)
        self._screens = Screens(room)
        self._uplink = self._screens.carrier = Uplink(room.code, self._screens, host, port)
        address = self._uplink.open()
        # The host's own address knows of a proxy, but a host at the server itself has only typed "localhost".
        by_page = page and self._uplink.is_served and (not is_loopback(page) or is_loopback(address))
        base = urljoin(page, ".") if by_page else address
        self.join_at, self.url = f"{base}room/", f"{base}room/{room.code}"
        with one_change():
            self._screens.begin(self._uplink)

    def close(self, for_good: bool = True) -> None:
        self._screens.close(for_good)

    def host_drew(self) -> None:
        self._screens.room_changed()

    def wait_until_closed(self) -> None:
        self._uplink.wait_until_closed()

    @property
    def advice(self) -> str:
        """What to do if phones may not reach the link."""
        if is_loopback(self.url):
            how = (
                "rules-explorer serve --host 0.0.0.0"
                if self._uplink.is_served
                else 'Room(match, host="0.0.0.0")'
            )
            return _("Only this computer can open this link. To let phones in, start again with: {0}").format(
                how
            )
        name = urlsplit(self.url).hostname or ""
        if name.replace(".", "").isdecimal() and ip_address(name).is_private:
            return _(
                "Phones must be on the same network. If they get no answer, allow this port in the firewall, or use a phone's hotspot."
            )
        return ""
