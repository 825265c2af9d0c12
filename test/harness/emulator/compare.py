#!/usr/bin/env python3
"""Runs devhdr_hip.h's AMDGPU code on the CPU, against hipRTC's header on the same inputs."""

import argparse
import json
import math
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))

import launches
import oracle
import values
from emulator import Processor, Program
from launches import Launch
from toolchain import HEADERS, ROOT
from vendors import release_flags
from wrappers import Signature, source

# Where hipRTC lacks a function, it means what it does on NVIDIA; see test/gpu/check_wrappers.py.
NVIDIA_RESULTS = json.loads((ROOT / "test/gpu/nvidia-results.json").read_text())

# The manual's bound for jn and yn, in units in the last place of the larger of the result and this.
BESSEL_ULPS, BESSEL_FLOOR = 16, 0.125

GFX90A, GFX1100 = Processor("gfx90a", 64), Processor("gfx1100", 32)


def with_amd_header(text: str, lanes: int, release: int = 6) -> Program:
    return Program(GFX90A if lanes == 64 else GFX1100, oracle.amd_compile(lanes, release), text)


def _beyond_bessel_bound(launch: Launch, ours: bytes, expected: bytes) -> Iterator[str]:
    """Up to its order a Bessel function has no zero, so there the bound is relative."""
    scalar = values.parts(launch.types[0])[0]
    columns = map(
        values.rows, (launch.types[0], *launch.types), (ours, expected, *launch.arrays[1:])
    )
    for (got,), (wanted,), (order,), (x,) in zip(*columns, strict=True):
        floor = BESSEL_FLOOR if x > abs(order) else scalar.decode(1 << scalar.fraction)
        bound = BESSEL_ULPS * max(abs(wanted), floor) / 2**scalar.fraction
        if got != wanted and not abs(got - wanted) <= bound < math.inf:
            yield f"{launch}: of ({order}, {x}) gave {got}, not {wanted}"


def _compare(launch: Launch, ours: Program, theirs: Program, any_width: bool) -> Iterator[str]:
    """`any_width` says that the results do not depend on the number of lanes."""
    comparable = any_width or ours.processor.lanes == 32
    try:
        results = ours.run(launch)
        if re.match(r"[jy]nf?\(", launch.title):
            yield from _beyond_bessel_bound(launch, results[0], theirs.run(launch)[0])
        elif theirs.has(launch):
            yield from launch.differences(results, theirs.run(launch))
        elif launch.title not in NVIDIA_RESULTS:
            yield f"{launch}: nothing says what it should give"
        elif comparable and launch.digest(results) != NVIDIA_RESULTS[launch.title]:
            yield f"{launch}: differs from what NVIDIA's gave"
    except AssertionError as error:
        yield str(error)


def differences(
    listed: Sequence[Signature],
    processor: Processor,
    version: int = 22,
    headers: Path = HEADERS,
    release: int = 6,
) -> Iterator[str]:
    reference = oracle.of_amd(listed, processor.lanes, release)
    theirs = with_amd_header(reference.source, processor.lanes, release)
    command = [*processor.compile(version, headers), *release_flags(release)]
    ours = Program(processor, command, source(listed))
    for signature in listed:
        if signature in reference.mistyped:
            yield f"{signature}: hipRTC does not return {signature.result}"
        else:
            launch = launches.of_signature(
                signature, processor.lanes, signature in reference.covered
            )
            yield from _compare(launch, ours, theirs, not launches.crosses_lanes(signature))


def exact_differences(
    listed: Sequence[Signature], processor: Processor, release: int
) -> Iterator[str]:
    """With -DDEVHDR_AS_HIPRTC, against that release's header as it is."""
    kernels = "".join(signature.definition() for signature in listed)
    theirs = with_amd_header(kernels, processor.lanes, release)
    flags = [*release_flags(release), "-DDEVHDR_AS_HIPRTC", "-include", "devhdr_hip.h"]
    ours = Program(processor, [*processor.compile(), *flags], kernels)
    for signature in listed:
        # hipRTC never finds the match of a NaN.
        launch = launches.of_signature(
            signature, processor.lanes, "match_any" not in signature.name
        )
        try:
            yield from launch.differences(ours.run(launch), theirs.run(launch))
        except AssertionError as error:
            yield str(error)


def file_differences(
    file: Path, processor: Processor, version: int = 22, release: int = 6, exactly: bool = False
) -> Iterator[str]:
    text = launches.text_of(file)
    theirs = with_amd_header(text, processor.lanes, release)
    flags = ["-DDEVHDR_AS_HIPRTC", "-include", "devhdr_hip.h"] if exactly else ["-DOURS"]
    ours = Program(processor, [*processor.compile(version), *release_flags(release), *flags], text)
    for launch in filter(ours.has, launches.in_file(file)):
        yield from _compare(launch, ours, theirs, any_width=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", help="a regular expression for signatures, or a file of kernels")
    parser.add_argument("--arch", default=GFX90A.name)
    parser.add_argument("--lanes", type=int, default=GFX90A.lanes)
    parser.add_argument("--clang", type=int, default=22)
    parser.add_argument("--release", type=int, choices=[6, 7], default=6)
    parser.add_argument("--exactly", action="store_true", help="with -DDEVHDR_AS_HIPRTC")
    options = parser.parse_args()
    processor = Processor(options.arch, options.lanes)
    flags = [*release_flags(options.release), *["-DDEVHDR_AS_HIPRTC"] * options.exactly]
    listed = [
        s for s in launches.runnable(options.arch, *flags) if re.search(options.pattern, str(s))
    ]
    if options.pattern.endswith(".hip"):
        file = Path(options.pattern)
        found = list(
            file_differences(file, processor, options.clang, options.release, options.exactly)
        )
    elif options.exactly:
        listed = oracle.in_both(listed, options.release, options.arch)
        found = list(exact_differences(listed, processor, options.release))
    else:
        found = list(differences(listed, processor, options.clang, release=options.release))
    print(launches.summary(found), f"{len(found)} differ", sep="\n")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
