"""The vendors' run-time compilers, hipRTC and NVRTC. Neither needs a GPU.

As a command, it compiles a file and prints the log:

    vendors.py hiprtc|hiprtc-ours|nvrtc FILE [-o OUTPUT] [OPTION...]
"""

import argparse
import ctypes
import functools
import hashlib
import os
import pickle
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from toolchain import CUDA, HEADERS, HIPRTC, HIPRTC_BUILTINS, NVRTC, TOOLS, need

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
    """What `hiprtc` or `nvrtc` makes of a source. Not for files that can change, like ours."""
    name = hashlib.sha256(
        repr((compiler.__name__, source, list(options), *rest)).encode()
    ).hexdigest()
    if not (ANSWERS / name).exists():
        compiled = compiler(source, options, *rest)
        _store(name, pickle.dumps((compiled.code, compiled.log)))
    return Compiled(*pickle.loads((ANSWERS / name).read_bytes()))


@functools.cache
def amd_header() -> Path:
    """The header that is built into hipRTC, as a file."""
    library = _load(HIPRTC_BUILTINS)
    size = ctypes.c_uint.in_dll(library, "__hipRTC_header_size").value
    text = (ctypes.c_char * size).in_dll(library, "__hipRTC_header").raw
    return _store("hiprtc_runtime.h", text.rstrip(b"\0"))


@functools.cache
def amd_includes() -> Path:
    """The package has no headers. Inside hipRTC these add nothing but the version."""
    _store("include/hip/hip_version.h", b"#define HIP_VERSION 60342134\n")
    _store("include/hip/hip_runtime.h", b"")
    return _store("include/hip/hip_fp16.h", b"").parents[1]


def with_amd_header(lanes: int = 64) -> list[str]:
    """The options that give hipRTC's header to Clang 18 to 22, after -nogpuinc."""
    macros = ["__HIPCC_RTC__", "HIP_ENABLE_WARP_SYNC_BUILTINS", f"__AMDGCN_WAVEFRONT_SIZE={lanes}"]
    return ["-std=c++17", "-w", *(f"-D{m}" for m in macros), "-include", str(amd_header())]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("compiler", choices=["hiprtc", "hiprtc-ours", "nvrtc"])
    parser.add_argument("file", type=argparse.FileType())
    parser.add_argument("-o", dest="output", type=Path)
    arguments, options = parser.parse_known_args()
    if arguments.compiler == "hiprtc-ours":
        options += with_our_header()
    compiled = (nvrtc if arguments.compiler == "nvrtc" else hiprtc)(arguments.file.read(), options)
    print(compiled.log, file=sys.stderr)
    if arguments.output:
        arguments.output.write_bytes(compiled.code)
    sys.exit(not compiled.code)


if __name__ == "__main__":
    main()
