#!/usr/bin/env python3
"""Keep po/ in step with the source.

update        rewrite POTFILES and merge the source's messages into each language in LINGUAS,
              starting a .po file for a language that has none
check         fail if POTFILES or a language lags the source
template FILE write the .pot file
"""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

SKIPPED = 77  # Meson's exit status for a skipped test.
SUFFIXES = {".c", ".h", ".ui", ".in", ".xml"}
KEYWORDS = "_ N_ C_:1c,2 NC_:1c,2 g_dgettext:2 g_dngettext:2,3 g_dpgettext2:2c,3"
FORMAT_FLAGS = """_:1:pass-c-format N_:1:pass-c-format C_:2:pass-c-format NC_:2:pass-c-format
    g_dngettext:2:pass-c-format g_dngettext:3:pass-c-format g_strdup_printf:1:c-format
    g_string_printf:2:c-format g_string_append_printf:2:c-format g_error_new:3:c-format
    g_set_error:4:c-format"""


def write_template(root: Path, template: Path) -> list[str]:
    """Extract the messages of every source file, and return the files that have any."""
    sources = sorted(
        str(path.relative_to(root))
        for folder in ("data", "src")
        for path in (root / folder).rglob("*")
        if path.suffix in SUFFIXES and ".gresource" not in path.suffixes
    )
    subprocess.run(
        ["xgettext", "--from-code=UTF-8", "--add-comments=Translators", "--add-location=file"]
        + ["--package-name=nonet", "--force-po", f"--output={template}"]
        + [f"--keyword={keyword}" for keyword in KEYWORDS.split()]
        + [f"--flag={flag}" for flag in FORMAT_FLAGS.split()]
        + sources,
        cwd=root,
        check=True,
    )
    places = re.findall(r"^#: (.*)", template.read_text(encoding="utf-8"), re.MULTILINE)
    return sorted({name for line in places for name in line.split()})


def read_words(path: Path) -> list[str]:
    return re.sub("#.*", "", path.read_text(encoding="utf-8")).split()


def update(po: Path, template: Path, sources: list[str]) -> int:
    (po / "POTFILES").write_text("\n".join(["# Written by tools/translations.py.", *sources, ""]))
    for language in read_words(po / "LINGUAS"):
        file = str(po / f"{language}.po")
        if Path(file).exists():
            commands = [
                ["msgmerge", "--quiet", "--previous", "-o", file, file, str(template)],
                ["msgattrib", "--no-obsolete", "-o", file, file],
            ]
        else:
            locale = f"--locale={language}.UTF-8"
            commands = [["msginit", "--no-translator", locale, "-i", str(template), "-o", file]]
        for command in commands:
            subprocess.run(command, check=True)
    return 0


def check(po: Path, template: Path, sources: list[str]) -> int:
    languages = read_words(po / "LINGUAS")
    faults = [
        f"{file.name} is not in LINGUAS" for file in po.glob("*.po") if file.stem not in languages
    ]
    if not languages and not faults:
        print("LINGUAS names no language")
        return SKIPPED

    if differing := set(sources) ^ set(read_words(po / "POTFILES")):
        faults.append(f"POTFILES is wrong about {', '.join(sorted(differing))}")
    for language in languages:
        file = str(po / f"{language}.po")
        # msgcmp fails on a message that is missing, empty or fuzzy.
        if subprocess.run(["msgcmp", "--no-fuzzy-matching", file, str(template)]).returncode:
            faults.append(f"{language}.po lags the source")
        if subprocess.run(["msgfmt", "--check", "-o", "/dev/null", file]).returncode:
            faults.append(f"{language}.po is malformed")

    if faults:
        print(*faults, "Run tools/translations.py update, then translate.", sep="\n")
    return 1 if faults else 0


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("action", choices=["update", "check", "template"])
    parser.add_argument("file", nargs="?", type=Path, default=Path("nonet.pot"))
    arguments = parser.parse_args()
    root = Path(__file__).resolve().parent.parent

    if arguments.action == "template":
        write_template(root, arguments.file.resolve())
        return 0
    with tempfile.TemporaryDirectory() as scratch:
        template = Path(scratch, "nonet.pot")
        action = update if arguments.action == "update" else check
        return action(root / "po", template, write_template(root, template))


if __name__ == "__main__":
    sys.exit(main())
