# defs/known-includes.td against the real thing: the C and C++ libraries, and Clang's macros.
# RUN: %python %s
import re

from slices import cut, whole
from toolchain import GPU_TRIPLES, ROOT, cc1, run
from wrappers import device_compile

WORD = re.compile(r"\b[A-Za-z_]\w*")
DEFS = (ROOT / "defs/known-includes.td").read_text()
GROUPS = [re.findall(r'"(.*?)"', g) for g in re.findall(r"KnownIncludes<\[(.*?)\]", DEFS, re.S)]


def hip_text(headers):
    return [text for path, text in headers.files.items() if re.match("devhdr(_hip|/)|sdk/", path)]


def check_includes(files):
    """Naming all that these headers say, in any branch that they take, adds nothing to a slice."""
    source = "".join(f"#if __has_include(<{f}>)\n#include <{f}>\n#endif\n" for f in files)
    words = set()
    for processor in ("gfx90a", "sm_90"):
        command = [*device_compile(22, processor, link=False), "-std=c++20", "-w"]
        # Without our sdk/, which has some of these names, and with the keywords left as they are.
        command = [word for word in command if not word.endswith("/sdk")]
        command = [*command[: command.index("-nogpuinc") - 1], *command[command.index("-nogpuinc") :]]
        text = run([*command, "-E", "-P", "-dD", "-"], source)
        predefined = set(run([*command, "-E", "-P", "-dD", "-"]).splitlines())
        lines = (line for line in text.splitlines() if line not in predefined)
        words |= set(WORD.findall(re.sub(r'"[^"\n]*"', "", "\n".join(lines))))
    included = cut(source.encode())
    assert not included.note, included.note
    have = set(WORD.findall(b"".join(hip_text(included)).decode()))
    ours = set(WORD.findall(b"".join(hip_text(whole())).decode()))
    base = hip_text(included)
    lacking = [w for w in words & ours if hip_text(cut(f"{source}{w}".encode())) != base]
    print(f"{files[0]} and {len(files) - 1} more: {len(words)} words, {len(words & have)} kept")
    return lacking


def check_macros(triple):
    """A macro that expands to a type can be pasted into a name."""
    text = run([*cc1(23, None), "-triple", triple, "-x", "cl", "-dM", "-E", "-"])
    types = re.findall(r"^#define (\w+) .*?\b(char|short|int|long)\b(?!\))", text, re.M)
    assert len(types) > 20
    for macro, word in types:
        sliced = cut(f"#define J(a) convert_ ## a\nJ({macro})".encode())
        assert re.search(rf"\bconvert_{word}\b".encode(), sliced.files["opencl-c.h"]), macro


for triple in (*GPU_TRIPLES, "x86_64-linux-gnu"):
    check_macros(triple)
lacking = [f"{g[0]}:{word}" for g in GROUPS for word in check_includes(g)]
assert not lacking, f"defs/known-includes.td lacks {sorted(lacking)}"
