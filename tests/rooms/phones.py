"""A host's page with its room, and guests who say what `guest.js` would and know only what they are sent."""

import json
from collections import defaultdict, deque
from itertools import count

from explorer.rooms.host.invite import hosting_of
from tests.panels.user import ByHand, User, fields_of, parsed

PANES = ("above", "top", "lead", "status", "tabs", "side", "actions", "reading")


class Waiting(ByHand):
    def close(self):
        self.waiting.clear()


class NoNetwork:
    is_served = False

    def __init__(self, code, listener, host, port):
        self.listener, self.due, self.alarms = listener, deque(), []
        self.phones, self.sockets, self.writes = {}, count(1), 0

    def open(self):
        return "http://127.0.0.1:1/"

    def close(self):
        pass

    def later(self, seconds, function):
        self.alarms.append(function) if seconds else self.due.append(function)

    def send(self, verb, sockets, text):
        self.writes += 1
        for socket in sockets:
            self.phones[socket].receive(text)

    def run(self):
        for _turn in range(100):
            if not self.due:
                return
            self.due.popleft()()
        raise AssertionError("The room keeps drawing.")


class Host(User):
    def __init__(self, start, invite=True, **options):
        super().__init__(start, **options)
        self._keys = count(1)
        if invite:
            self.press("Invite", "Close")

    @property
    def hosting(self):
        return hosting_of(self.page.match)

    @property
    def room(self):
        return self.hosting.room

    def post(self, widget, file=b"", **message):
        super().post(widget, file, **message)
        self.pass_on()

    def wait(self):
        super().wait()
        self.pass_on()

    def pass_on(self):
        self.relay = self.hosting._uplink if self.hosting else getattr(self, "relay", None)
        if self.relay:
            self.relay.run()

    def guest(self, name="", size="390x540"):
        phone = Phone(self, f"a key that is long enough {next(self._keys)}", size)
        if name:
            phone.press("Your name")
            phone.press("Done", name=name)
        return phone

    def desk(self, tab):
        self.send("invite")
        self.press(tab)

    def seat(self, *names):
        """A name, a bot's title or "This screen" for each seat."""
        self.desk("Seats")
        for seat, name in enumerate(names):
            (option,) = self.html("above").select_one(f"[name=seat{seat}]").find_all("option", string=name)
            self.enter(f"seat{seat}", option["value"])
        self.press("Close")


class Phone:
    def __init__(self, host, key, size="390x540"):
        self.host, self.key, self.size = host, key, size
        self.received, self.scenes, self.commands = [], [], []
        self.reload()

    def reload(self):
        self.shown, self._numbers, self._view = {}, defaultdict(lambda: count(1)), f"view{len(self.received)}"
        self._spots, self._order = {}, []
        self.connect()
        if not self.closed:
            self.say("board", do="room", arg=self.size)

    def connect(self):
        relay, self.closed = self.host.relay, ""
        self.socket = str(next(relay.sockets))
        relay.phones[self.socket] = self
        self.write({"key": self.key})

    def drop(self):
        self.host.relay.listener.left(self.socket)
        self.host.pass_on()

    def write(self, data):
        self.host.relay.listener.hear(self.socket, json.dumps(data))
        self.host._store()
        self.host.pass_on()

    def say(self, part, **message):
        number = next(self._numbers[part])
        self.last = {
            "part": part,
            "content": {"view": self._view, "number": number, "first": number, **message},
        }
        self.write(self.last)

    def receive(self, text):
        self.received.append(text)
        self.shown |= (message := json.loads(text))
        self.closed = message.get("closed", "")
        for answers in message.get("answers", {}).values():
            self.commands += answers.get(self._view, {}).get("commands", [])
        if scene := message.get("board"):
            self.scenes.append(scene)
            self._read_spots(scene)

    def _read_spots(self, scene):
        self._spots, order = {} if scene["fresh"] else self._spots, []
        for item in scene["spots"]:
            if isinstance(item, dict):
                self._spots[item["name"]] = self._spots.get(item["name"], {}) | item
            order += [item["name"]] if isinstance(item, dict) else self._order[item[0] : sum(item)]
        self._order = order

    @property
    def spots(self):
        return {name: self._spots[name] for name in self._order}

    @property
    def lit(self):
        return [name for name, spot in self.spots.items() if spot.get("lit")]

    def text(self, *parts):
        return " ".join(parsed(self.shown[part]).get_text() for part in parts or PANES)

    def find(self, selector):
        return [(part, each) for part in PANES for each in parsed(self.shown[part]).select(selector)]

    def use(self, part, control, value="", **typed):
        control = control if control.has_attr("data-do") else control.find_parent("form")
        fields = fields_of(control if control.name == "form" else control.find_parent("form")) | typed
        self.say(part, do=control["data-do"], arg=control["data-arg"], value=value, fields=fields)

    def has(self, label):
        found = self.find("button:not([disabled])")
        return [(part, each) for part, each in found if label in (each.get_text(), each.get("aria-label"))]

    def press(self, *labels, **typed):
        for label in labels:
            assert self.has(label), f"There is no button {label!r}: {self.text()}"
            self.use(*self.has(label)[0], **typed)

    def spot(self, name, how="spot"):
        holder = next((each for each, spot in self.spots.items() if name in (spot.get("holds") or ())), None)
        if holder:
            self.spot(holder)
        assert name in self.spots
        self.say("board", do=how, arg=name)

    def play(self, move):
        if not self.find("[data-do=play]"):
            self.press("Moves")
        for part, more in self.find("[data-do=unfold]"):
            self.use(part, more)
        self.use(*self.find(f'[data-do=play][data-arg="{move}"]')[0])

    def finish_work(self):
        self.host.hosting._screens._scheduler.finish()
        self.host.pass_on()
