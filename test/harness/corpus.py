"""Real kernels that nobody wrote for us, and what the vendors' compilers make of them.

As a command, it lists those that a vendor takes and we refuse:

    corpus.py hiprtc|nvrtc [--folder FOLDER] [--match TEXT] [--save FOLDER]
"""

import argparse
import ast
import contextlib
import functools
import itertools
import re
import string
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import vendors
from oracle import in_both
from toolchain import CUPY, HEADERS, attempt, need, stock_headers
from wrappers import Signature, batches, device_compile, offered

PROCESSORS = {"hiprtc": "gfx90a", "nvrtc": "sm_90"}
# NumPy's names and codes for a sample of types: each further one only costs time.
DTYPES = {
    "float16": "__half",
    "float32": "float",
    "float64": "double",
    "int32": "int",
    "int64": "long long",
    "complex64": "thrust::complex<float>",
    "complex128": "thrust::complex<double>",
}
OTHER_DTYPES = ("int8", "int16", "uint8", "uint16", "uint32", "uint64")
TYPE_CODES = {"f": "float", "d": "double", "i": "int", "l": "long long", "?": "bool"}
TYPE_CODES |= {"F": DTYPES["complex64"], "D": DTYPES["complex128"]}


@dataclass(frozen=True)
class Kernel:
    """One source, as a JIT would hand it over. `options` suit every compiler."""

    name: str
    source: str
    options: tuple[str, ...]
    # If each is an array with an element for each thread, the types of the parameters.
    arrays: tuple[str, ...] = ()
    # Its kernels have nothing to do with each other.
    is_batch: bool = False


def _calls(file: Path) -> list[tuple[str, tuple[Any, ...], dict[str, Any]]]:
    """The kernels that a file of CuPy defines on import. CuPy itself would need a GPU."""
    calls = []

    def recorder(kind: str) -> Any:
        return lambda *arguments, **named: calls.append((kind, arguments, named))

    cupy = SimpleNamespace(
        **{kind: recorder(kind) for kind in ("RawKernel", "RawModule", "create_ufunc")},
        **DTYPES,
        **dict.fromkeys(OTHER_DTYPES, "int"),
        dtype=lambda name: name,
        promote_types=lambda one, other: one if one == other else None,
    )
    scope = {"cupy": cupy, "_core": cupy, "get_typename": cupy.dtype, "string": string}
    scope |= {"product": itertools.product, "runtime": SimpleNamespace(is_hip=False)}
    for top in ast.parse(file.read_text()).body:
        for statement in top.body if isinstance(top, ast.ClassDef) else [top]:
            if isinstance(statement, ast.Assign | ast.FunctionDef):
                # Whatever needs more of CuPy than the above is left out.
                with contextlib.suppress(Exception):
                    exec(compile(ast.Module([statement], []), file, "exec"), scope)
    return calls


def _module(code: str, name: str = "", name_expressions: Sequence[str] = (), **_: Any) -> str:
    kernels = re.findall(r"__global__[^;{]*?(\w+)\s*\((?!\d)", code)
    instances = dict.fromkeys(
        e for e in name_expressions if "<" in e and e.split("<")[0] in kernels
    )
    return code + "".join(f"\ntemplate __global__ decltype({e}) {e};" for e in instances) + "\n"


def _ufunc(
    name: str, ops: Sequence[Any], routine: str = "", preamble: str = "", **_: Any
) -> tuple[str, tuple[str, ...]] | None:
    """The loop around the first of its real, or else complex, floating-point forms."""
    forms = [(op, routine) if isinstance(op, str) else op for op in ops]
    usable = (f for f in forms if set(f[0]) <= {*TYPE_CODES, *"->"} and set(f[0]) & set("fdFD"))
    codes, body = next(usable, ("", ""))
    if not isinstance(body, str) or not body:
        return None
    inputs, outputs = codes.split("->")
    names = [f"in{n}" for n in range(len(inputs))] + [f"out{n}" for n in range(len(outputs))]
    types = tuple(TYPE_CODES[code] for code in inputs + outputs)
    pairs = list(zip(types, names, strict=True))
    source = (
        f"#include <cupy/complex.cuh>\n#include <cupy/carray.cuh>\n"
        f"{''.join(f'typedef {t} {n}_type;' for t, n in pairs)}\n{preamble}\n"
        f'extern "C" __global__ void ufunc({", ".join(f"{t} *{n}_" for t, n in pairs)}) {{\n'
        "  const ptrdiff_t i = blockIdx.x * blockDim.x + threadIdx.x;\n"
        f"  {''.join(f'{t} &{n} = {n}_[i];' for t, n in pairs)}\n  {body};\n}}\n"
    )
    return source, types


def cupy_options(include: Path) -> tuple[str, ...]:
    folders = [include, include / "cupy/_cccl/thrust", include / "cupy/_cccl/libcudacxx"]
    return ("-std=c++17", *(f"-I{folder}" for folder in folders))


