"""The vendors' names that the manual says we lack."""

import fnmatch
import re

from toolchain import ROOT

_MANUAL = (ROOT / "docs/hip.md").read_text()
_TABLE = re.findall(r"^## What is left out\n(.*?)(?=^## |\Z)", _MANUAL, re.M | re.S)[0]
PATTERNS: list[str] = re.findall(r"`([^`]+)`", "".join(re.findall(r"^\|[^|]*", _TABLE, re.M)))

# What we have although a pattern covers it. No pattern excuses the loss of one of these.
EXCEPTIONS_FILE = ROOT / "test/lit/hip/Inputs/not-left-out.txt"
EXCEPTIONS = set(EXCEPTIONS_FILE.read_text().split())

_ANY_PATTERN = re.compile("|".join(map(fnmatch.translate, PATTERNS)))


def is_left_out(name: str) -> bool:
    return name not in EXCEPTIONS and bool(_ANY_PATTERN.match(name))
