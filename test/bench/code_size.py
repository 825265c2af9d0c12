"""Instructions in CuPy's kernels with our header, over those with the vendor's."""

import functools
import re
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import corpus
from corpus import Kernel
from measure import print_head, print_row
from toolchain import LLVM_BIN, attempt, run, with_nvidias_headers

LIMIT = 1.05
Counts = dict[str, int]


def _by_name(sizes: Counts) -> Counts:
    names = run([LLVM_BIN / "llvm-cxxfilt"], "\n".join(sizes)).splitlines()
    return dict(zip(names, sizes.values(), strict=True))


def in_code_object(code: bytes) -> Counts:
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(code)
        listing = run([LLVM_BIN / "llvm-objdump", "-d", "-t", file.name]) if code else ""
    functions = re.findall(r"^\w+ <(.*)>:\n((?:\t.*\n)*)", listing, re.MULTILINE)
    # s_nop is the padding between functions.
    sizes = {name: len(re.findall(r"^\t(?!s_nop)\w", body, re.M)) for name, body in functions}
    kernels = [name for name in sizes if f" {name}.kd\n" in listing]
    # A call has no name here, so a function that was not inlined counts for each kernel.
    helpers = sum(size for name, size in sizes.items() if name not in kernels)
    return _by_name({name: sizes[name] + helpers for name in kernels})


def in_ptx(ptx: str) -> Counts:
    heading = r"^(?:\.\w+ )*\.(?:entry|func)\s+(?:\(.*?\)\s*)?([\w$]+)"
    _, *parts = re.split(heading, re.sub("//.*", "", ptx), flags=re.MULTILINE)
    bodies = dict(zip(parts[::2], parts[1::2], strict=True))

    def size(function: str, seen: set[str]) -> int:
        """With all that it calls. Clang also keeps the functions that nothing calls."""
        if function in seen or function not in bodies:
            return 0
        seen.add(function)
        called = re.findall(r"\bcall\S*\s+(?:\(.*?\),\s*)?([\w$]+)", bodies[function])
        # Inline assembly has several on a line. What begins with a dot is a declaration.
        own = len(re.findall(r"(?<=[;{}:])\s*[@a-z][^;]*;", bodies[function]))
        return own + sum(size(callee, seen) for callee in called)

    return _by_name({name: size(name, set()) for name in re.findall(r"\.entry\s+([\w$]+)", ptx)})


def hiprtc_with_ours(kernel: Kernel) -> Counts:
    return in_code_object(corpus.in_hiprtc(kernel).code)


def hiprtc(kernel: Kernel) -> Counts:
    return in_code_object(corpus.by_vendor(kernel, "hiprtc").code)


def _ptx_from(command: Sequence[str], kernel: Kernel) -> Counts:
    return in_ptx(attempt([*command, "-O3", "-S", "-o", "-", "-"], kernel.source).stdout)


@functools.cache
def clang_with_ours(kernel: Kernel) -> Counts:
    return _ptx_from(corpus.clang_command(kernel, "nvrtc"), kernel)


def clang_with_nvidias(kernel: Kernel) -> Counts:
    return _ptx_from([*with_nvidias_headers(22), "-w", *kernel.options], kernel)


def nvrtc(kernel: Kernel) -> Counts:
    return in_ptx(corpus.by_vendor(kernel, "nvrtc").code.decode())


Build = Callable[[Kernel], Counts]
# The first two show what the header causes; the last adds Clang against NVIDIA's compiler.
COMPARISONS: dict[str, tuple[Build, Build]] = {
    "gfx90a, both in hipRTC": (hiprtc_with_ours, hiprtc),
    "PTX, both in Clang 22": (clang_with_ours, clang_with_nvidias),
    "PTX, Clang 22 against NVRTC": (clang_with_ours, nvrtc),
}


def _by_plain_name(counts: Counts) -> Counts:
    """Each header has its own names for the types in a signature, so these are left out."""
    names = [re.sub(r"^void |[<(].*", "", name) for name in counts]
    sizes = zip(names, counts.values(), strict=True)
    return {f"{name} {names[:i].count(name)}": size for i, (name, size) in enumerate(sizes)}


def pairs(kernels: Sequence[Kernel], ours: Build, theirs: Build) -> Iterator[tuple[str, int, int]]:
    for kernel in kernels:
        if expected := _by_plain_name(theirs(kernel)):
            for name, size in _by_plain_name(ours(kernel)).items():
                if expected.get(name):
                    yield f"{kernel.name}: {name}", size, expected[name]


def report(scratch: Path) -> None:
    print_head("instructions, ours over the vendor's", "kernels", "mean", "worst", f"over {LIMIT}×")
    for title, builds in COMPARISONS.items():
        measured = list(pairs(corpus.cupy_kernels(), *builds))
        ratios = [ours / theirs for _, ours, theirs in measured]
        large = [row for row in measured if row[1] > LIMIT * row[2]]
        mean, worst = statistics.geometric_mean(ratios), max(ratios)
        print_row(title, len(ratios), f"{mean:.3f}×", f"{worst:.2f}×", len(large))
        for name, ours, theirs in large if builds[1] is not nvrtc else []:
            print(f"{name}: {ours} for {theirs}", file=sys.stderr)
