"""Other ways to start: a second launch, and Wayland."""

import re
import shutil
import subprocess
import unittest
from pathlib import Path

import tap
from waiting import PATIENCE, until
from window import NONET, PUZZLE, WindowTest, rows

OTHER = "1" + "." * 80


class SecondLaunch(WindowTest):
    def launch_again(self, *arguments):
        """The second process hands over its request and ends."""
        subprocess.run(
            [NONET, *arguments], env=self.desktop.env, cwd=self.home, check=True, timeout=PATIENCE
        )

    def test_file_opens_in_the_running_app(self):
        self.start_with(rows(PUZZLE))
        self.write("other one.sdk", rows(OTHER))
        self.launch_again("other one.sdk")
        self.wait_window("^other one.sdk$")
        self.expect(self.clues, OTHER)
        self.assertEqual(self.titles(), ["other one.sdk", "puzzle.sdk"])

    def test_launcher_uri_keeps_unsaved_work(self):
        self.start()
        self.type("123")
        self.expect_cell("r1c3", "Clue 3")
        self.launch_again(self.write("50% & more.sdk", rows(PUZZLE)).as_uri())
        self.wait_window("^50% & more.sdk$")
        self.expect(self.clues, PUZZLE)
        self.assertEqual(self.titles(), ["50% & more.sdk", "Nonet"])


@unittest.skipUnless(shutil.which("weston"), "weston is not installed")
class Wayland(WindowTest):
    def start_under_weston(self, backend, *files):
        socket = Path(self.desktop.env["XDG_RUNTIME_DIR"], "weston")
        self.desktop.spawn(
            ["weston", f"--backend={backend}-backend.so", "--use-pixman", "--no-config"]
            + ["--shell=kiosk-shell.so", f"--socket={socket.name}", "--width=800", "--height=800"]
        )
        until(socket.exists, "compositor")
        wayland = ["GDK_BACKEND=wayland", f"WAYLAND_DISPLAY={socket.name}", "WAYLAND_DEBUG=client"]
        self.desktop.launch(["env", "-u", "DISPLAY", *wayland, NONET, *map(str, files)])

    def wait_for_message(self, pattern):
        """Wait for a call or event in the log of the Wayland protocol."""
        self.expect(lambda: bool(re.search(pattern, self.desktop.log())), True)

    def test_headless_compositor(self):
        self.start_under_weston("headless", self.write("puzzle.sdk", rows(PUZZLE)))
        self.wait_for_message(r'set_app_id\("io.github.nonet.Nonet"')
        self.wait_for_message(r"attach\(wl_buffer")
        self.find("One solution")

    def test_keys_arrive(self):
        """A headless compositor has no keyboard, so this one is nested in the X server."""
        self.start_under_weston("x11")
        self.wait_for_message(r"wl_keyboard.\d+\.enter")
        self.type("88")
        self.find("Two 8s in row 1")


if __name__ == "__main__":
    tap.main()
