"""How many kernels get from -DDEVHDR_AS_HIPRTC the very bytes that hipRTC's own header gives.

As a command, it takes a part of the table, and names the kernels that differ.
"""

import argparse
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "harness"))

import corpus
import machine_code
from corpus import Kernel
from machine_code import Comparison
from measure import print_head, print_row
from toolchain import HEADERS

PROCESSORS = ("gfx90a", "gfx942", "gfx1100")
RELEASES = {6: "6.3", 7: "7.2"}
LIMIT = 1.05


def compared(
    kernels: Sequence[Kernel], release: int, processor: str, shown: int = 0
) -> Iterator[Comparison]:
    """Of the kernels that hipRTC takes. One that we refuse has no bytes."""
    for kernel in kernels:
        if not (theirs := corpus.by_hiprtc(kernel, release, processor).code):
            continue
        ours = corpus.in_hiprtc(kernel, HEADERS, release, processor, ["-DDEVHDR_AS_HIPRTC"])
        if not ours.code:
            print(kernel.name, *re.findall("error: .*", ours.log)[:1], file=sys.stderr)
            yield Comparison(kernel.name, False, 0, 1)
            continue
        for one in machine_code.compare(ours.code, theirs, each_alone=kernel.is_batch):
            if not one.is_same:
                print(f"{kernel.name}: {one.name[:80]} {one.ours}/{one.theirs}", file=sys.stderr)
                lines = machine_code.difference(ours.code, theirs, one.name) if shown else ""
                sys.stderr.writelines(
                    lines.splitlines(keepends=True)[2 : 2 + shown] + ["\n"] * bool(shown)
                )
            yield one


def print_summary(title: str, found: Sequence[Comparison]) -> None:
    same, refused = sum(one.is_same for one in found), sum(not one.ours for one in found)
    worst = max(one.ours / one.theirs for one in found)
    large = sum(one.ours > LIMIT * one.theirs for one in found)
    share = f"{same} ({same / len(found):.1%})"
    print_row(title, len(found), share, f"{worst:.2f}×", large, refused)


def report(
    scratch: Path | None = None,
    kernels: Callable[[int, str], Sequence[Kernel]] = lambda *_: corpus.cupy_kernels(),
    releases: Sequence[int] = tuple(RELEASES),
    processors: Sequence[str] = PROCESSORS,
    shown: int = 0,
) -> None:
    print_head("hipRTC", "kernels", "the same bytes", "largest", f"over {LIMIT}×", "refused")
    for release in releases:
        for processor in processors:
            found = list(compared(kernels(release, processor), release, processor, shown))
            print_summary(f"{RELEASES[release]}, {processor}", found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--folder", type=Path, help="default: CuPy's kernels")
    which.add_argument("--api", action="store_true", help="a kernel for each function")
    parser.add_argument("--match", default="", help="a regular expression for their names")
    parser.add_argument("--release", type=int, nargs="+", choices=RELEASES, default=list(RELEASES))
    parser.add_argument("--arch", nargs="+", default=PROCESSORS)
    parser.add_argument("--show", type=int, default=0, metavar="LINES", help="of each difference")
    options = parser.parse_args()

    def kernels(release: int, processor: str) -> Sequence[Kernel]:
        if options.api:
            return corpus.calling(
                corpus.functions_of_hiprtc(release, processor, options.match), release
            )
        listed = corpus.in_folder(options.folder) if options.folder else corpus.cupy_kernels()
        return [kernel for kernel in listed if re.search(options.match, kernel.name)]

    report(None, kernels, options.release, options.arch, options.show)


if __name__ == "__main__":
    main()
