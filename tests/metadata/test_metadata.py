"""What the desktop reads about Nonet: the metainfo, the MIME types and the translations' check."""

import configparser
import gettext
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

import tap

ID = "io.github.nonet.Nonet"
SOURCE = Path(__file__).resolve().parents[2]
BUILT = Path(os.environ["G_TEST_BUILDDIR"]).parent / "data"
ROWS = "..5...197\n" * 9
BARS = "..5|...|.97\n" * 3


def run(*argv, **options):
    return subprocess.run(argv, capture_output=True, encoding="utf-8", **options)


class Scratch(unittest.TestCase):
    def setUp(self):
        self.dir = Path(self.enterContext(tempfile.TemporaryDirectory()))


class Metainfo(Scratch):
    FILE = BUILT / f"{ID}.metainfo.xml"

    @unittest.skipUnless(shutil.which("appstreamcli"), "appstreamcli is not installed")
    def test_is_valid_but_for_the_homepage_that_the_project_lacks(self):
        result = run("appstreamcli", "validate", "--no-net", "--no-color", self.FILE)
        faults = set(re.findall(r"^[EW]: \S+ (\S+)", result.stdout, re.MULTILINE))
        expected = {"url-homepage-missing"} if result.returncode else set()
        self.assertEqual(faults, expected, result.stdout + result.stderr)

    @unittest.skipUnless(shutil.which("appstreamcli"), "appstreamcli is not installed")
    def test_is_valid_once_the_owner_fills_in_the_addresses(self):
        text = re.sub(r"<!-- These need.*?\n(.*?)-->", r"\1", self.FILE.read_text(), flags=re.S)
        for name in re.findall(r"IMAGES/([\w.]+)", text):
            self.assertTrue((SOURCE / "docs/images" / name).exists(), name)
        file = self.dir / self.FILE.name
        file.write_text(re.sub("HOMEPAGE|IMAGES", "https://example.org", text))
        result = run("appstreamcli", "validate", "--no-net", file)
        self.assertEqual(result.returncode, 0, result.stdout)
        self.assertEqual(len(ElementTree.parse(file).findall("*/screenshot")), 3)

    def test_newest_release_is_this_version(self):
        version = re.search(r"\bversion: '(.*?)'", (SOURCE / "meson.build").read_text())[1]
        self.assertEqual(ElementTree.parse(self.FILE).find("*/release").get("version"), version)


class MimeTypes(Scratch):
    FILE = BUILT / f"{ID}.xml"

    def test_launcher_claims_only_our_own_types(self):
        launcher = configparser.ConfigParser(interpolation=None)
        launcher.read(BUILT / f"{ID}.desktop", encoding="utf-8")
        ours = [element.get("type") for element in ElementTree.parse(self.FILE).getroot()]
        self.assertCountEqual(launcher["Desktop Entry"]["MimeType"].rstrip(";").split(";"), ours)

    def test_files_are_recognised_and_others_left_alone(self):
        (packages := self.dir / "mime/packages").mkdir(parents=True)
        shutil.copy(self.FILE, packages)
        env = {**os.environ, "XDG_DATA_HOME": str(self.dir)}
        result = run("update-mime-database", packages.parent, env=env, check=True)
        self.assertEqual(result.stderr, "")

        for name, text, expected in [
            ("a.sdk", ROWS, "application/x-sudoku"),
            ("a.SDM", "." * 81 + "\n", "application/x-sudoku-collection"),
            ("a.sdx", "2467 9 u8\n", "application/x-sudocue"),
            ("bars.ss", "-----------\n".join([BARS] * 3), "application/x-simple-sudoku"),
            ("boxed.ss", " *-----------*\n |..4|...|6.1|\n", "application/x-simple-sudoku"),
            ("a.opensudoku", '<?xml version="1.0"?><opensudoku/>', "application/x-opensudoku+xml"),
            ("scheme.ss", "(define x 1)\n", "text/x-scheme"),
            ("a.txt", ROWS, "text/plain"),
        ]:
            with self.subTest(name):
                (file := self.dir / name).write_text(text)
                info = run("gio", "info", "-a", "standard::content-type", file, env=env)
                self.assertEqual(info.stdout.split()[-1], expected)

    def test_flatpak_opens_ss_files(self):
        """Flatpak exports the types without magic, and with every glob at weight 5."""
        types = re.sub(r"<magic.*?</magic>| weight=\"\d+\"", "", self.FILE.read_text(), flags=re.S)
        share = self.dir / "share"
        (share / "mime/packages").mkdir(parents=True)
        (share / f"mime/packages/{ID}.xml").write_text(types.replace("<glob", '<glob weight="5"'))
        (share / "applications").mkdir()
        launcher = Path(shutil.copy(BUILT / f"{ID}.desktop", share / "applications"))
        env = {**os.environ, "XDG_DATA_HOME": str(share)}
        env |= {"FLATPAK_DEST": str(self.dir), "FLATPAK_ID": ID}
        manifest = json.loads((SOURCE / f"flatpak/{ID}.json").read_text())
        for command in manifest["modules"][-1]["post-install"]:
            run("sh", "-c", command, env=env, check=True)
        run("update-mime-database", share / "mime", env=env, check=True)

        (file := self.dir / "bars.ss").write_text("-----------\n".join([BARS] * 3))
        info = run("gio", "info", "-a", "standard::content-type", file, env=env)
        self.assertIn(info.stdout.split()[-1] + ";", launcher.read_text())


