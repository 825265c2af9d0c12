"""Finds and runs the compilers and libraries that tools/install.sh provides."""

import functools
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

Arguments = Sequence[str | Path]

ROOT = Path(__file__).resolve().parents[2]
HEADERS = ROOT / "headers"
DEVHDR = Path(os.environ.get("DEVHDR", ROOT / "build/bin/devhdr"))
TOOLS = Path(os.environ.get("DEVHDR_TOOLS", Path.home() / ".cache/devhdr"))
LLVM_BIN = Path("/usr/lib/llvm-22/bin")

CUDA = TOOLS / "cuda"
LIBDEVICE = CUDA / "nvvm/libdevice/libdevice.10.bc"
NVRTC = TOOLS / "nvrtc/lib/libnvrtc.so.13"
HIPRTC = TOOLS / "hiprtc/lib/libhiprtc.so.6"
HIPRTC_BUILTINS = TOOLS / "hiprtc/lib/libhiprtc-builtins.so.6"
HIP_7 = TOOLS / "hiprtc-7/usr"
HIP_7_LIBRARIES = HIP_7 / "lib/x86_64-linux-gnu"
HIPRTC_7 = HIP_7_LIBRARIES / "libhiprtc.so.7"
HIPRTC_7_BUILTINS = HIP_7_LIBRARIES / "libhiprtc-builtins.so.7"
# hipRTC 7 needs a newer libc than the system's, so a program that loads it starts like this.
HIP_7_LOADER = (f"{HIP_7_LIBRARIES}/ld-linux-x86-64.so.2", "--library-path", str(HIP_7_LIBRARIES))
CUPY = next(TOOLS.glob("cupy/lib/python3.??/site-packages/cupy"), TOOLS / "cupy")
POCL = TOOLS / "pocl"
HIP = TOOLS / "libamdhip64-dev/usr"
LIBCLC = TOOLS / "libclc-22/usr/lib/clc"
PIGLIT = TOOLS / "piglit"
ROCM_6_4 = TOOLS / "rocm/lib/amdgcn/bitcode"
ROCM_5_2 = TOOLS / "rocm-device-libs/usr/lib/x86_64-linux-gnu/amdgcn/bitcode"

# Some Clangs hang on some declarations.
TIMEOUT_SECONDS = 120

ALL_CLANGS = tuple(range(14, 24))
GPU_TRIPLES = ("spir64", "amdgcn-amd-amdhsa", "nvptx64-nvidia-cuda")

TABLE = ("-finclude-default-header", "-fdeclare-opencl-builtins")
FULL = ("-finclude-default-header",)
EXTRA = (*TABLE, "-include", "opencl-c-extra.h")

_DEVICE_ONLY = (
    *("--cuda-device-only", "-nogpuinc", "-std=c++17"),
    *("-isystem", str(HEADERS), "-isystem", str(HEADERS / "sdk"), "-include", "devhdr_hip.h"),
)
HIP_FLAGS = ("-x", "hip", "--offload-arch=gfx90a", "-nogpulib", *_DEVICE_ONLY)
HIP_CONFIG = (f"--config={HEADERS / 'hip.cfg'}", "--offload-arch=gfx90a", "-nogpulib")
CUDA_TOOLKIT = (f"--cuda-path={CUDA}", "-Wno-unknown-cuda-version")
CUDA_FLAGS = (f"--config={HEADERS / 'cuda.cfg'}", "--offload-arch=sm_90", *CUDA_TOOLKIT)
# For what the header must get right by itself.
CUDA_WITHOUT_CONFIG = ("-x", "cuda", *CUDA_FLAGS[1:], *_DEVICE_ONLY)
NVIDIA_HEADERS = ("-isystem", str(CUDA / "include/cccl"), "-idirafter", str(CUDA / "include"))

# How a test tells lit that it left something out.
LEFT_OUT_NOTICE = "left out for want of "
LEFT_OUT_STATUS = 77


class LeftOut(SystemExit):
    """Ends one case of `check_all`, or else the test."""


def missing_tools(text: str) -> set[str]:
    """The tools that are not installed, of those that `text` or its variables name."""
    named = re.findall(rf"{re.escape(str(TOOLS))}/([\w.-]+)", os.path.expandvars(text))
    return {tool for tool in named if not (TOOLS / tool).exists()}


def need(*paths: str | Path) -> None:
    """Leaves out what follows unless the tools at `paths` are installed."""
    if missing := missing_tools(" ".join(map(str, paths))):
        print(LEFT_OUT_NOTICE + " ".join(missing), file=sys.stderr, flush=True)
        raise LeftOut(LEFT_OUT_STATUS)


def attempt(command: Arguments, source: str = "") -> subprocess.CompletedProcess[str]:
    """Runs a command with `source` as its input. It may fail."""
    need(*command)
    return subprocess.run(
        command,
        input=source,
        capture_output=True,
        errors="replace",
        check=False,
        timeout=TIMEOUT_SECONDS,
    )


def run(command: Arguments, source: str = "") -> str:
    """The output of a command that must succeed."""
    done = attempt(command, source)
    if done.returncode != 0:
        raise AssertionError(f"{done.stderr[:1000]}\n{shlex.join(map(str, command))}")
    return done.stdout


def devhdr_json(*arguments: str | Path) -> Any:
    return json.loads(run([DEVHDR, *arguments, "--json"]))


@functools.cache
def nvrtc_flags(*options: str) -> list[str]:
    """What NVRTC's options are to Clang."""
    return list(json.loads(run([DEVHDR, "flags", "--nvrtc", "--json", "--", *options])))


def clang(version: int) -> str:
    name = f"clang-{version}"
    return shutil.which(name) or str(TOOLS / name / "bin" / name)


@functools.cache
def stock_headers(version: int) -> Path:
    return Path(run([clang(version), "-print-resource-dir"]).strip()) / "include"


def cc1(version: int, headers: Path | None = HEADERS) -> list[str]:
    """The front end with `headers` before its own; None gives the stock ones."""
    ours = ["-isystem", str(headers)] if headers else []
    return [clang(version), "-cc1", *ours, "-internal-isystem", str(stock_headers(version))]


def driver(version: int) -> list[str]:
    """The driver. conda-forge's must be pointed at the system's C++ library."""
    if not clang(version).startswith(str(TOOLS)):
        return [clang(version)]
    gcc = Path(run(["g++", "-print-libgcc-file-name"]).strip()).parent
    host = run(["g++", "-dumpmachine"]).strip()
    return [
        clang(version),
        "--no-default-config",
        f"--target={host}",
        f"--gcc-install-dir={gcc}",
        "--sysroot=/",
        "-Wno-unused-command-line-argument",
    ]


def with_nvidias_headers(version: int) -> list[str]:
    """Clang as it comes, but with those options of cuda.cfg that are not about our header."""
    lines = (HEADERS / "cuda.cfg").read_text().splitlines()
    options = shlex.split("\n".join(x for x in lines if not re.search("CFGDIR|nogpuinc|^#", x)))
    return [*driver(version), *options, "--offload-arch=sm_90", *CUDA_TOOLKIT]


def languages(version: int) -> list[str]:
    """Each -cl-std that this Clang has."""
    known = ["CL1.0", "CL1.1", "CL1.2", "CL2.0", "CL3.0", "CLC++1.0", "CLC++2021"]
    return known + ["CL3.1"] * (version >= 23)