@functools.cache
def _cupy_kernels() -> list[Kernel]:
    need(CUPY)
    options = cupy_options(CUPY / "_core/include")
    found: dict[str, Kernel] = {}
    for file in sorted(CUPY.parent.glob("cupy*/**/*.py")):
        if not re.search(r"Raw(Kernel|Module)\(|create_ufunc\(", file.read_text()):
            continue
        for number, (kind, arguments, named) in enumerate(_calls(file)):
            if kind != "create_ufunc":
                source = _module(*arguments, **named)
                found[source] = Kernel(f"{file.stem.strip('_')}_{number}", source, options)
            elif loop := _ufunc(*arguments, **named):
                found[loop[0]] = Kernel(arguments[0], loop[0], options, loop[1])
    return list(found.values())


def cupy_modules() -> list[Kernel]:
    """CuPy's hand-written modules: signal processing, interpolation, sparse and spatial."""
    return [kernel for kernel in _cupy_kernels() if not kernel.arrays]


def cupy_ufuncs() -> list[Kernel]:
    """CuPy's element-wise functions, which are small and call much of the math library."""
    return [kernel for kernel in _cupy_kernels() if kernel.arrays]


def cupy_for_hip() -> list[Kernel]:
    return [*cupy_modules(), *cupy_ufuncs()]


def calling(listed: Sequence[Signature], release: int) -> list[Kernel]:
    """A small kernel for each signature, some hundred to a source."""
    options = tuple(vendors.release_flags(release))
    return [
        Kernel(f"api{n}", "".join(s.definition() for s in batch), options, is_batch=True)
        for n, batch in enumerate(batches(listed, 200))
    ]


def functions_of_hiprtc(release: int, processor: str, pattern: str = "") -> list[Signature]:
    listed = offered(processor, *vendors.release_flags(release), "-DDEVHDR_AS_HIPRTC")
    return in_both([s for s in listed if re.search(pattern, str(s))], release, processor)


def in_folder(folder: Path) -> list[Kernel]:
    """Each source under a folder that defines a kernel. A first line `// -DA -DB` gives options."""
    kernels = []
    for file in sorted(f for f in folder.rglob("*") if f.suffix in (".cu", ".hip", ".cpp", ".cc")):
        if "__global__" in (source := file.read_text(errors="replace")):
            given = re.match("// (-.*)", source)
            options = (*(given[1].split() if given else ["-std=c++17"]), f"-I{file.parent}")
            kernels.append(Kernel(str(file.relative_to(folder)), source, options))
    return kernels


def _c_headers(release: int) -> list[str]:
    """The packages of hipRTC do not find <stddef.h> and the other headers of their Clang."""
    return [f"-idirafter{stock_headers(19 if release == 6 else 22)}"]


def by_hiprtc(kernel: Kernel, release: int = 6, processor: str = "gfx90a") -> vendors.Compiled:
    options = [*kernel.options, f"-I{vendors.amd_includes(release)}", *_c_headers(release)]
    return vendors.remembered(vendors.HIPRTC_RELEASES[release], kernel.source, options, processor)


def by_vendor(kernel: Kernel, vendor: str) -> vendors.Compiled:
    """Its code is empty if "hiprtc" or "nvrtc" refuses the kernel. The answer is kept on disk."""
    if vendor == "nvrtc":
        return vendors.remembered(vendors.nvrtc, kernel.source, kernel.options)
    return by_hiprtc(kernel)


def taken_by(vendor: str, kernels: Sequence[Kernel]) -> Iterator[Kernel]:
    return (kernel for kernel in kernels if by_vendor(kernel, vendor).code)


def our_options(kernel: Kernel) -> list[str]:
    return ["-include", "devhdr_hip.h", "-w", *kernel.options]


def clang_command(
    kernel: Kernel, vendor: str, version: int = 22, headers: Path = HEADERS, link: bool = True
) -> list[str]:
    """Clang with our header, in a vendor's place. Add what to do, and the input."""
    command = device_compile(version, PROCESSORS[vendor], link, headers)
    return [*command, *our_options(kernel)]


def in_hiprtc(
    kernel: Kernel,
    headers: Path = HEADERS,
    release: int = 6,
    processor: str = "gfx90a",
    more: Sequence[str] = (),
) -> vendors.Compiled:
    """The real hipRTC with our header."""
    options = [*vendors.with_our_header(headers), *more, *kernel.options, *_c_headers(release)]
    return vendors.HIPRTC_RELEASES[release](kernel.source, options, processor)


def refusal(kernel: Kernel, vendor: str, version: int = 22) -> str | None:
    """Our first error, if the vendor takes the kernel. It is asked only then, to save time."""
    command = [*clang_command(kernel, vendor, version, link=False), "-fsyntax-only", "-"]
    done = attempt(command, kernel.source)
    if done.returncode == 0 or not by_vendor(kernel, vendor).code:
        return None
    return next((line for line in done.stderr.splitlines() if "error" in line), done.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("vendor", choices=PROCESSORS)
    parser.add_argument("--folder", type=Path, help="default: CuPy's kernels")
    parser.add_argument("--match", default="", help="only kernels with this in their name")
    parser.add_argument("--save", type=Path, help="write the sources here, and compile none")
    options = parser.parse_args()
    kernels = in_folder(options.folder) if options.folder else _cupy_kernels()
    for kernel in (kernel for kernel in kernels if options.match in kernel.name):
        if options.save:
            file = options.save / f"{kernel.name}.cu"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(f"// {' '.join(kernel.options)}\n{kernel.source}")
        elif error := refusal(kernel, options.vendor):
            print(f"{kernel.name}: {error}", flush=True)


if __name__ == "__main__":
    main()
