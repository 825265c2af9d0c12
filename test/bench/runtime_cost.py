"""What real runtimes take to build a kernel on a slice, the slicing included."""

import multiprocessing
import statistics
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import corpus
import slices
import vendors
from measure import KERNELS, instructions, medians, milliseconds, print_head, print_row
from pocl import Pocl
from toolchain import (
    CUPY,
    DEVHDR,
    FULL,
    HEADERS,
    PIGLIT,
    POCL,
    ROOT,
    attempt,
    cc1,
    run,
    stock_headers,
)

PIGLIT_PROGRAMS = [
    "gegl-gamma-2-2-to-linear.cl",
    "pyrit-wpa-psk.cl",
    "builtin-shuffle2-int-uint.cl",
]
CUPY_MODULES = ["compressed_6", "radartools_1", "compressed_4", "spectral_impl_0", "waveforms_0"]
OPENCL_HEADERS = "opencl-c*.h"


def print_times(name: str, source: bytes, times: Sequence[float]) -> None:
    cells = (f"{taken:.1f}" for taken in times)
    print_row(f"{name} ({len(source) / 1e3:.1f} kB)", *cells, f"{times[0] / times[-1]:.1f}×")


def opencl_kernels() -> list[Path]:
    return [KERNELS / "small.cl", *(next(PIGLIT.rglob(name)) for name in PIGLIT_PROGRAMS)]


def report_pocl(scratch: Path) -> None:
    pocl = Pocl(scratch / "pocl")

    def with_whole(folder: Path, source: bytes) -> Callable[[], object]:
        for header in folder.glob(OPENCL_HEADERS):
            (pocl.include / header.name).write_bytes(header.read_bytes())
        return lambda: pocl.release(pocl.build(source, ["-w"]))

    def with_slice(source: bytes) -> Callable[[], object]:
        def work() -> None:
            slices.cut(source).write(pocl.include, OPENCL_HEADERS)
            pocl.release(pocl.build(source, ["-w"]))

        for header in pocl.include.glob(OPENCL_HEADERS):
            header.unlink()
        return work

    print_head("PoCL 7.1, `clBuildProgram`, ms", "its own", "ours, whole", "slice", "gain")
    for kernel in opencl_kernels():
        source = kernel.read_bytes()
        ways = [partial(with_whole, f, source) for f in (POCL / "share/pocl/include", HEADERS)]
        print_times(kernel.name, source, medians([*ways, partial(with_slice, source)]))


def report_hiprtc(scratch: Path) -> None:
    def built(compiled: vendors.Compiled) -> None:
        assert compiled.code, compiled.log

    def with_own(kernel: corpus.Kernel) -> Callable[[], object]:
        options = [*kernel.options, *corpus.sdk_options(6)]
        return lambda: built(vendors.hiprtc(kernel.source, options))

    def with_whole(kernel: corpus.Kernel) -> Callable[[], object]:
        return lambda: built(corpus.in_hiprtc(kernel))

    def with_slice(kernel: corpus.Kernel) -> Callable[[], object]:
        def work() -> None:
            sliced = slices.cut(kernel.source.encode(), kernel.options)
            built(corpus.in_hiprtc(kernel, sliced.write(scratch / str(time.monotonic_ns()))))

        return work

    print_head("hipRTC 6.3, source to code object, ms", "its own", "ours, whole", "slice", "gain")
    kernels = [corpus.Kernel("math.hip", (KERNELS / "math.hip").read_text(), ())]
    for kernel in kernels + [k for k in corpus.cupy_modules() if k.name in CUPY_MODULES]:
        source = kernel.source.encode()
        name = kernel.name + ", left whole" * slices.cut(source, kernel.options).is_whole
        ways = [partial(way, kernel) for way in (with_own, with_whole, with_slice)]
        print_times(name, source, medians(ways, rounds=7))


