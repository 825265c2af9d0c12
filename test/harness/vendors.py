"""The vendors' run-time compilers, hipRTC 6.3 and 7, and NVRTC. None needs a GPU.

As a command, it compiles a file and prints the log:

    vendors.py hiprtc|hiprtc7|hiprtc-ours|hiprtc7-ours|nvrtc FILE [-o OUTPUT] [OPTION...]
"""

import argparse
import ctypes
import functools
import hashlib
import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

from toolchain import (
    CUDA,
    HEADERS,
    HIP_7,
    HIP_7_LOADER,
    HIPRTC,
    HIPRTC_7,
    HIPRTC_7_BUILTINS,
    HIPRTC_BUILTINS,
    NVRTC,
    TIMEOUT_SECONDS,
    TOOLS,
    need,
)

# What the vendors answer depends on nothing in this repository, so it is kept with them.
ANSWERS = TOOLS / "vendor-answers"

# CUDA's own cuda_fp16.h, cooperative_groups.h and their kin.
CUDA_INCLUDES = (f"-I{CUDA / 'include'}", f"-I{CUDA / 'include/cccl'}")


@dataclass(frozen=True)
class Compiled:
    """`code` is a code object or PTX, and empty if the source was refused."""

    code: bytes
    log: str


def _load(library: Path) -> ctypes.CDLL:
    need(library)
    return ctypes.CDLL(str(library))


def _compile(
    library: Any, prefix: str, product: str, source: str, options: Sequence[str]
) -> Compiled:
    """The two interfaces differ only in their prefix, and in what they call the product."""
    program = ctypes.c_void_p()

    def call(function: str, *arguments: Any) -> int:
        return int(getattr(library, prefix + function)(*arguments))

    def fetch(what: str) -> bytes:
        size = ctypes.c_size_t()
        call(f"Get{what}Size", program, ctypes.byref(size))
        buffer = ctypes.create_string_buffer(size.value)
        call(f"Get{what}", program, buffer)
        return buffer.raw

    call("CreateProgram", ctypes.byref(program), source.encode(), b"kernel.cu", 0, None, None)
    words = (ctypes.c_char_p * len(options))(*(option.encode() for option in options))
    failed = call("CompileProgram", program, len(words), words)
    log = fetch("ProgramLog").rstrip(b"\0").decode(errors="replace")
    compiled = Compiled(b"" if failed else fetch(product), log)
    call("DestroyProgram", ctypes.byref(program))
    return compiled


def with_our_header(headers: Path = HEADERS) -> list[str]:
    """The options that make hipRTC take devhdr_hip.h in place of its own header."""
    folders = [f"-I{headers}", f"-I{headers / 'sdk'}"]
    return ["--hiprtc-no-builtin-header", "-nogpuinc", *folders, "-include", "devhdr_hip.h"]


def hiprtc(source: str, options: Sequence[str] = (), processor: str = "gfx90a") -> Compiled:
    library = _load(HIPRTC)
    return _compile(library, "hiprtc", "Code", source, [f"--offload-arch={processor}", *options])


def _answer_as_hiprtc7() -> None:
    code, log = astuple(_compile(_load(HIPRTC_7), "hiprtc", "Code", *pickle.load(sys.stdin.buffer)))
    pickle.dump((code, log), sys.stdout.buffer)


def hiprtc7(source: str, options: Sequence[str] = (), processor: str = "gfx90a") -> Compiled:
    """It runs in a process of its own, under the loader that it came with."""
    need(HIPRTC_7)
    done = subprocess.run(
        [*HIP_7_LOADER, sys.executable, "-c", "import vendors; vendors._answer_as_hiprtc7()"],
        input=pickle.dumps((source, [f"--offload-arch={processor}", *options])),
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parent), "AMD_COMGR_CACHE": "0"},
        capture_output=True,
        check=False,
        timeout=TIMEOUT_SECONDS,
    )
    if done.returncode != 0:
        return Compiled(b"", done.stderr.decode(errors="replace"))
    return Compiled(*pickle.loads(done.stdout))


HIPRTC_RELEASES = {6: hiprtc, 7: hiprtc7}


def nvrtc(source: str, options: Sequence[str] = (), processor: str = "sm_90") -> Compiled:
    # NVRTC opens this one by its bare name.
    _load(NVRTC.with_name("libnvrtc-builtins.so.13.0"))
    library = _load(NVRTC)
    architecture = "-arch=" + processor.replace("sm_", "compute_")
    ptx = _compile(library, "nvrtc", "PTX", source, [architecture, *options, *CUDA_INCLUDES])
    return Compiled(ptx.code.rstrip(b"\0"), ptx.log)


