# opencl-c.h has each symbol of the stock header, with its result and attributes.
# Each one that it adds is in the newest stock header or in a specification.
# RUN: %python %s
import re
from pathlib import Path

from checks import check_all, require_none
from features import switch_all_on
from probe import declared, opencl
from toolchain import FULL, GPU_TRIPLES, TABLE, attempt, cc1, languages

# What the specification forbids; docs/differences.md lists the same.
ON_PRIVATE_MEMORY = r"_Z\d+atomic_[a-z]+PU3AS5"
WRITE_TO_READ_ONLY_IMAGE = r"_Z\d+intel_sub_group_block_write_ui\d*14ocl_image2d_ro"
READ_WITHOUT_SAMPLER = r"_Z\d+read_image(f|i|ui|h)\d+ocl_image\w+?_ro(i|Dv\d_i)$"


def same_builtins(version, triple, language):
    flags = [*opencl(triple, language), *FULL]
    ours = declared([*cc1(version), *flags])
    if attempt([*cc1(version, None), *flags, "-x", "cl", "-fsyntax-only", "-"]).returncode:
        # The stock header does not parse here; ours just did.
        assert (version, triple) == (19, "nvptx64-nvidia-cuda")
        return
    stock = declared([*cc1(version, None), *flags])
    assert len(stock) > 5000

    is_cxx = language.startswith("CLC++")
    if is_cxx and version < 21:
        # Stock's has C++ linkage; printf.cl checks ours.
        del stock[next(symbol for symbol in stock if stock[symbol].name == "printf")]

    forbidden = [WRITE_TO_READ_ONLY_IMAGE, *[ON_PRIVATE_MEMORY] * (is_cxx and version == 19)]
    forbidden += [READ_WITHOUT_SAMPLER] * (language in ("CL1.0", "CL1.1"))
    lost = stock.keys() - ours.keys()
    require_none("lost", (s for s in lost if not re.match("|".join(forbidden), s)))
    require_none("changed", (ours[s] for s in stock.keys() - lost if ours[s] != stock[s]))


check_all(
    same_builtins, ((v, t, s) for v in (19, 22, 23) for t in GPU_TRIPLES for s in languages(v))
)


def known_elsewhere():
    """The result of each symbol that others declare with every extension on."""
    specified = [*TABLE, "-include", Path(__file__).with_name("specified.inc")]
    found = {}
    for language in "CL1.2", "CL3.0", "CLC++1.0":
        target = opencl("spir64", language)
        target += switch_all_on([*cc1(23), *target], language)
        found |= declared([*cc1(23, None), *target, *FULL])
        found |= declared([*cc1(23), *target, *specified])
    return {symbol: function.result for symbol, function in found.items()}


def adds_only_known(version, language):
    command = [*cc1(version), *opencl("spir64", language)]
    ours = declared([*command, *switch_all_on(command, language), *FULL])
    require_none("made up", (s for s in ours if KNOWN.get(s) != ours[s].result))


KNOWN = known_elsewhere()
check_all(
    adds_only_known,
    [(19, "CL1.0"), (22, "CL1.2"), (19, "CL2.0"), (22, "CL3.0"), (22, "CLC++2021"), (23, "CL3.1")],
)