def front_end(version: int, headers: Path | None) -> list[str]:
    return [*cc1(version, headers), "-triple", "spir64", "-cl-std=CL3.0", "-O0", "-w", "-x", "cl"]


def three_ways(version: int, kernel: Path, scratch: Path) -> list[list[str | Path]]:
    """On the stock header, on it precompiled, and on a slice."""
    stock, parsed = front_end(version, None), scratch / f"stock-{version}.pch"
    if not parsed.exists():
        run([*stock, stock_headers(version) / "opencl-c.h", "-emit-pch", "-o", parsed])
    run([DEVHDR, "slice", kernel, "-o", scratch / "slice"])
    rest: list[str | Path] = ["-emit-llvm-bc", "-o", "/dev/null", kernel]
    return [
        [*stock, *FULL, *rest],
        [*stock, "-include-pch", parsed, *rest],
        [*front_end(version, scratch / "slice"), *FULL, *rest],
    ]


def slicing_time(source: bytes, options: Sequence[str] = (), runs: int = 200) -> float:
    return statistics.median(slices.seconds_to_cut(source, options) for _ in range(runs)) * 1e3


def report_precompiled(scratch: Path) -> None:
    """PoCL has no way to take a precompiled header, so this runs its version of Clang."""
    print_head("Clang 19, to bitcode, ms", "stock", "precompiled", "slice", "gain")
    for kernel in opencl_kernels():
        times = milliseconds(*three_ways(19, kernel, scratch))
        times[-1] += slicing_time(kernel.read_bytes())
        print_times(kernel.name, kernel.read_bytes(), times)


def report_instructions(scratch: Path) -> None:
    print_head("Clang 22, million instructions", "stock", "precompiled", "slice", "slice ÷ stock")
    sample = [k for k in sorted(PIGLIT.rglob("*.cl")) if b"#include" not in k.read_bytes()]
    for kernel in [*opencl_kernels(), *sample[::100]]:
        if attempt([*front_end(22, None), *FULL, "-fsyntax-only", kernel]).returncode != 0:
            continue
        costs = [instructions(command) for command in three_ways(22, kernel, scratch)]
        print_row(kernel.name, *(f"{cost:.0f}" for cost in costs), f"{costs[-1] / costs[0]:.3f}")


def report_slicing(scratch: Path) -> None:
    print_head("slicing alone, ms", "`devhdr_slice`", "`devhdr slice`, to a new folder")
    pasting = ROOT / "examples/embedded-clang/kernel.cl"
    thrust = scratch / "thrust.cu"
    thrust.write_text("#include <thrust/complex.h>\n#include <thrust/tuple.h>\n")
    cases = [(kernel.name, kernel, ["-xcl"]) for kernel in opencl_kernels()]
    cases += [
        ("math.hip", KERNELS / "math.hip", ["-xhip"]),
        ("one that pastes tokens", pasting, ["-xcl"]),
        (
            "one that includes Thrust",
            thrust,
            ["-xcuda", *corpus.cupy_options(CUPY / "_core/include")],
        ),
    ]
    for name, kernel, options in cases:

        def command(kernel: Path = kernel, options: list[str] = options) -> Callable[[], object]:
            folder = scratch / str(time.monotonic_ns())
            return partial(run, [DEVHDR, "slice", kernel, "-o", folder, "--", *options])

        alone = slicing_time(kernel.read_bytes(), options, 11 if kernel == thrust else 200)
        print_row(name, f"{alone:.2f}", f"{medians([command])[0]:.1f}")


def report(scratch: Path) -> None:
    tables = (report_pocl, report_hiprtc, report_precompiled, report_instructions, report_slicing)
    for table in tables:
        print(end="\n" * (table != tables[0]), flush=True)
        # The two runtimes' copies of LLVM cannot share a process.
        child = multiprocessing.get_context("fork").Process(target=table, args=(scratch,))
        child.start()
        child.join()
        assert child.exitcode == 0
