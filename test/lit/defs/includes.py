# Each file of the defs includes what it uses: LLVM's own TableGen reads it alone.
# RUN: %python %s
import re

from checks import check_all
from toolchain import LLVM_BIN, ROOT, run


def with_includes(path, seen):
    """As devhdr does, it reads each file once."""
    if path in seen:
        return ""
    seen.add(path)

    def included(match):
        name = match[1]
        folder = ROOT if name.startswith("defs/") else ROOT / "tablegen/devhdr"
        return with_includes(folder / name, seen)

    return re.sub(r'^include "devhdr/(.*)"', included, path.read_text(), flags=re.M)


def stands_alone(path):
    run([LLVM_BIN / "llvm-tblgen", "--null-backend", "-"], with_includes(path, set()))


check_all(stands_alone, ((path,) for path in sorted(ROOT.glob("defs/**/*.td"))))
