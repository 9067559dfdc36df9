"""Nonet's small dialogs of options, driven by keyboard."""

import time

from window import WindowTest

CONTROLS = ("button", "check box", "switch", "combo box", "list item", "progress bar", "entry")


class FormTest(WindowTest):
    def wait_for_form(self, verb):
        """Wait until the form has the keyboard, which starts on the button that goes ahead."""
        button = self.find(rf"(^|\s){verb}$", "button")
        self.expect(lambda: "focused" in self.desktop.states(button.ref), True)
        time.sleep(0.3)  # the dialog fades in

    def pick(self, mnemonic, position):
        """Choose from the list of a row, counting from 0."""
        self.keys(f"alt+{mnemonic}")
        time.sleep(0.5)  # the list pops up
        self.keys("Home", *["Down"] * position, "Return")
        time.sleep(0.3)

    def unnamed_controls(self):
        """Older versions of GTK name a control that has no label after its class."""
        return [
            (node.role, node.name)
            for node in self.desktop.tree()
            if node.role.endswith(CONTROLS) and node.name[:3] in ("", "Gtk", "Adw")
        ]
