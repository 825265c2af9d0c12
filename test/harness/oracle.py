"""Builds each signature's kernel a second time, from a vendor's header instead of ours."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from toolchain import ROOT, attempt
from vendors import amd_includes, nvrtc, release_flags, remembered, with_amd_header
from wrappers import Signature, device_compile

EXPECTED = ROOT / "test/inputs/expected"
# hipRTC's plain bugs, for which NVIDIA's answer stands.
WRONG_IN_HIPRTC = "|".join(
    [
        r"__(u?r?hadd|sad)\((int|unsigned).*",  # It overflows.
        r"scalblnf?\(.*",  # It cuts the exponent down to an int.
        r"__half2u?(short|int|ll)_r[ndu]\(.*",  # It truncates.
        r"__u?(short|int|ll)2half_r[zdu]\(.*",  # It rounds to nearest.
        r"operator[<>]=\((const )?__half[ ,].*",  # It is true for NaN.
        r"__hb(eq|le|ge|lt|gt)u2\(.*",  # It is false for NaN.
    ]
)


@dataclass
class Reference:
    source: str
    covered: list[Signature]
    mistyped: list[Signature]


def _called(s: Signature) -> str:
    """A line that compiles wherever the call does, and makes no code."""
    return f"inline __device__ void try_{s.kernel}(int i, {s.declarators}) {{ {s.call()}; }}\n"


def _typed(s: Signature, scope: str = "") -> str:
    """Likewise, but only where the call has the type that we give it."""
    head = f"Exactly<{s.result}> typed_{s.kernel}(int i, {s.declarators})"
    body = f"{s.call(scope)}; return Exactly<decltype({s.call(scope)})>();"
    return f"inline __device__ {head} {{ {body} }}\n"


def compiling(prelude: str, lines: Sequence[str], errors: Callable[[str], str]) -> set[str]:
    """An error in a template is reported once, so one pass may not find every bad line."""
    left = list(lines)
    while left and (log := errors(f"{prelude}#line 100000\n{''.join(left)}")):
        numbers = re.findall(r"(?:<stdin>:|kernel\.cu\(|at line )(1\d{5})\b", log)
        bad = {int(number) - 100000 for number in numbers}
        assert bad, log[:2000]
        left = [line for number, line in enumerate(left) if number not in bad]
    return set(left)


def _reference(listed: Sequence[Signature], vendor: str, errors: Callable[[str], str]) -> Reference:
    """`errors` gives the vendor's complaints about a source; `vendor` names a file in expected/."""
    prelude = "".join((EXPECTED / f"{name}.h").read_text() for name in ("common", vendor))
    prelude += "template <class> struct Exactly {};\n"
    corrected = re.findall(
        r"operator[<>=]+|\w+", "".join(re.findall(r"corrected \{.*?\n\} //", prelude, re.S))
    )

    def calls(candidates: Sequence[Signature], scope: str) -> dict[Signature, str]:
        good = compiling(prelude, [_typed(s, scope) for s in candidates], errors)
        return {s: s.definition(scope) for s in candidates if _typed(s, scope) in good}

    kernels = calls([s for s in listed if s.name in corrected], "corrected::")
    kernels |= calls([s for s in listed if s not in kernels], "")
    rest = [s for s in listed if s not in kernels]
    callable_ = compiling(prelude, [_called(s) for s in rest], errors)
    kernels |= calls([s for s in rest if _called(s) not in callable_], "missing::")
    mistyped = [s for s in rest if _called(s) in callable_]
    return Reference(prelude + "".join(kernels.values()), list(kernels), mistyped)


def amd_compile(lanes: int, release: int = 6) -> list[str]:
    """Clang with hipRTC's header, which has 64 lanes only before gfx10."""
    processor = "gfx90a" if lanes == 64 else "gfx1100"
    command = device_compile(22, processor, headers=amd_includes(release))
    return [*command, *with_amd_header(lanes, release)]


def _errors_of(command: Sequence[str]) -> Callable[[str], str]:
    check = [*command, "-fsyntax-only", "-ferror-limit=0", "-fno-spell-checking", "-"]
    return lambda text: attempt(check, text).stderr


def of_amd(listed: Sequence[Signature], lanes: int, release: int = 6) -> Reference:
    sound = [s for s in listed if not re.fullmatch(WRONG_IN_HIPRTC, str(s))]
    return _reference(sound, "amd", _errors_of(amd_compile(lanes, release)))


def in_both(listed: Sequence[Signature], release: int, processor: str) -> list[Signature]:
    """Those that a kernel can call in that hipRTC, and with -DDEVHDR_AS_HIPRTC."""
    command = device_compile(22, processor, link=False)
    theirs = with_amd_header(64 if processor.startswith("gfx9") else 32, release)
    ours = [*release_flags(release), "-DDEVHDR_AS_HIPRTC", "-w", "-include", "devhdr_hip.h"]
    for header in theirs, ours:
        taken = compiling("", [s.definition() for s in listed], _errors_of([*command, *header]))
        listed = [s for s in listed if s.definition() in taken]
    return list(listed)


def of_nvidia(listed: Sequence[Signature], *processor: str) -> Reference:
    return _reference(
        listed, "nvidia", lambda text: remembered(nvrtc, text, ["-w"], *processor).log
    )
