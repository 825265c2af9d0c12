"""Compares the machine code that hipRTC makes with its own header and with ours."""

import difflib
import re
import struct
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from toolchain import LLVM_BIN, run

FUNCTION, SYMBOL_TABLE = 2, 2


@dataclass(frozen=True)
class Comparison:
    """Of one kernel. The sizes are in bytes, with the functions that were not inlined."""

    name: str
    is_same: bool
    ours: int
    theirs: int


def _symbols(code: bytes) -> Iterator[tuple[str, int, bytes]]:
    """The name, type and content of each symbol of a code object."""
    start, count = struct.unpack_from("<Q12xH", code, 0x28)
    sections = [struct.unpack_from("<4xI8xQQQI", code, start + 64 * n) for n in range(count)]
    _, _, offset, size, names = next(s for s in sections if s[0] == SYMBOL_TABLE)
    entries = struct.iter_unpack("<IBxHQQ", code[offset : offset + size])
    for name, info, section, address, length in entries:
        if 0 < section < count:
            at, first = address - sections[section][1] + sections[section][2], sections[names][2]
            spelled = code[first + name : code.index(0, first + name)].decode()
            yield spelled, info % 16, code[at : at + length]


def _without_distances(function: bytes) -> bytes:
    """Without the constant that is added to the program counter, soon after it is read."""
    get_pc, add_constant = rb"\x00[\x1c\x1f\x47].\xbe", rb".\xff.\x80"
    pattern = rb"(%b(?:....){0,2}?%b)...." % (get_pc, add_constant)
    return re.sub(pattern, rb"\1....", function, flags=re.DOTALL)


def functions_in(code: bytes) -> tuple[dict[str, bytes], list[bytes]]:
    """The kernels by name, and the other functions."""
    symbols = list(_symbols(code))
    names = {name for name, _, _ in symbols}
    functions = {name: content for name, type, content in symbols if type == FUNCTION}
    kernels = {name: content for name, content in functions.items() if f"{name}.kd" in names}
    return kernels, sorted(content for name, content in functions.items() if name not in kernels)


def compare(ours: bytes, theirs: bytes, each_alone: bool = False) -> Iterator[Comparison]:
    """With `each_alone`, a kernel does not differ for what the others in its source do."""
    (our_kernels, our_rest), (their_kernels, their_rest) = functions_in(ours), functions_in(theirs)
    if each_alone:
        our_rest = their_rest = []
    for name, expected in their_kernels.items():
        got = our_kernels.get(name, b"")
        if each_alone:
            got, expected = _without_distances(got), _without_distances(expected)
        is_same = got == expected and our_rest == their_rest
        sizes = len(got) + sum(map(len, our_rest)), len(expected) + sum(map(len, their_rest))
        yield Comparison(name, is_same, *sizes)


def difference(ours: bytes, theirs: bytes, kernel: str) -> str:
    """From hipRTC's instructions to ours."""

    def listing(code: bytes) -> list[str]:
        with tempfile.NamedTemporaryFile() as file:
            Path(file.name).write_bytes(code)
            text = run([LLVM_BIN / "llvm-objdump", f"--disassemble-symbols={kernel}", file.name])
        return re.findall(r"^\t(?!s_nop|s_code_end)(.*?) *//", text, re.MULTILINE)

    return "\n".join(difflib.unified_diff(listing(theirs), listing(ours), n=1, lineterm=""))
