"""Runs programs on the real runtimes, with and without `devhdr run`."""

import json
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from jit_host import Record
from toolchain import DEVHDR, HIP_7_LOADER, HIPRTC, HIPRTC_7, LLVM_BIN, POCL, Arguments, need, run

HOST = Path(__file__).with_name("jit_host.py")


@dataclass(frozen=True)
class Runtime:
    name: str
    interface: str
    library: str | Path
    variables: Mapping[str, str] = field(default_factory=dict, repr=False)
    loader: Sequence[str] = field(default=(), repr=False)


POCL_3 = Runtime("PoCL 3.1", "opencl", "libOpenCL.so.1", {"OCL_ICD_VENDORS": "pocl.icd"})
POCL_7 = Runtime(
    "PoCL 7.1",
    "opencl",
    POCL / "lib/libOpenCL.so.1",
    {"OCL_ICD_VENDORS": str(POCL / "etc/OpenCL/vendors")},
)
HIPRTC_6 = Runtime("hipRTC 6.3", "hiprtc", HIPRTC)
HIPRTC_7_2 = Runtime("hipRTC 7.2", "hiprtc", HIPRTC_7, loader=HIP_7_LOADER)


@dataclass
class Finished:
    output: str
    errors: str
    # For each build under `devhdr run`: "sliced", or why it was not.
    verdicts: list[str]
    wall: float
    cpu: float


def start(
    runtime: Runtime,
    command: Arguments,
    sliced: bool,
    cache: Path,
    text: str = "",
    **variables: str,
) -> Finished:
    """Runs a command that must succeed, with every cache in the folder `cache`."""
    need(runtime.library)
    caches = {"POCL_CACHE_DIR": "pocl", "AMD_COMGR_CACHE_DIR": "comgr", "XDG_CACHE_HOME": "other"}
    places = {name: str(cache.resolve() / folder) for name, folder in caches.items()}
    ours: Arguments = [DEVHDR, "run", "--verbose", "--"] if sliced else []
    wall, before = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(
        [*ours, *runtime.loader, *command],
        input=text,
        env={**os.environ, **places, **runtime.variables, **variables},
        capture_output=True,
        errors="replace",
        check=False,
        timeout=1200,
    )
    wall, after = time.perf_counter() - wall, resource.getrusage(resource.RUSAGE_CHILDREN)
    assert done.returncode == 0, f"exit code {done.returncode}: {done.stderr[-2000:]}"
    report = re.compile(r"^devhdr: .*?: [\d.]+ ms, (?:not sliced: )?(.*)\n", re.M)
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    errors = done.stderr
    return Finished(done.stdout, report.sub("", errors), report.findall(errors), wall, cpu)


def host(runtime: Runtime) -> Arguments:
    return [sys.executable, HOST, runtime.interface, runtime.library]


def build(
    runtime: Runtime, jobs: Sequence[Record], sliced: bool, cache: Path, **variables: str
) -> list[Record]:
    """The outcome of each job, with our verdict."""
    done = start(runtime, host(runtime), sliced, cache, json.dumps(jobs), **variables)
    outcomes: list[Record] = json.loads(done.output)
    for outcome, verdict in zip(outcomes, done.verdicts, strict=sliced):
        outcome["verdict"] = verdict
    return outcomes


def seen_by_program(outcome: Record) -> Record:
    """All but the code, and the random names of temporary files."""
    seen = {key: outcome.get(key) for key in ("status", "options", "source", "names")}
    return seen | {"log": re.sub(r"[^\s=]*(/tempfile_\w+|/comgr-[\w-]+)", "TEMP", outcome["log"])}


def code_of(runtime: Runtime, outcome: Record) -> str:
    """PoCL's IR, or the instructions of a code object."""
    if not outcome["code"]:
        return ""
    if runtime.interface == "opencl":
        text = run([LLVM_BIN / "llvm-dis", outcome["code"], "-o", "-"])
        return re.sub(r"^(; ModuleID|source_filename).*|!\{i\d\d \d{4,}.*", "", text, flags=re.M)
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(bytes.fromhex(outcome["code"]))
        dump = run([LLVM_BIN / "llvm-objdump", "-s", "-j", ".text", file.name])
    return re.sub(r"^ \w+ ", "", dump.partition("Contents")[2], flags=re.M)