def _store(name: str, content: bytes) -> Path:
    """Tests run side by side, so a file appears whole or not at all."""
    (ANSWERS / name).parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=ANSWERS, delete=False) as file:
        file.write(content)
    os.replace(file.name, ANSWERS / name)
    return ANSWERS / name


def remembered(compiler: Any, source: str, options: Sequence[str] = (), *rest: str) -> Compiled:
    """What one of the compilers makes of a source. Not for files that can change, like ours."""
    # hipRTC 7.2 is whichever build of it Debian has.
    release = HIPRTC_7.resolve().name if compiler is hiprtc7 else compiler.__name__
    name = hashlib.sha256(repr((release, source, list(options), *rest)).encode()).hexdigest()
    if not (ANSWERS / name).exists():
        compiled = compiler(source, options, *rest)
        # Or a broken installation would for good excuse us from what the vendor takes.
        assert compiled.code or "error:" in compiled.log.lower(), f"no answer: {compiled.log}"
        _store(name, pickle.dumps((compiled.code, compiled.log)))
    return Compiled(*pickle.loads((ANSWERS / name).read_bytes()))


@functools.cache
def amd_header(release: int = 6) -> Path:
    """The header that is built into hipRTC, as a file."""
    library = _load(HIPRTC_BUILTINS if release == 6 else HIPRTC_7_BUILTINS)
    size = ctypes.c_uint.in_dll(library, "__hipRTC_header_size").value
    text = (ctypes.c_char * size).in_dll(library, "__hipRTC_header").raw
    return _store(f"hiprtc_runtime_{release}.h", text.rstrip(b"\0"))


@functools.cache
def amd_includes(release: int = 6) -> Path:
    """6.3's package has no headers. Inside hipRTC these add nothing but the version."""
    if release == 7:
        need(HIP_7)
        return HIP_7 / "include"
    _store("include/hip/hip_version.h", b"#define HIP_VERSION 60342134\n")
    _store("include/hip/hip_runtime.h", b"")
    return _store("include/hip/hip_fp16.h", b"").parents[1]


def release_flags(release: int) -> list[str]:
    """What makes a header, ours or hipRTC's, give that release with all its functions of warps."""
    more = {6: "HIP_ENABLE_WARP_SYNC_BUILTINS", 7: "HIP_ENABLE_EXTRA_WARP_SYNC_TYPES"}[release]
    return [f"-DHIP_VERSION_MAJOR={release}", f"-D{more}"]


def release_macros(release: int) -> list[str]:
    """What a hipRTC and its Clang define before any header, for 64 lanes."""
    version = {6: (6, 3, 42134), 7: (7, 2, 53211)}[release]
    parts = zip(("MAJOR", "MINOR", "PATCH"), version, strict=True)
    macros = ["-D__HIPCC_RTC__", *(f"-DHIP_VERSION_{part}={number}" for part, number in parts)]
    return macros + ["-D__AMDGCN_WAVEFRONT_SIZE=64", "-D__AMDGCN_WAVEFRONT_SIZE__=64"] * (
        release == 6
    )


def with_amd_header(lanes: int = 64, release: int = 6) -> list[str]:
    """The options that give hipRTC's header to Clang 22, or 6.3's to 18 and up, after -nogpuinc."""
    macros = ["-D__HIPCC_RTC__", *release_flags(release)]
    macros += [f"-D__AMDGCN_WAVEFRONT_SIZE={lanes}"] * (release == 6)
    return ["-std=c++17", "-w", *macros, "-include", str(amd_header(release))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    compilers = {"hiprtc": hiprtc, "hiprtc7": hiprtc7, "nvrtc": nvrtc}
    parser.add_argument("compiler", choices=[*compilers, "hiprtc-ours", "hiprtc7-ours"])
    parser.add_argument("--offload-arch", help="default: gfx90a, or sm_90")
    parser.add_argument("file", type=argparse.FileType())
    parser.add_argument("-o", dest="output", type=Path)
    arguments, options = parser.parse_known_args()
    if arguments.compiler.endswith("-ours"):
        options += with_our_header()
    compiler = compilers[arguments.compiler.removesuffix("-ours")]
    processor = [arguments.offload_arch] if arguments.offload_arch else []
    compiled = compiler(arguments.file.read(), options, *processor)
    print(compiled.log, file=sys.stderr)
    if arguments.output:
        arguments.output.write_bytes(compiled.code)
    sys.exit(not compiled.code)


if __name__ == "__main__":
    main()
