# `grep -w NAME defs` finds each wrapper and OpenCL built-in that is not of a regular family.
# RUN: %python %s
import re

from checks import require_none
from toolchain import HEADERS, ROOT, devhdr_json

FAMILIES = re.compile(r"(intel_)?convert_\w+|vload\w*|vstore\w*|\w+_r[nzud]|operator\W+")
# What may follow a name that is spelled: the f of a function for floats, and the width of a vector.
WRAPPER_ENDING = re.compile(r"f$")
BUILTIN_ENDING = re.compile(r"(2|4|8|16)$")


def without_comments(text):
    return re.sub(r"//.*", "", text)


def words_in_defs():
    files = (path for path in ROOT.glob("defs/**/*") if path.is_file())
    text = "\n".join(without_comments(path.read_text()) for path in files)
    return set(re.findall(r"\w+", text))


def builtins():
    """The names that opencl-c.h declares, under whichever guard."""
    text = without_comments((HEADERS / "opencl-c.h").read_text()).replace("\\\n", "")
    text = re.sub(r"^\s*#.*|typedef[^;]*;|__attribute__", "", text, flags=re.M)
    while "(" in text:
        text = re.sub(r"\([^()]*\)", "", text)
    return set(re.findall(r"(\w+)\s*[,;]", text))


def unspelled(what, names, ending):
    irregular = {name for name in names if not FAMILIES.fullmatch(name)}
    missing = {name for name in irregular - WORDS if ending.sub("", name) not in WORDS}
    print(f"{what}: {len(names)}, {len(names & WORDS)} spelled, {len(missing)} missing")
    return missing


WORDS = words_in_defs()
WRAPPERS = {wrapper["name"] for wrapper in devhdr_json("wrappers")}
BUILTINS = builtins()
assert {"__shfl_sync", "atomicAdd"} <= WRAPPERS and {"get_global_id", "sin"} <= BUILTINS

require_none(
    "names are not spelled in defs",
    unspelled("wrappers", WRAPPERS, WRAPPER_ENDING)
    | unspelled("built-ins", BUILTINS, BUILTIN_ENDING),
)
