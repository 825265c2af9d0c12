"""What a compile costs with our headers, beside the stock ones."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from measure import KERNELS, instructions, milliseconds, print_head, print_row
from toolchain import (
    CUDA,
    DEVHDR,
    EXTRA,
    FULL,
    HEADERS,
    HIP,
    PIGLIT,
    ROOT,
    TABLE,
    Arguments,
    attempt,
    cc1,
    clang,
    devhdr_json,
    run,
)

OURS = ["-isystem", str(HEADERS)]


class Pair(NamedTuple):
    name: str
    stock: Arguments
    ours: Arguments


def opencl(kernel: Path, path: Arguments, headers: Path | None) -> Arguments:
    to_bitcode = ["-O0", "-w", "-emit-llvm-bc", "-o", "/dev/null"]
    return [*cc1(22, headers), "-triple", "spir64", "-cl-std=CL3.0", *path, *to_bitcode, kernel]


def both_paths(kernel: Path, name: str) -> Iterator[Pair]:
    for label, path in ("table", TABLE), ("full", FULL):
        yield Pair(f"{name}, {label} path", *(opencl(kernel, path, h) for h in (None, HEADERS)))


def opencl_pairs(scratch: Path) -> Iterator[Pair]:
    small, intel = KERNELS / "small.cl", KERNELS / "intel-subgroups.cl"
    yield from both_paths(small, small.name)
    yield Pair(
        f"{intel.name}, extra header against full path",
        opencl(intel, FULL, None),
        opencl(intel, EXTRA, HEADERS),
    )

    dump = ROOT / "test/inputs/devices/pocl-and-nvidia.clinfo.json"
    (scratch / "h200.td").write_text(run([DEVHDR, "import-clinfo", dump, "--device", "nvidia"]))
    run([DEVHDR, "generate", "--profile", scratch / "h200.td", "-o", scratch / "h200"])
    config = (scratch / "h200/clang.cfg").read_text()
    (scratch / "h200/stock.cfg").write_text(config.replace("-isystem <CFGDIR>", ""))
    driver = [clang(22), "-O0", "-c", "-emit-llvm", "-o-", str(small)]
    stock, ours = ([*driver, f"--config={scratch}/h200/{name}.cfg"] for name in ("stock", "clang"))
    yield Pair(f"{small.name}, NVIDIA profile, same flags", stock, ours)
    stock = [*driver, *devhdr_json("flags", "--profile", scratch / "h200.td")]
    yield Pair(f"{small.name}, universal headers, that device's flags", stock, [*stock, *OURS])


def piglit_pairs() -> Iterator[Pair]:
    """The smallest, the middle and the largest kernel that compiles."""
    by_size = sorted(PIGLIT.rglob("*.cl"), key=lambda kernel: (kernel.stat().st_size, kernel))
    with_code = [kernel for kernel in by_size if "kernel void" in kernel.read_text("latin-1")]
    for candidates in with_code, with_code[len(with_code) // 2 :], with_code[::-1]:
        kernel = next(k for k in candidates if not attempt(opencl(k, TABLE, None)).returncode)
        name = f"piglit {kernel.name} ({kernel.stat().st_size / 1000:.1f} kB)"
        yield from both_paths(kernel, name)


def gpu_pairs(scratch: Path) -> Iterator[Pair]:
    device: Arguments = [clang(22), "--cuda-device-only", "-O0", "-c", "-emit-llvm", "-o-", "-w"]
    hip = [*device, "--offload-arch=gfx90a", "-nogpulib", "--no-gpu-bundle-output"]
    math = [*hip, KERNELS / "math.hip"]
    rtc = [*math, "-nogpuinc", "-D__HIPCC_RTC__", "-include", "__clang_hip_runtime_wrapper.h"]
    own = ["-nogpuinc", "-include", "devhdr_hip.h"]
    run([DEVHDR, "generate", "--only", "sinf,expf,rsqrtf", "-o", scratch / "only"])
    yield Pair("math.hip, devhdr_hip.h against RTC mode", rtc, [*math, *own, *OURS])
    only = ["-isystem", str(scratch / "only")]
    yield Pair("math.hip, --only against RTC mode", rtc, [*math, *own, *only])
    yield Pair("math.hip, drop-in, RTC mode", rtc, [*rtc, *OURS])
    default = [*math, f"--rocm-path={HIP}"]
    yield Pair("math.hip, drop-in, default mode", default, [*default, *OURS])

    # Real kernels need the SDK's header for threadIdx and the like.
    text = (ROOT / "examples/hip/kernels.hip").read_text()
    (scratch / "kernels.cu").write_text(text.replace("#include <devhdr_hip.h>", ""))
    cuda = [*device, "--offload-arch=sm_90", f"--cuda-path={CUDA}", scratch / "kernels.cu"]
    yield Pair("kernels.hip as CUDA, drop-in", cuda, [*cuda, *OURS])
    yield Pair("kernels.hip as CUDA, devhdr_hip.h against the SDK", cuda, [*cuda, *own, *OURS])


def report(scratch: Path) -> None:
    print_head("compile", "stock, M instructions", "ours", "ratio", "stock, ms", "ours", "ratio")
    for pair in [*opencl_pairs(scratch), *piglit_pairs(), *gpu_pairs(scratch)]:
        with ThreadPoolExecutor() as pool:
            stock, ours = pool.map(instructions, (pair.stock, pair.ours))
        stock_ms, ours_ms = (round(ms, 1) for ms in milliseconds(pair.stock, pair.ours))
        counts = f"{stock:.2f}", f"{ours:.2f}", f"{ours / stock:.4f}"
        print_row(pair.name, *counts, stock_ms, ours_ms, f"{ours_ms / stock_ms:.2f}")
