"""A private PoCL 7.1 in this process, whose headers can be replaced between builds."""

import os
import shutil
from collections.abc import Sequence
from ctypes import c_void_p
from pathlib import Path

from jit_host import BUILD_LOG, OpenCL
from toolchain import POCL, need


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

        self._cl = OpenCL(str(POCL / "lib/libOpenCL.so.1"))
        self._builds = 0
        self.run = self._cl.run

    def build(self, source: bytes, options: Sequence[str] = ()) -> c_void_p:
        # A new name each time keeps the cache from answering.
        self._builds += 1
        cl = self._cl
        program = cl.program(f"{source.decode()}\ntypedef int build{self._builds};\n")
        failed = cl.call("BuildProgram", program, 0, None, " ".join(options).encode(), None, None)
        assert not failed, cl.ask("ProgramBuild", program, cl.device, BUILD_LOG).decode()
        return program

    def release(self, program: c_void_p) -> None:
        self._cl.call("ReleaseProgram", program)
