"""Nonet's window as a user meets it: real keys in, what a screen reader is told out."""

import os
import re
import signal
import time
import unittest
from contextlib import suppress
from pathlib import Path

from desktop import ACCESSIBLE, Desktop, GLib, until

NONET = os.environ.get("NONET", "nonet")
INHERITED = ("ASAN_OPTIONS", "LSAN_OPTIONS", "UBSAN_OPTIONS", "G_SLICE", "XDG_DATA_DIRS")
PUZZLE = "86...4..9.9.6.75....3.......28.7..5.....5.....5..2.64.......3....68.9.2.4..7...96"
DIALOG_ROLES = ("dialog", "alert")
PATIENCE = int(
    os.environ.get("NONET_PATIENCE", "30")
)  # seconds; only a failure ever waits this long


def index(cell):
    """r4c7 as a number from 0 to 80."""
    return (int(cell[1]) - 1) * 9 + int(cell[3]) - 1


def name_of(number):
    return f"r{number // 9 + 1}c{number % 9 + 1}"


def rows(line):
    return "".join(line[i : i + 9] + "\n" for i in range(0, 81, 9))


def leaks_only_selections(report):
    """On X11, GTK 4.8 leaks a stream of 176 bytes and its 8 parts for each paste or drop."""
    direct = re.findall(r"Direct leak of (\d+) byte\(s\) in (\d+) object", report)
    streams = sum(int(count) for size, count in direct if int(size) == 176 * int(count))
    return f"leaked in {9 * streams} allocation" in report


