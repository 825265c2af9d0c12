"""How soon clangd is ready after `devhdr editor`, and its false errors on the whole corpora."""

import os
import time
from pathlib import Path

from clangd import VERSIONS, Clangd, set_up
from editor_corpora import in_cupy, in_opencl
from measure import KERNELS, print_head, print_row
from run_corpora import DARKTABLE
from toolchain import PIGLIT

# A kernel, and a name that clangd knows once it has indexed the headers.
FILES = {
    "k.cl": ("small.cl", "get_global_id"),
    "k.hip": ("math.hip", "atomicAdd"),
    "k.cu": ("math.hip", "atomicAdd"),
}


def seconds_until_ready(project: Path, version: int, file: str) -> tuple[float, float]:
    kernel, name = FILES[file]
    start = time.perf_counter()
    with Clangd(version, project) as editor:
        editor.open(project / file, (KERNELS / kernel).read_text())
        checked = time.perf_counter()
        editor.wait_for(name)
        return checked - start, time.perf_counter() - start


def report(scratch: Path) -> None:
    project = set_up(str(scratch / "project"), "--no-sdk")
    print_head("from clangd's start", "until checked", "until it completes")
    for file in FILES:
        for version in VERSIONS:
            checked, ready = min(seconds_until_ready(project, version, file) for _ in range(3))
            print_row(f"`{file}`, clangd {version}", f"{checked:.2f} s", f"{ready:.2f} s")


def report_corpora(scratch: Path) -> None:
    os.chdir(scratch)
    print_head("corpus", "clangd", "kernels", "with a false error")
    for version in VERSIONS:
        for name, results in {
            "piglit": in_opencl(version, 1, PIGLIT),
            "darktable": in_opencl(version, 1, DARKTABLE),
            "CuPy as HIP": in_cupy(version, 1, "hiprtc"),
            "CuPy as CUDA": in_cupy(version, 1, "nvrtc"),
        }.items():
            found = list(results)
            wrong = " ".join(file for file, errors in found if errors)
            print_row(name, version, len(found), wrong or "none")
