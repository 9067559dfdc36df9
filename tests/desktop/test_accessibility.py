"""Names for screen readers, contrast, small screens, large text and right-to-left chrome."""

import re

import tap
from waiting import until
from window import PUZZLE, WindowTest, name_of

CONTROLS = re.compile(
    r"button|menu item|list item|table cell|entry|^text$|check box|combo box|bar$"
)


def luminance(pixel):
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in (v / 255 for v in pixel)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(a, b):
    return (max(a, b) + 0.05) / (min(a, b) + 0.05)


class Names(WindowTest):
    def assert_all_named(self, fewest=82):
        controls = [n for n in self.accessibility.tree(cells=True) if CONTROLS.search(n.role)]
        controls = [n for n in controls if n.role != "scroll bar"]
        # GTK 4.8 names an unlabelled widget after its class.
        label = self.accessibility.label
        unnamed = [n for n in controls if re.match(r"$|Gtk|Adw|Nonet[A-Z]", label(n))]
        self.assertGreaterEqual(len(controls), fewest)
        self.assertEqual([(n.role, n.name) for n in unnamed], [])

    def test_cells(self):
        self.start()
        names = [self.cell(name_of(i)).name for i in range(81)]
        self.assertEqual(
            names, [f"Row {r}, column {c}" for r in range(1, 10) for c in range(1, 10)]
        )
        self.assertEqual(len(self.cells_saying("Empty")), 81)
        self.button("From a Picture")
        self.assert_all_named()

    def test_every_control_has_a_name(self):
        self.start_with(f"{PUZZLE}\n.{PUZZLE[1:]}\n", "two.sdm")
        self.expect_mode("Solve")
        self.assert_all_named()
        for keys, name, role in [
            (["F10"], "", "menu item"),
            (["shift+F10"], "", "menu item"),
            (["ctrl+comma"], "^Highlight Related Cells$", ""),
            (["ctrl+h"], "^Dismiss$", ""),
            (["ctrl+p"], "^Cancel$", ""),
            (["ctrl+e", "9", "ctrl+t"], "^Possible Typos$", ""),
        ]:
            self.keys(*keys)
            self.find(name, role)
            self.assert_all_named()
            self.keys("Escape")
            self.expect(lambda name=name, role=role: self.shows(name, role), False)
            self.wait_window("two.sdm")

    def test_every_control_of_a_list_has_a_name(self):
        self.start_with(f"{PUZZLE}\n.{PUZZLE[1:]}\n", "two.sdm")
        for key, name in [("ctrl+g", "^Puzzle 2 · "), ("ctrl+a", "^2 selected$")]:
            self.keys(key)
            self.find(name)
            self.assert_all_named(fewest=10)

    def test_shortcuts_and_about(self):
        self.start()
        self.keys("ctrl+question")
        self.find("Switch Between Clues and Solve")
        self.keys("Escape")
        self.expect(lambda: self.shows("Switch Between Clues and Solve"), False)
        self.wait_window("^Nonet$")
        self.menu("b", main=True)
        self.find("The Nonet Developers")


class Light(WindowTest):
    environment = {"ADW_DEBUG_COLOR_SCHEME": "prefer-light"}

    def pixels(self, x, y, width, height):
        starts = [3 * (row * self.width + x) for row in range(y, y + height)]
        return [
            luminance(self.photo[i : i + 3]) for s in starts for i in range(s, s + 3 * width, 3)
        ]

    def luminances(self, cell, share):
        """Of the pixels in the middle of a cell, darkest first."""
        x, y, width, height = self.extents(self.cell(cell))
        dx, dy = round(width * (1 - share) / 2), round(height * (1 - share) / 2)
        x, y = x + dx + self.offset, y + dy + self.offset
        return sorted(self.pixels(x, y, width - 2 * dx, height - 2 * dy))

    def photograph(self):
        path = self.home / "shot.ppm"
        window = self.desktop.active_window()
        self.desktop.run("import", "-silent", "-window", window, "-depth", "8", path)
        _, size, _, self.photo = path.read_bytes().split(b"\n", 3)
        self.width = int(size.split()[0])

        # Newer GTK leaves the window's frame out of a cell's place, so find the grid's edge.
        x, y, _, height = self.extents(self.cell("r5c1"))
        margin, *strip = self.pixels(10, y + height // 2, 30, 1)
        edges = [i for i, pixel in enumerate(strip) if contrast(pixel, margin) > 3]
        self.offset = 12 + max(edges, default=0) - x
        return bool(edges)

    def contrast_in(self, cell):
        pixels = self.luminances(cell, 0.45)
        return contrast(pixels[0], pixels[-1])

    def assert_legible(self, *cells):
        for cell in cells:
            self.assertGreaterEqual(self.contrast_in(cell), 4.5, self.describe(cell))

    def test_digits_keep_their_contrast_and_conflicts_show_in_grey(self):
        self.start_with(PUZZLE)
        self.expect_mode("Solve")
        self.keys("Right", "Right", "4", "Right", "ctrl+5", "Right", "3", "Down", "1")
        self.keys("Down", "Home", "1")
        self.expect_cell("r3c1", "Entry 1")
        self.assertEqual(self.invalid(), ["r1c3", "r1c6"])
        until(lambda: self.photograph() and self.contrast_in("r3c1") > 1.5, "last digit drawn")
        # Plain, in the cursor's units, with its digit, under it, and in conflict.
        self.assert_legible("r1c9", "r1c1", "r1c5", "r2c5", "r3c1", "r1c3", "r1c6")

        def ground(cell):
            pixels = self.luminances(cell, 0.7)
            return pixels[len(pixels) // 2]

        for cell in ("r1c9", "r1c1", "r2c5"):
            self.assertGreaterEqual(contrast(ground("r1c6"), ground(cell)), 3)

        undimmed = self.luminances("r2c5", 0.45)
        self.keys("ctrl+e")
        self.expect_mode("Clues")
        until(lambda: self.photograph() and self.luminances("r2c5", 0.45) != undimmed, "dimming")
        self.assert_legible("r1c5", "r2c5", "r3c1", "r1c3")


class Dark(Light):
    environment = {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark"}


class HighContrast(Light):
    environment = {"ADW_DEBUG_HIGH_CONTRAST": "1"}


class Sizes(WindowTest):
    def assert_usable_at(self, width, height):
        self.start_with(f"{PUZZLE}\n{PUZZLE}\n", "a rather long name for two puzzles.sdm")
        self.desktop.run("xdotool", "getactivewindow", "windowsize", str(width), str(height))
        geometry = ("xdotool", "getactivewindow", "getwindowgeometry")
        self.expect(lambda: self.desktop.run(*geometry).split()[-1], f"{width}x{height}")

        def all_in_view():
            nodes = [self.cell("r9c9"), self.find("^Notes$"), self.find("One solution")]
            boxes = [self.extents(node) for node in nodes]
            return all(x + w <= width and y + h <= height for x, y, w, h in boxes)

        self.expect(all_in_view, True)
        cell_width, cell_height = self.extents(self.cell("r5c5"))[2:]
        self.assertEqual(cell_width, cell_height)
        self.assertGreaterEqual(cell_width, 28)

    def test_smallest_window(self):
        self.assert_usable_at(360, 600)

    def test_large_text(self):
        (folder := self.home / ".config/gtk-4.0").mkdir(parents=True)
        (folder / "settings.ini").write_text(f"[Settings]\ngtk-xft-dpi={144 * 1024}\n")
        self.assert_usable_at(440, 640)


if __name__ == "__main__":
    tap.main()
