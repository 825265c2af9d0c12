"""A private PoCL 7.1 in this process, whose headers can be replaced between builds."""

import ctypes
import os
import shutil
from collections.abc import Sequence
from ctypes import byref, c_char_p, c_int, c_size_t, c_uint64, c_void_p
from pathlib import Path
from typing import Any

from toolchain import POCL, need

ALL_DEVICES = c_uint64(0xFFFFFFFF)
COPY_HOST_POINTER = c_uint64(1 << 5)
BUILD_LOG = 0x1183


def _install(prefix: Path) -> Path:
    """PoCL finds its headers relative to its library, so that is copied too."""
    shutil.copytree(POCL / "share/pocl/include", prefix / "share/pocl/include")
    (prefix / "lib").mkdir()
    library = Path(shutil.copy(POCL / "lib/libpocl.so.2", prefix / "lib"))
    for entry in [*POCL.glob("lib/*"), *POCL.glob("share/pocl/*.bc")]:
        if not entry.name.startswith("libpocl"):
            (prefix / entry.relative_to(POCL)).symlink_to(entry)
    return library


class Pocl:
    """There can be one in a process."""

    def __init__(self, prefix: Path) -> None:
        need(POCL)
        self.include = prefix / "share/pocl/include"
        library = _install(prefix)
        (prefix / "vendors").mkdir()
        (prefix / "vendors/pocl.icd").write_text(str(library))
        os.environ["OCL_ICD_VENDORS"] = str(prefix / "vendors")
        os.environ["POCL_CACHE_DIR"] = str(prefix / "cache")

        self._api = ctypes.CDLL(str(POCL / "lib/libOpenCL.so.1"))
        self._builds = 0
        platform, self._device = c_void_p(), c_void_p()
        self._call("GetPlatformIDs", 1, byref(platform), None)
        self._call("GetDeviceIDs", platform, ALL_DEVICES, 1, byref(self._device), None)
        self._context = self._create("Context", None, 1, byref(self._device), None, None)
        self._queue = self._create("CommandQueue", self._context, self._device, c_uint64(0))

    def _call(self, name: str, *arguments: Any) -> None:
        status = getattr(self._api, "cl" + name)(*arguments)
        assert status == 0, f"cl{name} gave {status}"

    def _create(self, kind: str, *arguments: Any) -> c_void_p:
        function, status = getattr(self._api, "clCreate" + kind), c_int()
        function.restype = c_void_p
        created = c_void_p(function(*arguments, byref(status)))
        assert status.value == 0, f"clCreate{kind} gave {status.value}"
        return created

    def build(self, source: bytes, options: Sequence[str] = ()) -> c_void_p:
        # A new name each time keeps the cache from answering.
        self._builds += 1
        text = c_char_p(source + b"\ntypedef int build%d;\n" % self._builds)
        program = self._create("ProgramWithSource", self._context, 1, byref(text), None)
        if self._api.clBuildProgram(program, 0, None, " ".join(options).encode(), None, None):
            log = ctypes.create_string_buffer(1 << 20)
            size = c_size_t(len(log))
            self._call("GetProgramBuildInfo", program, self._device, BUILD_LOG, size, log, None)
            raise AssertionError(log.value.decode(errors="replace"))
        return program

    def release(self, program: c_void_p) -> None:
        self._call("ReleaseProgram", program)

    def run(self, program: c_void_p, name: str, items: int, data: bytes) -> bytes:
        """Runs a kernel that takes one buffer, and gives what the buffer then holds."""
        kernel = self._create("Kernel", program, name.encode())
        host, size = ctypes.create_string_buffer(data, len(data)), c_size_t(len(data))
        buffer = self._create("Buffer", self._context, COPY_HOST_POINTER, size, host)
        self._call("SetKernelArg", kernel, 0, c_size_t(ctypes.sizeof(buffer)), byref(buffer))
        no_events = (0, None, None)
        shape = (1, None, byref(c_size_t(items)), None)
        self._call("EnqueueNDRangeKernel", self._queue, kernel, *shape, *no_events)
        self._call("EnqueueReadBuffer", self._queue, buffer, 1, c_size_t(0), size, host, *no_events)
        return host.raw
