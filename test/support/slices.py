"""Calls libdevhdr, as a runtime would."""

import ctypes
import functools
import time
from collections.abc import Sequence
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_void_p
from pathlib import Path
from typing import Any, NamedTuple

from toolchain import DEVHDR

LIBRARY = DEVHDR.parents[1] / "lib/libdevhdr.so"


class _File(ctypes.Structure):
    _fields_ = (("path", c_char_p), ("text", c_void_p), ("size", c_size_t))


class _Program(ctypes.Structure):
    _fields_ = (
        *(("sources", POINTER(_File)), ("source_count", c_size_t)),
        *(("headers", POINTER(_File)), ("header_count", c_size_t)),
        *(("options", POINTER(c_char_p)), ("option_count", c_size_t)),
    )


class _Result(ctypes.Structure):
    _fields_ = (
        *(("status", c_int), ("message", c_char_p)),
        *(("files", POINTER(_File)), ("file_count", c_size_t)),
    )


class Headers(NamedTuple):
    """`note` is empty unless a slice was left whole."""

    files: dict[str, bytes]
    note: str

    def write(self, folder: Path, pattern: str = "*") -> Path:
        for path, text in self.files.items():
            if Path(path).match(pattern):
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                (folder / path).write_bytes(text)
        return folder


@functools.cache
def _library() -> Any:
    library = ctypes.CDLL(str(LIBRARY))
    library.devhdr_slice.restype = library.devhdr_headers.restype = POINTER(_Result)
    return library


def _take(pointer: Any) -> Headers:
    result = pointer.contents
    status, message = result.status, result.message.decode(errors="replace")
    files = result.files[: result.file_count]
    texts = {file.path.decode(): ctypes.string_at(file.text, file.size) for file in files}
    _library().devhdr_free(pointer)
    assert status == 0, message
    return Headers(texts, message)


def whole() -> Headers:
    return _take(_library().devhdr_headers(None))


def _program(source: bytes, options: Sequence[str], path: str | Path) -> Any:
    file = _File(str(path).encode(), ctypes.cast(c_char_p(source), c_void_p), len(source))
    words = (c_char_p * len(options))(*(option.encode() for option in options))
    return ctypes.byref(_Program(ctypes.pointer(file), 1, None, 0, words, len(words)))


def cut(source: bytes, options: Sequence[str] = (), path: str | Path = "kernel") -> Headers:
    return _take(_library().devhdr_slice(None, _program(source, options, path)))


def seconds_to_cut(source: bytes) -> float:
    """The library's own time, without Python's."""
    library, program = _library(), _program(source, (), "kernel")
    start = time.perf_counter()
    library.devhdr_free(library.devhdr_slice(None, program))
    return time.perf_counter() - start
