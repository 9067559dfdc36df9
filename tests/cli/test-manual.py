"""The man page, the bash completion and the docs keep up with --help."""

import re
import subprocess
import unittest
from pathlib import Path

from nonet_cli import CliTest

ROOT = Path(__file__).parents[2]
OPTION = r"--[a-z][a-z-]*"


def complete(*words):
    """Returns what bash offers for the last of the words."""
    script = """
        source "$0"
        COMP_WORDS=(nonet-cli "$@") COMP_CWORD=$#
        _nonet_cli nonet-cli "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
        echo "${COMPREPLY[@]}"
    """
    command = ["bash", "-c", script, ROOT / "data/nonet-cli.bash", *words]
    return set(subprocess.check_output(command, text=True).split())


class Manual(CliTest):
    def listed(self, pattern, *command):
        """Returns the first words of the indented lines of --help, bar the usage line."""
        text = self.run_cli(*command, "--help").stdout
        found = set(re.findall(rf"^  (?:-\w, )?({pattern})[ =]", text, re.MULTILINE))
        self.assertTrue(found)
        return found

    def commands(self):
        return self.listed("[a-z]+")

    def test_man_page(self):
        page = (ROOT / "data/nonet-cli.1").read_text().replace("\\-", "-")
        shared, *rest = re.split(r"^\.SS (\w+)\n", page.split(".SH EXIT")[0], flags=re.MULTILINE)
        sections = dict(zip(rest[::2], rest[1::2], strict=True))
        shared_options = set(re.findall(OPTION, shared))

        self.assertEqual(set(sections), self.commands())
        self.assertLessEqual(self.listed(OPTION), shared_options)
        for command, section in sections.items():
            own_options = self.listed(OPTION, command) - shared_options
            self.assertEqual(set(re.findall(OPTION, section)), own_options, command)
        for name in self.listed("[a-z]+", "convert"):
            self.assertRegex(sections["convert"], rf"\.BR? {name}\b")

    def test_docs(self):
        page = (ROOT / "docs/command-line.md").read_text()
        for command in self.commands():
            self.assertIn(f"| `{command}", page)
            self.assertLessEqual(self.listed(OPTION, command), set(re.findall(OPTION, page)))

    def test_completion_of_commands_and_options(self):
        self.assertEqual(complete(""), self.commands() | self.listed(OPTION))
        for command in self.commands():
            self.assertEqual(complete(command, "-"), self.listed(OPTION, command), command)

    def test_completion_of_values(self):
        self.assertEqual(complete("convert", "--to", ""), self.listed("[a-z]+", "convert"))
        self.assertEqual(complete("convert", "--to", "=", "p"), {"pdf", "pencilmarks", "png"})
        self.assertEqual(complete("check", "puz"), set())
        for option in ["--level", "--symmetry"]:
            values = complete("generate", option, "")
            self.assertTrue(values)
            for value in values:
                self.run_cli("generate", option, value, "--seed", "1")


if __name__ == "__main__":
    unittest.main()
