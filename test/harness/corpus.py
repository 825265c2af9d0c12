"""Real kernels that nobody wrote for us, and what the vendors' compilers make of them.

As a command, it lists those that a vendor takes and we refuse:

    corpus.py hiprtc|nvrtc [--folder FOLDER] [--match TEXT] [--save FOLDER]
"""

import argparse
import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import vendors
from cupy_sources import read
from oracle import in_both
from toolchain import CUPY, HEADERS, attempt, need, stock_headers
from wrappers import Signature, batches, device_compile, offered

PROCESSORS = {"hiprtc": "gfx90a", "nvrtc": "sm_90"}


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


def cupy_options(include: Path) -> tuple[str, ...]:
    folders = [include, include / "cupy/_cccl/thrust", include / "cupy/_cccl/libcudacxx"]
    return ("-std=c++17", *(f"-I{folder}" for folder in folders))


@functools.cache
def _in_cupy() -> list[Kernel]:
    need(CUPY)
    options = cupy_options(CUPY / "_core/include")
    found = {source: Kernel(name, source, options, types) for name, source, types in read(CUPY)}
    return list(found.values())


def cupy_modules() -> list[Kernel]:
    """CuPy's hand-written modules: signal processing, interpolation, sparse and spatial."""
    return [kernel for kernel in _in_cupy() if not kernel.arrays]


def cupy_ufuncs() -> list[Kernel]:
    """CuPy's element-wise functions, which are small and call much of the math library."""
    return [kernel for kernel in _in_cupy() if kernel.arrays]


def cupy_kernels() -> list[Kernel]:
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


def sdk_options(release: int) -> list[str]:
    """For what an installation of ROCm has, and our packages of hipRTC lack."""
    return [f"-I{vendors.amd_includes(release)}", *_c_headers(release)]


def by_hiprtc(kernel: Kernel, release: int = 6, processor: str = "gfx90a") -> vendors.Compiled:
    options = [*kernel.options, *sdk_options(release)]
    return vendors.remembered(vendors.HIPRTC_RELEASES[release], kernel.source, options, processor)


def by_vendor(kernel: Kernel, vendor: str) -> vendors.Compiled:
    """Its code is empty if "hiprtc" or "nvrtc" refuses the kernel. The answer is kept on disk."""
    if vendor == "nvrtc":
        return vendors.remembered(vendors.nvrtc, kernel.source, kernel.options)
    return by_hiprtc(kernel)


def clang_command(
    kernel: Kernel, vendor: str, version: int = 22, headers: Path = HEADERS, link: bool = True
) -> list[str]:
    """Clang with our header, in a vendor's place. Add what to do, and the input."""
    command = device_compile(version, PROCESSORS[vendor], link, headers)
    return [*command, "-include", "devhdr_hip.h", "-w", *kernel.options]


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
    kernels = in_folder(options.folder) if options.folder else cupy_kernels()
    for kernel in (kernel for kernel in kernels if options.match in kernel.name):
        if options.save:
            file = options.save / f"{kernel.name}.cu"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(f"// {' '.join(kernel.options)}\n{kernel.source}")
        elif error := refusal(kernel, options.vendor):
            print(f"{kernel.name}: {error}", flush=True)


if __name__ == "__main__":
    main()
