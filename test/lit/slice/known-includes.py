# defs/known-includes.td against the real thing: the C and C++ libraries, and Clang's macros.
# RUN: %python %s
import re
import shutil
from pathlib import Path

from slices import cut, whole
from toolchain import GPU_TRIPLES, HEADERS, ROOT, attempt, cc1, run
from wrappers import device_compile

HIP = "devhdr_hip.h"
WITHOUT_SDK = Path("headers").absolute()
shutil.copytree(HEADERS, WITHOUT_SDK, ignore=shutil.ignore_patterns("sdk"))
WORD = re.compile(r"\b[A-Za-z_]\w*")
DEFS = (ROOT / "defs/known-includes.td").read_text()
GROUPS = [re.findall(r'"(.*?)"', g) for g in re.findall(r"KnownIncludes<\[(.*?)\]", DEFS, re.S)]
# hip-corpus.py compiles with NVIDIA's.
GROUPS = [group for group in GROUPS if not group[0].startswith("cuda/")]


def preprocessed(processor, source):
    """Without our sdk/, which has some of these files. Some of them refuse to go together."""
    command = device_compile(22, processor, link=False, headers=WITHOUT_SDK)
    return set(attempt([*command, "-std=c++20", "-E", "-P", "-dD", "-"], source).stdout.split("\n"))


def check_includes(files):
    """Naming all that these headers say adds nothing to the HIP header's slice."""
    source = "".join(f"#if __has_include(<{f}>)\n#include <{f}>\n#endif\n" for f in files)
    words = set()
    for processor in ("gfx90a", "sm_90"):
        for line in preprocessed(processor, source) - preprocessed(processor, ""):
            parameters = "".join(re.findall(r"^#define \w+(\(.*?\))", line))
            text = re.sub(r'".*?"|#undef.*', "", line)
            words |= set(WORD.findall(text)) - set(WORD.findall(parameters))
    included = cut(source.encode())
    assert len(words) > 200 and not included.note, included.note
    words &= set(WORD.findall(whole().files[HIP].decode()))
    # Alone it reads as a call by name, and the libraries call only their own operators so.
    words.discard("operator")
    return [w for w in words if cut(f"{source}{w}".encode()).files[HIP] != included.files[HIP]]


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