class WindowTest(unittest.TestCase):
    """Each case has a desktop of its own, and fails if Nonet warns, leaks or crashes."""

    maxDiff = None
    environment = {}
    portals = False
    used_gtk_dialog = False

    def setUp(self):
        env = {key: os.environ[key] for key in INHERITED if key in os.environ}
        self.desktop = self.enterContext(
            Desktop(env={**env, **self.environment}, portals=self.portals)
        )
        self.home = self.desktop.home
        self.drafts = self.home / ".local/share/nonet/drafts"
        self.addCleanup(self.stop)
        # GTK 4.8 leaks a date each time that it prunes the recent files by age.
        (system := self.desktop.dir / "etc/gtk-4.0").mkdir(parents=True)
        (system / "settings.ini").write_text("[Settings]\ngtk-recent-files-max-age=-1\n")
        self.desktop.env["XDG_CONFIG_DIRS"] = str(system.parent)

    # Starting and stopping.

    def start(self, *files, title="Nonet"):
        """Start Nonet, and wait for the window of the last file, or for the one with this title."""
        self.desktop.launch([NONET, *map(str, files)])
        self.wait_window(re.escape(Path(files[-1]).name) if files and title == "Nonet" else title)

    def start_with(self, text, name="puzzle.sdk"):
        path = self.write(name, text)
        self.start(path)
        return path

    def stop(self):
        """End Nonet as a logout would."""
        if app := getattr(self.desktop, "app", None):
            if app.poll() is None:
                app.terminate()
            if app.wait(PATIENCE) != -signal.SIGKILL:
                self.wait_for_exit()

    def wait_for_exit(self):
        status, log = self.desktop.app.wait(PATIENCE), self.desktop.log()

        # GTK 4.8's own leaks have no frame that a suppression could name. Those of its file
        # chooser and print dialog have no steady shape either, so such cases forgive every leak.
        _, leaked, report = log.rpartition("LeakSanitizer: detected memory leaks")
        other_fault = re.search("ERROR: AddressSanitizer|runtime error", log)
        forgiven = self.used_gtk_dialog or leaks_only_selections(report)
        if not (status == 1 and leaked and forgiven and not other_fault):
            self.assertEqual(status, 0, log)

    def write(self, name, text):
        (path := self.home / name).write_text(text)
        return path

    # Doing.

    def keys(self, *keys):
        self.desktop.keys(*keys)

    def type(self, text):
        self.desktop.type(text)

    def paste(self, text):
        self.desktop.set_clipboard(text)
        self.keys("ctrl+v")

    def go_to(self, cell):
        number = index(cell)
        self.keys("ctrl+Home", *["Down"] * (number // 9), *["Right"] * (number % 9))
        self.expect(self.focus, cell)

    def extents(self, node):
        return self.desktop.call(node.ref, "org.a11y.atspi.Component.GetExtents", "u", 1)

    def centre(self, node):
        x, y, width, height = self.extents(node)
        return x + width // 2, y + height // 2

    def click(self, node):
        window = self.desktop.run("xdotool", "getactivewindow").strip()
        x, y = self.centre(node)
        self.desktop.run("xdotool", "mousemove", "--window", window, str(x), str(y), "click", "1")

    def press(self, label):
        """Activate a button, in the window or in a dialog, and return it."""

        # A dialog holds its buttons twice, side by side and stacked, and lays out only one set.
        def probe():
            nodes = reversed(self.desktop.tree())
            named = (n for n in nodes if re.fullmatch(rf"(.*_.* )?{re.escape(label)}", n.name))
            buttons = [n for n in named if n.role.endswith("button")]
            with suppress(GLib.Error):
                return next((n for n in buttons if all(self.extents(n)[2:])), None)

        node = until(probe, f"button {label!r}", PATIENCE)
        self.desktop.call(node.ref, "org.a11y.atspi.Action.DoAction", "i", 0)
        return node

    def answer(self, label):
        """Press a dialog's button, and wait for the dialog to go."""
        self.find(role=DIALOG_ROLES)
        ref = self.press(label).ref
        self.expect(lambda: any(node.ref == ref for node in self.desktop.tree()), False)

    def menu(self, *mnemonics, main=False):
        """Pick from the puzzle menu, or the main one, by the underlined letters."""
        self.keys("F10" if main else "shift+F10")
        self.find(role="menu item")
        for letter in mnemonics:
            time.sleep(0.3)  # the menu slides in
            self.keys(letter)

    def choose(self, path, title):
        """Answer the file chooser that is opening. Typed paths fall foul of its autocompletion."""
        self.used_gtk_dialog = True
        self.desktop.set_clipboard(str(path))
        self.desktop.wait_window(title, PATIENCE)

        def entered():
            self.keys(*["ctrl+l"] * title.startswith("Open"), "ctrl+a", "ctrl+v")
            time.sleep(0.5)
            return str(path) in map(self.focused_text, self.desktop.tree())

        until(entered, "path in the chooser", PATIENCE)
        self.keys("Return")

    def focused_text(self, node):
        with suppress(GLib.Error):
            if "editable" in node.states or node.role in ("text", "entry"):
                return self.desktop.call(node.ref, "org.a11y.atspi.Text.GetText", "ii", 0, 4096)

    def open(self, path):
        self.keys("ctrl+o")
        self.choose(path, "Open Puzzle")

    def save_as(self, path, key="ctrl+shift+s"):
        self.keys(key)
        self.choose(path, "Save Puzzle As")
        self.wait_window(f"^{re.escape(Path(path).name)}$")

    # Looking.

    def expect(self, probe, wanted):
        """Wait until probe() gives what is wanted."""
        with suppress(TimeoutError):
            until(lambda: probe() == wanted, timeout=PATIENCE)
            return
        self.assertEqual(probe(), wanted, self.desktop.log())

    def wait_window(self, title):
        """Wait for the window to have the keyboard, and look at its grid from now on."""
        self.desktop.wait_window(title, PATIENCE)

        def find_cells():
            shown, cells = self.title(), []
            for node in self.desktop.tree():
                if node.depth == 2:
                    inside = node.name == shown
                elif node.role == "table cell" and inside and re.search(r"\d\D+\d$", node.name):
                    cells.append(node)
            return cells[-81:] if len(cells) >= 81 else None

        self._cells = until(find_cells, "grid", PATIENCE)

    def title(self):
        return self.desktop.run("xdotool", "getactivewindow", "getwindowname", check=False).strip()

    def titles(self):
        return sorted(node.name for node in self.desktop.tree() if node.depth == 2)

    def find(self, pattern="", role=""):
        """Wait for a node whose name matches the pattern and whose role ends with the one given."""

        def probe():
            nodes = reversed(self.desktop.tree())  # dialogs come last
            return next(
                (n for n in nodes if n.role.endswith(role) and re.search(pattern, n.name)), None
            )

        try:
            return until(probe, timeout=PATIENCE)
        except TimeoutError:
            names = [(n.role, n.name) for n in self.desktop.tree() if n.role != "table cell"]
            self.fail(f"no {role} matches {pattern!r} in {names}\n{self.desktop.log()}")

    def shows(self, pattern, role=""):
        return any(
            n.role.endswith(role) and re.search(pattern, n.name) for n in self.desktop.tree()
        )

    def cell(self, cell):
        return self._cells[index(cell)]

    def describe(self, cell):
        get = "org.freedesktop.DBus.Properties.Get"
        return self.desktop.call(self.cell(cell).ref, get, "ss", ACCESSIBLE, "Description")

    def expect_cell(self, cell, description):
        self.expect(lambda: self.describe(cell), description)

    def cells_saying(self, words):
        return [name_of(i) for i in range(81) if words in self.describe(name_of(i))]

    def cells_in_state(self, *states):
        return [
            name_of(i)
            for i, node in enumerate(self._cells)
            if self.desktop.states(node.ref) & set(states)
        ]

    def invalid(self):
        return self.cells_in_state("invalid", "invalid-entry")

    def focus(self):
        return " ".join(self.cells_in_state("focused"))

    def _digits(self, word):
        found = (re.match(rf"{word} (\d)", self.describe(name_of(i))) for i in range(81))
        return "".join(match[1] if match else "." for match in found)

    def clues(self):
        return self._digits("Clue")

    def entries(self):
        return self._digits("Entry")

    def expect_mode(self, mode):
        def pressed():
            nodes = self.desktop.tree()
            on = [n.name for n in nodes if n.states & {"pressed", "checked"}]
            return [name for name in on if name in ("Clues", "Solve")][-1:]

        self.expect(pressed, [mode])
