# On the CPU model, hip/hip_fp8.h gives what ROCm 7's gives for every input of 16 bits or fewer.
# RUN: %python %s
import itertools
import struct
from pathlib import Path

from checks import check_all
from emulator import Processor, Program
from launches import Launch
from vendors import amd_includes, with_amd_header
from wrappers import device_compile

SOURCE = (Path(__file__).with_name("Inputs") / "eight-bit-floats.hip").read_text()
RESULTS = 32
OCP, FNUZ = ["e4m3", "e5m2"], ["e4m3_fnuz", "e5m2_fnuz"]
AS_IN_HIPRTC = ["-D__HIP_PLATFORM_AMD__", "-DVENDOR"]


def first_difference(ours, theirs):
    pairs = zip(struct.iter_unpack("4s", ours), struct.iter_unpack("4s", theirs), strict=True)
    index = next(n for n, (a, b) in enumerate(pairs) if a != b)
    got, expected = (struct.unpack_from("f", array, 4 * index)[0] for array in (ours, theirs))
    return f"result {index % RESULTS} for {index // RESULTS:#06x} is {got}, not {expected}"


def agrees(name, formats, version, *options):
    processor = Processor(name, 32 if name == "gfx1200" else 64)
    ours = Program(
        processor, [*processor.compile(version), *options, "-include", "devhdr_hip.h"], SOURCE
    )
    vendor = device_compile(22, name, headers=amd_includes(7)) + with_amd_header(release=7)
    corrected = ["-DCORRECTED"] * ("-DDEVHDR_AS_HIPRTC" not in options)
    theirs = Program(processor, [*vendor, *AS_IN_HIPRTC, *corrected], SOURCE)
    problems = []
    for kernel in map("_".join, itertools.product(["widen", "narrow"], formats)):
        out = bytes(4 * RESULTS << 16)
        launch = Launch(kernel, kernel, ("float",), (out,), (1, 1, 1), (64, 1, 1))
        [got], [expected] = ours.run(launch), theirs.run(launch)
        assert expected != out, f"{kernel} wrote nothing"
        if got != expected:
            problems.append(f"{kernel}: {first_difference(got, expected)}")
    assert not problems, "\n".join(problems)


check_all(
    agrees,
    [
        ("gfx90a", OCP + FNUZ, 19),
        ("gfx942", FNUZ, 22),
        ("gfx1200", OCP, 22, "-DHIP_VERSION_MAJOR=7", "-DDEVHDR_AS_HIPRTC"),
    ],
)
