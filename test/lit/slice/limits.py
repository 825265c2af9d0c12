# Time and memory stay in proportion up to the limit, and a larger source is refused.
# RUN: %python %s
import os
import resource
import subprocess
from pathlib import Path

from slices import cut
from toolchain import DEVHDR

# Anything quadratic would take hours at this size.
SIZE = 8 << 20


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (512 << 20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (20,) * 2)


def check(source, status, message=""):
    if isinstance(source, str):
        Path("kernel.cl").write_text(source)
    command = [DEVHDR, "slice", "kernel.cl" if isinstance(source, str) else source, "-o", "out"]
    done = subprocess.run(command, preexec_fn=cap, capture_output=True, text=True, check=False)
    assert done.returncode == status, (str(source)[:60], done.returncode, done.stderr[:300])
    assert message in done.stderr if message else not done.stderr, (str(source)[:60], done.stderr)


def filled(unit, start=""):
    return start + unit * (SIZE // len(unit))


for unit in [
    "(",
    "a",
    "\\\n",
    "\\ ",
    "??/\n",
    "??",
    "'",
    '"\\',
    "/*",
    'R"(',
    "1'1",
    "#warning /**/\n",
]:
    check(filled(unit), 0)
check(filled("a##", "#define A(a) "), 0)
check(filled("b##", "#define A "), 0)
check(filled("__has_include(<", "#if "), 0)
check(filled('#include "kernel.cl"\n'), 0)
check(filled("a,", "#define A("), 0, "too many parameters")
check("".join(f"w{n} " for n in range(1_100_000)), 0, "over a million")
check("#define P(a,b) a##b\n" + "".join(f"w{n} " for n in range(900_000)), 0)

# Computed includes that would take for ever: doubling, recursion, and many choices.
doubling = "".join(f"#define M{n} M{n + 1} M{n + 1}\n" for n in range(30))
choices = "".join(f"#define C{n} a\n#define C{n} b\n" for n in range(60))
check(doubling + "#include M0\n", 0, "is computed")
check("#define R R\n#include R\n", 0, "is computed")
check(choices + "#include " + " ".join(f"C{n}" for n in range(60)), 0, "is computed")
check('#define A "kernel.cl"\n' + "#include A\n" * 100_000, 0)
check(filled("(", "#define F(x) x\n#include F"), 0, "is computed")

check(filled("#ifdef A\n#elif B\n"), 0)
check("".join(f"#ifdef A{n}\n#include <a{n}.h>\n" for n in range(20_000)), 0, "over 4,096")
check(filled("J(a,b) ", "#define J(a,b) a##b\n"), 0)
check("#define J(a,b) a##b\n" + "".join(f"J(_,w{n}) " for n in range(200_000)), 0)

# Headers in memory that share a name. Each finds its own neighbour, and no other.
headers = {
    f"lib{n}/{name}": b'#include "detail.h"'
    for n in range(20_000)
    for name in ("api.h", "detail.h")
}
headers["lib0/detail.h"] = b"erfc"
headers["unused/detail.h"] = b"lgamma"
source = "".join(f"#include <lib{n}/api.h>\n" for n in range(20_000)).encode()
text = cut(source, headers=headers).files["opencl-c.h"]
assert b"erfc" in text and b"lgamma" not in text

check(Path("/dev/zero"), 1, "the limit is 64 MiB")
with Path("huge.h").open("wb") as huge:
    huge.truncate(1 << 36)
check('#include "huge.h"\n', 1, "the limit is 64 MiB")
Path("huge.h").unlink()
os.mkfifo("pipe.h")
check('#include "pipe.h"\n', 0, "not a plain file")
