# The library gives a live device the flags that import-clinfo and flags give its dump.
# RUN: %python %s
import ctypes as c
import re
import struct
from pathlib import Path

import slices
from probe import macros
from toolchain import DEVHDR, TABLE, cc1, devhdr_json, run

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
        ("reads_full_header", c.c_size_t),
    )


library = slices.library()
opencl = c.CDLL("libOpenCL.so.1")
get_device_info = GetInfo(("clGetDeviceInfo", opencl))
platform, first = c.c_void_p(), c.c_void_p()
assert opencl.clGetPlatformIDs(1, c.byref(platform), None) == 0
assert opencl.clGetDeviceIDs(platform, c.c_uint64(CL_DEVICE_TYPE_ALL), 1, c.byref(first), None) == 0


def answer(get_info=get_device_info, **fields):
    """The flags, and the notes or the error."""
    device = Device(get_info, first, **fields)
    pointer = library.devhdr_device_flags_sized(None, c.byref(device), c.c_size_t(c.sizeof(device)))
    result = pointer.contents
    answered = (
        [flag.decode() for flag in result.flags[: result.flag_count]],
        result.message.decode(),
    )
    library.devhdr_free(pointer)
    return answered


def ask(*get_info, **fields):
    flags, message = answer(*get_info, **fields)
    return flags or message


dump = run(["clinfo", "--raw"])
Path("live.td").write_text(run([DEVHDR, "import-clinfo", "-", "--device=0"], dump))
for fields, options in [
    # Without -cl-std=, clBuildProgram builds the highest 1.x.
    ({}, ["--cc1", "--cl-std=CL1.2"]),
    ({"for_driver": 1, "clang_version": 19}, ["--clang-version=19", "--cl-std=CL1.2"]),
    ({"language": b"CL3.0"}, ["--cc1", "--cl-std=CL3.0"]),
    ({"reads_full_header": 1}, ["--cc1", "--cl-std=CL1.2", "--full-header"]),
]:
    assert ask(**fields) == devhdr_json("flags", "--profile", "live.td", *options), ask(**fields)
assert "-triple" not in ask(triple=b"") and "nvptx64" in ask(triple=b"nvptx64")


@GetInfo
def forgetful(device, name, *rest):
    if name == CL_DEVICE_ADDRESS_BITS:
        return CL_INVALID_VALUE
    return get_device_info(device, name, *rest)


assert "has no CL_DEVICE_ADDRESS_BITS: <error -30>" in ask(forgetful)
assert "cannot be NULL" in ask(GetInfo())
assert "but target spir has 32" in ask(triple=b"spir")
assert "unknown language" in ask(language=b"CL9")
assert "14 or later" in ask(clang_version=13)
assert "<error -33>" in ask(GetInfo(lambda *_: -33))


def made_up(version, language, extensions, more=()):
    """A device that answers with these, by the numbers in Khronos's headers."""
    answers = {
        0x102B: b"Acme\0",
        0x102E: b"FULL_PROFILE\0",
        0x102F: b"OpenCL %s\0" % version,
        0x1030: extensions + b"\0",
        0x103D: b"OpenCL C %s\0" % language,
        0x1016: struct.pack("I", 1),
        CL_DEVICE_ADDRESS_BITS: struct.pack("I", 64),
    } | dict(more)

    @GetInfo
    def get_info(_, name, size, value, size_returned):
        if name not in answers:
            return CL_INVALID_VALUE
        if value:
            c.memmove(value, answers[name], size)
        if size_returned:
            c.c_size_t.from_address(size_returned).value = len(answers[name])
        return 0

    return get_info


def defined_by(flags, pattern):
    names = macros([*cc1(22), *TABLE, *flags])
    return {name for name in names if re.search(pattern, name) and "undef" not in name}


assert "-cl-std=CL1.1" in ask(made_up(b"1.1", b"1.1", b""))
intel = made_up(b"2.1", b"2.0", b"cl_intel_subgroups")
assert "-include" in ask(intel) and "-include" not in ask(intel, reads_full_header=1)

# Before 3.0 an extension's features are in bit fields of its own.
GLOBAL_ADD, LOCAL_MIN_MAX, LOCAL_LOAD_STORE = 1 << 1, 1 << 18, 1 << 16
BITS = {0x4231: GLOBAL_ADD | LOCAL_MIN_MAX, 0x4232: GLOBAL_ADD, 0x4233: LOCAL_LOAD_STORE, 0x1076: 4}
CAPABLE = {number: struct.pack("Q", bits) for number, bits in BITS.items()}
LISTED = b"cl_ext_float_atomics cl_khr_fp16 cl_khr_fp64 cl_khr_kernel_clock"
WIDE = b" cl_khr_int64_base_atomics cl_khr_int64_extended_atomics"
WITHOUT_DOUBLE = {
    "__opencl_c_ext_fp32_global_atomic_add",
    "__opencl_c_ext_fp32_local_atomic_min_max",
    "__opencl_c_ext_fp16_local_atomic_load_store",
    "__opencl_c_kernel_clock_scope_sub_group",
}
for extensions, expected in [
    (LISTED + WIDE, {*WITHOUT_DOUBLE, "__opencl_c_ext_fp64_global_atomic_add"}),
    (LISTED, WITHOUT_DOUBLE),
    (b"", set()),
]:
    flags = ask(made_up(b"2.1", b"2.0", extensions, CAPABLE), language=b"CL2.0")
    assert defined_by(flags, "_ext_fp|clock_scope") == expected, flags
assert "SINGLE_FP_ATOMIC_CAPABILITIES_EXT <error -30>" in answer(made_up(b"2.1", b"2.0", LISTED))[1]
for version in b"1.2", b"2.0":
    flags = ask(made_up(version, version, LISTED, CAPABLE))
    assert defined_by(flags, "float_atomics|_ext_fp") == {"cl_ext_float_atomics"}, flags

# A version that is newer than the defs.
PACKED = [1 << 22 | 2 << 12, 3 << 22, 3 << 22 | 1 << 12, 3 << 22 | 9 << 12]
LISTS = {0x1066: b"".join(struct.pack("I64s", v, b"OpenCL C") for v in PACKED), 0x106F: b""}
newer = made_up(b"3.9", b"1.2", b"", LISTS)
flags, notes = answer(newer, language=b"CL3.1", clang_version=23)
assert "-cl-std=CL3.1" in flags and "OpenCL C: 3.9" in notes, notes
assert "CL3.1 needs Clang 23" in ask(newer, language=b"CL3.1", clang_version=22)
