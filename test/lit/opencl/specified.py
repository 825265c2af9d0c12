# An extension that no Clang knows adds just the prototypes of its specification,
# in every language version, and only when its macro is defined.
# RUN: %python %s
import re
from pathlib import Path

from checks import check_all, require_none
from features import FEATURES, claimed, version_of
from probe import declared, opencl
from toolchain import EXTRA, TABLE, cc1

SPECIFIED = Path(__file__).with_name("specified.inc")
MACROS = re.findall(r"\n\n#ifdef (\w+)", SPECIFIED.read_text().partition("attribute push")[2])


def with_needs(name):
    return {name}.union(*map(with_needs, FEATURES[name]["needs"]))


def results(command):
    return {symbol: function.result for symbol, function in declared(command).items()}


def adds_its_prototypes(version, language):
    command = [*cc1(version), *opencl("spir64", language)]
    has = claimed(command)
    # Most of the others declare something too, and that is not the subject here.
    command += ["-Dcl_intel_subgroups"] * ("cl_intel_subgroups" not in has)
    has.add("cl_intel_subgroups")
    before = results([*command, *EXTRA]).items()
    for name in MACROS:
        if FEATURES[name]["since"] > version_of(language):
            continue
        turned_on = [*command, *(f"-D{macro}" for macro in with_needs(name) - has)]
        added = results([*turned_on, *EXTRA]).items() - before
        specified = results([*turned_on, *TABLE, "-include", SPECIFIED]).items() - before
        assert specified, f"{name} declares nothing, or is always on"
        require_none(f"differ for {name}", added ^ specified)


assert len(MACROS) > 15
check_all(adds_its_prototypes, [(23, "CL1.1"), (23, "CL3.0"), (22, "CLC++1.0")])
