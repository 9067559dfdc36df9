"""Nonet's small dialogs of options, driven by keyboard."""

from waiting import until
from window import WindowTest

CONTROLS = ("button", "check box", "switch", "combo box", "list item", "progress bar", "entry")


class FormTest(WindowTest):
    def wait_for_form(self, verb):
        """Wait until the form has the keyboard, which starts on the button that goes ahead."""
        button = self.find(rf"(^|\s){verb}$", "button")
        self.expect(lambda: self.has_state(button, "focused"), True)

    def pick(self, mnemonic, position):
        """Choose from the list of a row, counting from 0."""
        before = {item.ref for item in self.matching(role="list item")}
        self.keys(f"alt+{mnemonic}")

        def new_items():
            return [item for item in self.matching(role="list item") if item.ref not in before]

        self.extents(first := until(new_items, "list")[0])
        self.keys("Home", *["Down"] * position, "Return")
        self.expect_gone(first)

    def unnamed_controls(self):
        """Older versions of GTK name a control that has no label after its class."""
        return [
            (node.role, node.name)
            for node in self.accessibility.tree()
            if node.role.endswith(CONTROLS) and node.name[:3] in ("", "Gtk", "Adw")
        ]
