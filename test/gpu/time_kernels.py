#!/usr/bin/env python3
"""Times kernels on an NVIDIA GPU: built by NVRTC, by Clang with our header, and by the same Clang
with NVIDIA's headers.

`build` needs what `./dev test` installs, but no GPU. `run` needs the CUDA driver and nothing
else, so the folder can move to another machine in between.
"""

import array
import ctypes
import hashlib
import multiprocessing
import random
import re
import shlex
import statistics
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "harness"))

import corpus
from cuda_driver import Module, call, create
from steps import load, parser_for, save
from toolchain import NVIDIA_HEADERS, attempt, with_nvidias_headers
from vendors import nvrtc, remembered
from wrappers import device_compile

KERNELS = Path(__file__).with_name("speed")
BYTES, BLOCK, REPEATS = 256 << 20, 256, 5
THEIRS, THEIR_HEADERS = "nvrtc", "their headers"
# Of CuPy's element-wise functions, one in so many is timed.
UFUNC_STEP = 2


@dataclass
class Job:
    """One source, as each compiler built it."""

    # By title, each kernel's name and number of blocks.
    kernels: dict[str, tuple[str, int]]
    # Which array each pointer is to: a, b or o.
    parameters: str = "abo"
    builds: dict[str, bytes] = field(default_factory=dict)


def sources(pattern: str) -> Iterator[tuple[Job, str, Sequence[str]]]:
    prelude = (KERNELS / "prelude.h").read_text()
    for file in (f for f in sorted(KERNELS.glob("*.cu")) if re.search(pattern, f.stem)):
        text = file.read_text()
        found = re.findall(r"^(?:KERNEL\((\w+),.*?, (\d+)\)|[A-Z_2]+\((\w+),)", text, re.M)
        names = {own or looped: int(blocks or 4096) for own, blocks, looped in found}
        kernels = {f"{file.stem}: {name}": (name, blocks) for name, blocks in names.items()}
        yield Job(kernels), f"{prelude}#line 1\n{text}", []
    if re.search(pattern, "cupy"):
        # An integer may say how often to loop, and ours are huge.
        real = [k for k in corpus.cupy_ufuncs() if set(k.arrays) <= {"float", "double"}]
        for kernel in real[::UFUNC_STEP]:
            inputs = len(re.findall(r"\*in\d_", kernel.source))
            parameters = ("ab" * inputs)[:inputs].ljust(len(kernel.arrays), "o")
            job = Job({f"cupy: {kernel.name}": ("ufunc", 32768)}, parameters)
            yield job, kernel.source, kernel.options


def build(folder: Path, commands: dict[str, list[str]], pattern: str) -> None:
    jobs = []
    for job, text, options in sources(pattern):
        job.builds[THEIRS] = remembered(nvrtc, text, options).code
        if not job.builds[THEIRS]:
            sys.exit(f"NVRTC refuses {next(iter(job.kernels))}")
        for name, command in commands.items():
            done = attempt([*command, *options, *NVIDIA_HEADERS, "-w", "-S", "-o", "-", "-"], text)
            if done.returncode == 0:
                job.builds[name] = done.stdout.encode()
            else:
                print(name, next(iter(job.kernels)), *re.findall(".*error.*", done.stderr)[:1])
        jobs.append(job)
    save(folder / "timed.xz", jobs)
    print(f"built {sum(len(job.kernels) for job in jobs)} kernels")


