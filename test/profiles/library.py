# The library gives a live device the flags that import-clinfo and flags give its dump.
# RUN: %python %s
import ctypes as c
from pathlib import Path

from toolchain import DEVHDR, devhdr_json, run

GetInfo = c.CFUNCTYPE(c.c_int32, c.c_void_p, c.c_uint32, c.c_size_t, c.c_void_p, c.c_void_p)
CL_DEVICE_TYPE_ALL, CL_DEVICE_ADDRESS_BITS, CL_INVALID_VALUE = 0xFFFFFFFF, 0x100D, -30


class Device(c.Structure):
    _fields_ = (
        ("get_info", GetInfo),
        ("id", c.c_void_p),
        ("triple", c.c_char_p),
        ("language", c.c_char_p),
        ("clang_version", c.c_int),
        ("for_driver", c.c_int),
    )


class Result(c.Structure):
    _fields_ = (
        ("status", c.c_int),
        ("message", c.c_char_p),
        ("files", c.c_void_p),
        ("file_count", c.c_size_t),
        ("flags", c.POINTER(c.c_char_p)),
        ("flag_count", c.c_size_t),
    )


library = c.CDLL(DEVHDR.parents[1] / "lib/libdevhdr.so")
library.devhdr_device_flags.restype = c.POINTER(Result)
opencl = c.CDLL("libOpenCL.so.1")
get_device_info = GetInfo(("clGetDeviceInfo", opencl))
platform, first = c.c_void_p(), c.c_void_p()
assert opencl.clGetPlatformIDs(1, c.byref(platform), None) == 0
assert opencl.clGetDeviceIDs(platform, c.c_uint64(CL_DEVICE_TYPE_ALL), 1, c.byref(first), None) == 0


def ask(get_info=get_device_info, **fields):
    """The flags, or the error."""
    pointer = library.devhdr_device_flags(None, c.byref(Device(get_info, first, **fields)))
    result = pointer.contents
    flags = [flag.decode() for flag in result.flags[: result.flag_count]]
    answer = result.message.decode() if result.status else flags
    library.devhdr_free(pointer)
    return answer


dump = run(["clinfo", "--raw"])
Path("live.td").write_text(run([DEVHDR, "import-clinfo", "-", "--device=0"], dump))
for fields, options in [
    ({}, ["--cc1"]),
    ({"for_driver": 1, "clang_version": 19}, ["--clang-version=19"]),
    ({"language": b"CL1.2"}, ["--cc1", "--cl-std=CL1.2"]),
]:
    assert ask(**fields) == devhdr_json("flags", "--profile", "live.td", *options), ask(**fields)
assert "-triple" not in ask(triple=b"") and "nvptx64" in ask(triple=b"nvptx64")


@GetInfo
def forgetful(device, name, *rest):
    if name == CL_DEVICE_ADDRESS_BITS:
        return CL_INVALID_VALUE
    return get_device_info(device, name, *rest)


assert "has no CL_DEVICE_ADDRESS_BITS" in ask(forgetful)
assert "cannot be NULL" in ask(GetInfo())
assert "but target spir has 32" in ask(triple=b"spir")
assert "unknown language" in ask(language=b"CL9")
assert "14 or later" in ask(clang_version=13)
