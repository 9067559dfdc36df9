"""What a screen reader is told, over plain D-Bus: libatspi is tied to one bus for life."""

from contextlib import suppress
from typing import NamedTuple

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402
from waiting import PATIENCE  # noqa: E402

ROOT = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
ACCESSIBLE = "org.a11y.atspi.Accessible"
GET = ("org.freedesktop.DBus.Properties", "Get")
NAME = (*GET, GLib.Variant("(ss)", (ACCESSIBLE, "Name")))
DESCRIPTION = (*GET, GLib.Variant("(ss)", (ACCESSIBLE, "Description")))
ROLE = (ACCESSIBLE, "GetRole", None)
STATE = (ACCESSIBLE, "GetState", None)
CHILDREN = (ACCESSIBLE, "GetChildren", None)
STATES = {int(k): v.value_nick for k, v in Atspi.StateType.__enum_values__.items()}


class Node(NamedTuple):
    """An accessible object, as it was when the tree was walked."""

    role: str
    name: str
    depth: int
    ref: tuple[str, str]  # bus name, object path


def _connect(address):
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None
    )


def _name_states(low, high):
    return {name for bit, name in STATES.items() if (high << 32 | low) >> bit & 1}


class Accessibility:
    """Objects may vanish at any time, so a question to one that has gone is answered with None."""

    def __init__(self, session_address):
        self._roles = {}  # an object keeps its role for life
        self._bus = _connect(session_address)
        address = self.call(("org.a11y.Bus", "/org/a11y/bus"), "org.a11y.Bus.GetAddress")
        self._bus.close_sync(None)
        self._bus = _connect(address)
        self.call(ROOT, ACCESSIBLE + ".GetChildren")  # starts the registry

    def close(self):
        self._bus.close_sync(None)

    def call(self, ref, method, signature="", *args):
        """Call "interface.Method" and return its first result."""
        arguments = GLib.Variant(f"({signature})", args)
        return self._ask_all([ref], (*method.rsplit(".", 1), arguments))[0]

    def _ask_all(self, refs, question):
        """Ask all at once: a round trip for each would be far slower."""
        answers = {}

        def receive(bus, result, place):
            answer = None
            with suppress(GLib.Error):
                answer = bus.call_finish(result).get_child_value(0).unpack()
            answers[place] = answer

        for place, ref in enumerate(refs):
            self._bus.call(*ref, *question, None, 0, PATIENCE * 1000, None, receive, place)
        while len(answers) < len(refs):
            GLib.MainContext.default().iteration(True)
        return [answers[place] for place in range(len(refs))]

    def tree(self, cells=False):
        """Every object, depth first. The cells of tables are most of them, so they are optional."""
        names, children, level = {}, {}, [ROOT]
        while level:
            new = [ref for ref in level if ref not in self._roles]
            for ref, role in zip(new, self._ask_all(new, ROLE), strict=True):
                self._roles[ref] = role and Atspi.role_get_name(role)
            names.update(zip(level, self._ask_all(level, NAME), strict=True))
            level = [ref for ref in level if cells or self._roles[ref] != "table"]
            children.update(zip(level, self._ask_all(level, CHILDREN), strict=True))
            level = [child for ref in level for child in children[ref] or ()]

        def walk(ref, depth):
            if self._roles[ref] and names[ref] is not None:
                yield Node(self._roles[ref], names[ref], depth, ref)
                for child in children.get(ref) or ():
                    yield from walk(child, depth + 1)

        return list(walk(ROOT, 0))

    def descriptions(self, nodes):
        return [text or "" for text in self._ask_all([n.ref for n in nodes], DESCRIPTION)]

    def having_state(self, nodes, *wanted):
        """Those of the nodes that are in any of these states now."""
        states = self._ask_all([node.ref for node in nodes], STATE)
        pairs = zip(nodes, states, strict=True)
        return [node for node, bits in pairs if bits and _name_states(*bits) & set(wanted)]

    def label(self, node):
        """The name, or else that of what labels it."""
        if node.name:
            return node.name
        relations = self.call(node.ref, ACCESSIBLE + ".GetRelationSet") or ()
        labelled_by = Atspi.RelationType.LABELLED_BY
        labels = [ref for kind, refs in relations if kind == labelled_by for ref in refs]
        return "".join(filter(None, self._ask_all(labels, NAME)))

    def extents(self, node):
        """Its x, y, width and height in its window: all 0 until it is laid out."""
        return self.call(node.ref, "org.a11y.atspi.Component.GetExtents", "u", 1) or (0, 0, 0, 0)

    def activate(self, node):
        return self.call(node.ref, "org.a11y.atspi.Action.DoAction", "i", 0)
