"""Asks Clang what an OpenCL compile sees."""

import functools
import re
import shlex
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from toolchain import Arguments, attempt, run

CANDIDATE = re.compile(r'"FunctionDecl",\s*"name": "(\w+)",\s*"type": \{\s*"\w+": "(.*?)"')
FUNCTION = re.compile(
    r'"name": "(\w+)",\s*"mangledName": "(\w+)",\s*"\w+": "([^"(]*?) ?\(.*((?:\n {8}.*)*)'
)
ATTRIBUTE = re.compile(r'"(\w+)Attr"')
# These two lines name the source.
MODULE_START = r"^; ModuleID.*\n.*"
# What hides a name that is off, in C and C++.
NO_OVERLOAD = {"void (void)", "void ()"}
# No library defines these; test/lit/opencl/atomic-calls.py checks what they do.
INLINE_SYMBOL = "Ua9enable_if"
HELPER_TYPE = re.compile(r"const volatile|_BitInt")
SAME_TYPE = {
    "size_t": "ulong",
    "__size_t": "ulong",
    "__ptrdiff_t": "long",
    "uintptr_t": "ulong",
    "intptr_t": "long",
    "ptrdiff_t": "long",
    "atomic_uintptr_t": "atomic_ulong",
    "atomic_intptr_t": "atomic_long",
    "atomic_flag": "atomic_int",
    "cl_mem_fence_flags": "uint",
    "clk_profiling_info": "int",
    "__half": "half",
}


class Overload(NamedTuple):
    name: str
    result: str
    attributes: frozenset[str]


def opencl(triple: str, language: str) -> list[str]:
    return ["-triple", triple, f"-cl-std={language}"]


def _definitions(text: str) -> dict[str, str]:
    return dict(re.findall(r"^#define (\w+)(.*)$", text, re.MULTILINE))


def macros(command: Arguments) -> dict[str, str]:
    """Each macro's parameter list, if any, and value."""
    return _definitions(run([*command, "-x", "cl", "-E", "-dM", "-"]))


def run_on_each(command: Arguments, sources: Sequence[str], start: str) -> list[str]:
    """The output for each source, less its beginning, which the pattern `start` matches.

    One front end takes them all, since it needs ten times longer to start than for a small one.
    """
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{number}.cl") for number in range(len(sources))]
        for file, source in zip(files, sources, strict=True):
            file.write_text(source)
        outputs = re.split(start, run([*command, "-x", "cl", "-o", "-", *files]), flags=re.M)[1:]
    assert len(outputs) == len(sources)
    return outputs


def ir_of_each(command: Arguments, files: Sequence[Path]) -> list[str | None]:
    """None where it fails. One front end takes many, but it stops at an error."""
    found: list[str | None] = []
    while left := files[len(found) :][:100]:
        output = attempt([*command, "-emit-llvm", "-o", "-", *left]).stdout
        done = re.split(MODULE_START, output, flags=re.M)[1:]
        found += [*done, *[None] * (len(done) < len(left))]
    return found


def macros_of_each(command: Arguments, sources: Sequence[str]) -> list[dict[str, str]]:
    # The macros come sorted, so this one is first.
    outputs = run_on_each([*command, "-E", "-dM", "-DA"], sources, r"^#define A 1$")
    return list(map(_definitions, outputs))


def _search_syntax_tree(command: Arguments, pattern: str) -> str:
    """The matching lines of the JSON dump, which at 50 MB is too slow to decode."""
    dump = shlex.join(map(str, [*command, "-x", "cl", "-ast-dump=json", "-"]))
    return run(["bash", "-o", "pipefail", "-c", f"{dump} | LC_ALL=C grep -E '{pattern}'"])


def declared(command: Arguments) -> dict[str, Overload]:
    """The functions that the headers declare, by mangled name."""
    lines = _search_syntax_tree(
        command,
        r'^      "(mangledN|n)ame"|^        "\w+Type"|"(Const|Pure|Convergent|Unavailable)Attr"',
    )
    return {
        symbol: Overload(name, SAME_TYPE.get(result, result), frozenset(ATTRIBUTE.findall(rest)))
        for name, symbol, result, rest in FUNCTION.findall(lines)
        if "UnavailableAttr" not in rest and INLINE_SYMBOL not in symbol
    }


@functools.cache
def _plain(spelling: str) -> str:
    """A function type as both the table and a header would spell it."""
    spelling = re.sub(r"unsigned (char|short|int|long)", r"u\1", spelling)
    spelling = re.sub(r" __attribute__\(\(ext_vector_type\((\d+)\)\)\)", r"\1", spelling)
    # The width of a vector is printed last when it is a result or behind a pointer.
    spelling = re.sub(r"^(\w+)( \(.*\))(\d+)$", r"\1\3\2", spelling)
    spelling = re.sub(r"(\w+) ((?:const )?__\w+) \*(\d+)", r"\2 \1\3 *", spelling)
    spelling = re.sub(r"_Atomic\((\w+)\)", r"atomic_\1", spelling)
    spelling = re.sub(r"__private (?![^,]*\*)|__private(?=[,)])|enum ", "", spelling)
    return re.sub(r"\w+", lambda word: SAME_TYPE.get(word[0], word[0]), spelling)


def callable_overloads(command: Arguments, names: Iterable[str]) -> dict[str, set[str]]:
    """The types that a call of each name chooses from, on a 64-bit target.

    The table declares nothing until a name is used, and a call that fails keeps
    its candidates in the syntax tree.
    """
    calls = "".join(f"{name}(s, s, s, s, s, s, s, s, s, s, s, s, s, s, s);\n" for name in names)
    source = f"struct S {{ int i; }};\nvoid __probe(struct S s) {{\n{calls}}}\n"
    quiet = ["-w", "-fno-spell-checking", "-fno-caret-diagnostics"]
    dump = ["-x", "cl", "-ast-dump=json", "-ast-dump-filter=__probe", "-"]
    done = attempt([*command, *quiet, *dump], source)
    # Clang 14 makes up a declaration for a name that it does not know.
    unknown = set(re.findall(r"implicit declaration of function '(\w+)'", done.stderr))
    found: dict[str, set[str]] = {}
    for name, spelling in CANDIDATE.findall(done.stdout):
        if spelling not in NO_OVERLOAD and name not in unknown and not HELPER_TYPE.search(spelling):
            found.setdefault(name, set()).add(_plain(spelling))
    return found
