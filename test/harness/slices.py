"""Calls libdevhdr, as a runtime would."""

import ctypes
import functools
import time
from collections.abc import Callable, Mapping, Sequence
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_void_p
from pathlib import Path
from typing import Any, NamedTuple

from toolchain import DEVHDR


class _File(ctypes.Structure):
    _fields_ = (("path", c_char_p), ("text", c_void_p), ("size", c_size_t))


class _Program(ctypes.Structure):
    _fields_ = (
        *(("sources", POINTER(_File)), ("source_count", c_size_t)),
        *(("headers", POINTER(_File)), ("header_count", c_size_t)),
        *(("options", POINTER(c_char_p)), ("option_count", c_size_t)),
        ("language", c_char_p),
        *(("name_expressions", c_void_p), ("name_expression_count", c_size_t)),
        *(("renamed_prefix", c_char_p), ("will_retry", c_size_t)),
    )


class _Result(ctypes.Structure):
    _fields_ = (
        *(("status", c_int), ("message", c_char_p)),
        *(("files", POINTER(_File)), ("file_count", c_size_t)),
        *(("flags", POINTER(c_char_p)), ("flag_count", c_size_t)),
        *(("llvm_flags", c_void_p), ("llvm_flag_count", c_size_t), ("is_whole", c_int)),
    )


class Headers(NamedTuple):
    files: dict[str, bytes]
    note: str
    is_whole: bool

    def write(self, folder: Path, pattern: str = "*") -> Path:
        for path, text in self.files.items():
            if Path(path).match(pattern):
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                (folder / path).write_bytes(text)
        return folder


@functools.cache
def library() -> Any:
    loaded = ctypes.CDLL(str(DEVHDR.parents[1] / "lib/libdevhdr.so"))
    for name in "devhdr_headers", "devhdr_slice_sized", "devhdr_device_flags_sized":
        getattr(loaded, name).restype = POINTER(_Result)
    return loaded


def _take(pointer: Any) -> Headers:
    result = pointer.contents
    status, message = result.status, result.message.decode(errors="replace")
    files = result.files[: result.file_count]
    texts = {file.path.decode(): ctypes.string_at(file.text, file.size) for file in files}
    is_whole = bool(result.is_whole)
    library().devhdr_free(pointer)
    assert status == 0, message
    return Headers(texts, message, is_whole)


def whole() -> Headers:
    return _take(library().devhdr_headers(None))


def _files(texts: Mapping[Any, bytes]) -> Any:
    array = (_File * len(texts))()
    for file, (path, text) in zip(array, texts.items(), strict=True):
        file.path, file.size = str(path).encode(), len(text)
        file.text = ctypes.cast(c_char_p(text), c_void_p)
    return array


def _slicer(
    source: bytes,
    options: Sequence[str] = (),
    path: str | Path = "kernel",
    language: str | None = None,
    headers: Mapping[str, bytes] | None = None,
    will_retry: bool = False,
) -> Callable[[], Any]:
    words = (c_char_p * len(options))(*(option.encode() for option in options))
    included = _files(headers or {})
    program = _Program(_files({path: source}), 1, included, len(included), words, len(words))
    program.language = language.encode() if language else None
    program.will_retry = will_retry
    size = c_size_t(ctypes.sizeof(program))
    return functools.partial(library().devhdr_slice_sized, None, ctypes.byref(program), size)


def cut(source: bytes, *program: Any, **more: Any) -> Headers:
    """The other arguments are the options, the path, the language, and those of the library."""
    return _take(_slicer(source, *program, **more)())


def seconds_to_cut(source: bytes, *program: Any, **more: Any) -> float:
    """The library's own processor time, without Python's."""
    slicer, free = _slicer(source, *program, **more), library().devhdr_free
    start = time.process_time()
    free(slicer())
    return time.process_time() - start