class TranslationCheck(Scratch):
    """Runs tools/translations.py on a project of one message, translated into German."""

    def setUp(self):
        super().setUp()
        for folder in ("po", "src", "tools"):
            (self.dir / folder).mkdir()
        shutil.copy(SOURCE / "tools/translations.py", self.dir / "tools")
        (self.dir / "po/LINGUAS").write_text("de\n")
        (self.dir / "src/a.c").write_text('_("Row %d");')
        self.tool("update").check_returncode()
        self.translate("Zeile %d")

    def tool(self, action):
        return run(sys.executable, self.dir / "tools/translations.py", action)

    def translate(self, text):
        file = self.dir / "po/de.po"
        file.write_text(re.sub(r'(msgid "Row %d"\nmsgstr ).*', rf'\1"{text}"', file.read_text()))

    def assert_fails(self, fault):
        result = self.tool("check")
        self.assertEqual(result.returncode, 1)
        self.assertIn(fault, result.stdout)

    def test_complete_translation_passes(self):
        result = self.tool("check")
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_unlisted_file_fails(self):
        (self.dir / "src/b.c").write_text('_("Row %d");')
        self.assert_fails("POTFILES is wrong about src/b.c")

    def test_changed_message_fails_even_after_merging(self):
        (self.dir / "src/a.c").write_text('_("Rows %d");')
        self.assert_fails("de.po lags")
        self.tool("update").check_returncode()
        self.assert_fails("de.po lags")

    def test_wrong_placeholder_fails(self):
        self.translate("Zeile %s")
        self.assert_fails("de.po is malformed")


class Mnemonics(Scratch):
    def list_levels(self, menu):
        """The labels of each level. A submenu's title is on its own level too."""
        level = [label.text for label in menu.findall("attribute[@name='label']")]
        for part in [menu, *menu.findall("section")]:
            level += [label.text for label in part.findall("*/attribute[@name='label']")]
            for submenu in part.findall("submenu"):
                yield from self.list_levels(submenu)
        yield level

    def test_no_translated_menu_has_one_twice(self):
        menus = ElementTree.parse(SOURCE / "src/ui/nonet-menus.ui").findall("menu")
        clashes = []
        for catalogue in (SOURCE / "po").glob("*.po"):
            run("msgfmt", "-o", self.dir / "nonet.mo", catalogue).check_returncode()
            with open(self.dir / "nonet.mo", "rb") as compiled:
                translate = gettext.GNUTranslations(compiled).gettext
            for level in (level for menu in menus for level in self.list_levels(menu)):
                labels = [translate(label).lower() for label in level if "_" in label]
                letters = [label[label.index("_") + 1] for label in labels]
                clashes += [
                    f"{catalogue.name}: {label}"
                    for label, letter in zip(labels, letters, strict=True)
                    if letters.count(letter) > 1
                ]
        self.assertEqual(clashes, [])


if __name__ == "__main__":
    tap.main()