def filled(seed: int) -> ctypes.c_void_p:
    dice = random.Random(seed)
    # A prime number of them, so that rows differ.
    floats = array.array("f", (dice.uniform(0.5, 2) for _ in range(262139))).tobytes()
    memory = create("cuMemAlloc_v2", ctypes.c_size_t(BYTES))
    call("cuMemcpyHtoD_v2", memory, floats * (BYTES // len(floats) + 1), ctypes.c_size_t(BYTES))
    return memory


class Stopwatch:
    def __init__(self) -> None:
        self.arrays = {name: filled(seed) for seed, name in enumerate("abo")}
        self.events = [create("cuEventCreate", 0) for _ in range(2)]

    def time(self, module: Module, name: str, blocks: int, parameters: str) -> tuple[float, bytes]:
        """The least microseconds of some runs, and a digest of the first's first results."""
        kernel = create("cuModuleGetFunction", module.module, name.encode())
        arguments = [*(self.arrays[letter] for letter in parameters), ctypes.c_int(BYTES // 4)]
        addresses = (ctypes.c_void_p * len(arguments))(*map(ctypes.addressof, arguments))
        shape = (blocks, 1, 1, BLOCK, 1, 1)
        results, elapsed, times = ctypes.create_string_buffer(1 << 20), ctypes.c_float(), []
        call("cuMemsetD8_v2", self.arrays["o"], 0, ctypes.c_size_t(BYTES))
        call("cuLaunchKernel", kernel, *shape, 0, None, addresses, None)
        call("cuMemcpyDtoH_v2", results, self.arrays["o"], ctypes.c_size_t(len(results)))
        for _ in range(REPEATS):
            # Behind this one the next waits on the GPU, so its launch is not timed.
            call("cuLaunchKernel", kernel, *shape, 0, None, addresses, None)
            call("cuEventRecord", self.events[0], None)
            call("cuLaunchKernel", kernel, *shape, 0, None, addresses, None)
            call("cuEventRecord", self.events[1], None)
            call("cuEventSynchronize", self.events[1])
            call("cuEventElapsedTime", ctypes.byref(elapsed), *self.events)
            times.append(elapsed.value * 1000)
        return min(times), hashlib.sha256(results.raw).digest()


def assemble(ptx: bytes) -> None:
    """The driver keeps what it has assembled."""
    Module(ptx)


def run(folder: Path) -> None:
    jobs: list[Job] = load(folder / "timed.xz")
    with multiprocessing.get_context("fork").Pool(8) as pool:
        pool.map(assemble, [ptx for job in jobs for ptx in job.builds.values()], chunksize=1)

    ratios: dict[str, list[float]] = {name: [] for job in jobs for name in job.builds}
    del ratios[THEIRS]
    print("Time over NVRTC's; * marks a result that differs in some bit.")
    print(f"{'':38}{'NVRTC, us':>10}", *(f"{name:>13}" for name in ratios))
    stopwatch = Stopwatch()
    for job in jobs:
        modules = {name: Module(ptx) for name, ptx in job.builds.items()}
        for title, kernel in job.kernels.items():
            found = {n: stopwatch.time(m, *kernel, job.parameters) for n, m in modules.items()}
            reference, expected = found.pop(THEIRS)
            cells = {}
            for name, (time, digest) in found.items():
                ratios[name].append(time / reference)
                cells[name] = f"{time / reference:.2f}{' *'[digest != expected]}"
            print(f"{title:38}{reference:10.0f}", *(f"{cells.get(n, '- '):>13}" for n in ratios))
    means = (f"{statistics.geometric_mean(each):12.3f} " for each in ratios.values())
    print(f"{'geometric mean':48}", *means)
    print(f"{'over 1.15':48}", *(f"{sum(r > 1.15 for r in each):12} " for each in ratios.values()))


def main() -> None:
    parser = parser_for(__doc__, "run", "files, or cupy")
    parser.add_argument(
        "--with",
        dest="ours",
        nargs="+",
        default=["22"],
        metavar="'CLANG [OPTION...]'",
        help="default: 22. NVIDIA's headers are built with the first Clang",
    )
    options = parser.parse_args()
    if options.step != "run":
        commands = {}
        for number, (version, *more) in enumerate(map(shlex.split, options.ours)):
            name = f"ours {version}" + f" ({number + 1})" * bool(more)
            commands[name] = [*device_compile(int(version), "sm_90"), *more]
        commands[THEIR_HEADERS] = with_nvidias_headers(int(options.ours[0].split()[0]))
        build(options.folder, commands, options.match)
    if options.step != "build":
        run(options.folder)


if __name__ == "__main__":
    main()
