# With opencl-c-extra.h, each Clang's table takes just the calls that opencl-c.h takes,
# and the header declares no name that the table has right.
# RUN: %python %s
from checks import check_all, require_none
from features import claimed, switch_all_on
from overloads import in_full_header, lacking, names_in, surplus
from probe import callable_overloads, opencl
from toolchain import ALL_CLANGS, EXTRA, FULL, TABLE, cc1


def steered(version, features):
    """The table has their overloads, but lets a call reach the wrong one; see atomic-calls.py."""
    if "cl_khr_int64_base_atomics" in features:
        return {f"atomic_fetch_{op}{form}" for op in ("add", "sub") for form in ("", "_explicit")}
    operations = ["add", "sub", "xchg", "cmpxchg", "min", "max", "and", "or", "xor"]
    return {f"atom_{operation}" for operation in operations if version < 22}


def table_and_extra(version, triple, language, more=()):
    command = [*cc1(version), *opencl(triple, language)]
    command += [*switch_all_on(command, language), *more]
    names = names_in([*command, *FULL])
    full = in_full_header(command, names)
    both = callable_overloads([*command, *EXTRA], names)
    require_none("cannot be called", lacking([*command, *EXTRA], both, full))
    require_none("not in opencl-c.h", surplus([*command, *EXTRA], both, full))

    if version >= 19 and not more:
        added = {name: full[name] for name in names_in([*command, *EXTRA])}
        table = callable_overloads([*command, *TABLE], added)
        lacks = {name for name, _ in lacking([*command, *TABLE], table, added)}
        lacks |= steered(version, claimed(command))
        require_none("right in the table", (n for n in added.keys() - lacks if table[n] <= full[n]))


TARGETS = [("spir64", "CL1.2"), ("spir64", "CL3.0"), ("nvptx64-nvidia-cuda", "CL3.0")]
check_all(
    table_and_extra,
    [
        *((version, *target) for version in ALL_CLANGS for target in TARGETS),
        (22, "amdgcn-amd-amdhsa", "CL2.0"),
        (19, "spir64", "CLC++1.0"),
        (23, "spir64", "CLC++2021"),
        (23, "spir64", "CL3.1"),
        (23, "spir64", "CL3.1", ["-D__undef_cl_khr_subgroup_extended_types"]),
        (22, "spir64", "CL2.0", ["-D__undef_cl_khr_depth_images"]),
    ],
)
