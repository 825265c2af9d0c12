#!/usr/bin/env python3
"""Runs devhdr_hip.h's AMDGPU code on the CPU, against hipRTC's header on the same inputs."""

import argparse
import json
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "support"))

import launches
import oracle
from emulator import Processor, Program
from launches import Launch
from toolchain import HEADERS, ROOT
from wrappers import Signature, source

# Where hipRTC lacks a function, it means what it does on NVIDIA; see test/gpu/check_wrappers.py.
NVIDIA_RESULTS = json.loads((ROOT / "test/gpu/nvidia-results.json").read_text())

# Units in the last place, where expected/amd.h computes another way. Near a zero of a Bessel
# function few digits agree.
TOLERANCES = {r"[jy]nf?\(": 20000}

GFX90A, GFX1100 = Processor("gfx90a", 64), Processor("gfx1100", 32)


def with_amd_header(text: str, lanes: int) -> Program:
    return Program(GFX90A if lanes == 64 else GFX1100, oracle.amd_compile(lanes), text)


def _compare(launch: Launch, ours: Program, theirs: Program, any_width: bool) -> Iterator[str]:
    """`any_width` says that the results do not depend on the number of lanes."""
    comparable = any_width or ours.processor.lanes == 32
    tolerance = sum(ulps for name, ulps in TOLERANCES.items() if re.match(name, launch.title))
    try:
        results = ours.run(launch)
        if theirs.has(launch):
            yield from launch.differences(results, theirs.run(launch), tolerance)
        elif launch.title not in NVIDIA_RESULTS:
            yield f"{launch}: nothing says what it should give"
        elif comparable and launch.digest(results) != NVIDIA_RESULTS[launch.title]:
            yield f"{launch}: differs from what NVIDIA's gave"
    except AssertionError as error:
        yield str(error)


def differences(
    listed: Sequence[Signature], processor: Processor, version: int = 22, headers: Path = HEADERS
) -> Iterator[str]:
    reference = oracle.of_amd(listed, processor.lanes)
    theirs = with_amd_header(reference.source, processor.lanes)
    ours = Program(processor, processor.compile(version, headers), source(listed))
    for signature in listed:
        if signature in reference.mistyped:
            yield f"{signature}: hipRTC does not return {signature.result}"
        else:
            launch = launches.of_signature(signature, processor.lanes)
            yield from _compare(launch, ours, theirs, not launches.crosses_lanes(signature))


def file_differences(file: Path, processor: Processor, version: int = 22) -> Iterator[str]:
    text = launches.text_of(file)
    theirs = with_amd_header(text, processor.lanes)
    ours = Program(processor, [*processor.compile(version), "-DOURS"], text)
    for launch in filter(ours.has, launches.in_file(file)):
        yield from _compare(launch, ours, theirs, any_width=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", help="a regular expression for signatures, or a file of kernels")
    parser.add_argument("--arch", default=GFX90A.name)
    parser.add_argument("--lanes", type=int, default=GFX90A.lanes)
    parser.add_argument("--clang", type=int, default=22)
    options = parser.parse_args()
    processor = Processor(options.arch, options.lanes)
    if options.pattern.endswith(".hip"):
        found = list(file_differences(Path(options.pattern), processor, options.clang))
    else:
        listed = [s for s in launches.runnable(options.arch) if re.search(options.pattern, str(s))]
        found = list(differences(listed, processor, options.clang))
    print(launches.summary(found), f"{len(found)} differ", sep="\n")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
