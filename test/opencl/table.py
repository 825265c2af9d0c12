# opencl-c-extra.h declares just the names that each Clang's table lacks, whole.
# RUN: %python %s
from checks import check_all, require_none
from features import switch_all_on
from probe import callable_overloads, declared, opencl
from toolchain import ALL_CLANGS, EXTRA, FULL, TABLE, cc1


def is_known_gap(name, overload):
    """Overloads that the table lacks of a name it has; see docs/differences.md."""
    takes_generic_pointer = name.startswith("atomic_") or name == "wait_group_events"
    return takes_generic_pointer or ("_image" in name and "(__read_write" in overload)


def names_in(command):
    return {function.name for function in declared(command).values()} - {"printf"}


def table_and_extra(version, triple, language, more=()):
    command = [*cc1(version), *opencl(triple, language)]
    command += [*switch_all_on(command, language), *more]
    names = names_in([*command, *FULL])
    added = names_in([*command, *EXTRA])
    full = callable_overloads([*command, *FULL], names)
    table = callable_overloads([*command, *TABLE], added)
    both = callable_overloads([*command, *EXTRA], names)

    require_none("cannot be called", names - both.keys())
    require_none("not whole", (name for name in added if both[name] != full[name]))
    if not more:
        require_none("in the table", (n for n in added if full[n] <= table.get(n, set())))
    gaps = ((name, overload) for name in names for overload in full[name] - both[name])
    require_none("not in the table", (gap for gap in gaps if not is_known_gap(*gap)))


TARGETS = [("spir64", "CL1.2"), ("spir64", "CL3.0"), ("nvptx64-nvidia-cuda", "CL3.0")]
check_all(
    table_and_extra,
    [
        *((version, *target) for version in ALL_CLANGS for target in TARGETS),
        (22, "amdgcn-amd-amdhsa", "CL2.0"),
        (23, "spir64", "CL3.1"),
        (23, "spir64", "CL3.1", ["-D__undef_cl_khr_subgroup_extended_types"]),
        (22, "spir64", "CL2.0", ["-D__undef_cl_khr_depth_images"]),
    ],
)
