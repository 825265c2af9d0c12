# Make and Ninja read the depfile back, whatever the paths hold.
# RUN: %python %s
import os
from pathlib import Path

from checks import check_all
from toolchain import DEVHDR, attempt, run

NAMES = ["a $b #c", "k=v;R&D's 100%", 'x:y|"z" *?[a] (b)', "tab\there\\ too"]
RULES = {
    "make": "-include rule.d\n.DEFAULT_GOAL = stamp\nstamp:; sh generate.sh\n",
    "ninja": "rule r\n  command = sh generate.sh\n  depfile = rule.d\nbuild stamp: r\n",
}


def age(folder):
    """Dates the sources before anything that is built."""
    for path in folder.rglob("*.td"):
        os.utime(path, (1e9, 1e9))


def follows_includes(tool, name):
    folder = Path(f"{tool}-{NAMES.index(name)}").absolute()
    included = folder / name / "in cluded.td"
    included.parent.mkdir(parents=True)
    included.touch()
    (folder / "top.td").write_text('include "in cluded.td"\n')
    (folder / "name").write_text(name)
    (folder / "rules").write_text(RULES[tool])
    (folder / "generate.sh").write_text(
        f'"{DEVHDR}" generate -o out --only sinf --defs top.td -I "$(cat name)" '
        "--depfile rule.d --depfile-target stamp && touch stamp && echo GENERATED"
    )

    def generates():
        return "GENERATED" in run([tool, "-C", folder, "-f", "rules"])

    age(folder)
    assert generates() and not generates()
    os.utime(included, (4e9, 4e9))
    assert generates(), "a change went unnoticed"
    included.unlink()
    (folder / "top.td").write_text("")
    age(folder)
    assert generates() and not generates(), "after the included file was deleted"
    assert not list(folder.glob("rule.d.links/*"))


def names_outputs_for_make(name):
    folder = Path(f"targets-{NAMES.index(name)}").absolute()
    folder.mkdir()
    defs, header = folder / "empty.td", folder / name / "devhdr_hip.h"
    defs.touch()
    options = ["--only=sinf", "--defs", defs, "--depfile", folder / "rule.d"]
    run([DEVHDR, "generate", "-o", header.parent, *options])
    database = attempt(["make", "-qpr", "-f", folder / "rule.d", defs]).stdout
    assert f"\n{header}: {defs}\n" in database


def spares(text, *options):
    Path("theirs.td").write_text(text)
    done = attempt([DEVHDR, "generate", "-o", "out", "--depfile", "theirs.td", *options])
    assert done.returncode == 1 and "theirs.td: error" in done.stderr
    assert Path("theirs.td").read_text() == text


check_all(follows_includes, [(tool, name) for tool in RULES for name in NAMES])
check_all(names_outputs_for_make, [(name,) for name in NAMES if "\t" not in name])
spares("all:\n\tcc main.c\n")
spares("// Mine.\n", "--defs", "theirs.td", "--force")
clash = attempt([DEVHDR, "generate", "-o", "out", "--depfile", "./out/clang.cfg"])
assert "two outputs have this name" in clash.stderr
