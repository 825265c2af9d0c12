# What is off cannot be called on the table path, with opencl-c-extra.h, after an override,
# or with a profile's base header, and what is on still can.
# With Clang versions as arguments, it tries every feature on each of them.
# RUN: %python %s
import re
import shlex
import shutil
import sys
from pathlib import Path

from checks import check_all, require_none
from features import claimed
from overloads import in_full_header, lacking, names_in, surplus
from probe import callable_overloads, opencl
from toolchain import DEVHDR, EXTRA, FULL, HEADERS, TABLE, cc1, clang, devhdr_json, run

CLANGS = [int(version) for version in sys.argv[1:]] or [14, 19, 23]
TARGET = opencl("spir64", "CL3.0")
# One of each regular family is enough.
REGULAR = r"convert_\w+(_sat|_rt.|\d)|v(load|store)\w+([348]|16|_rt.)|intel_sub_group_avc\w+"
NAMES = {n for n in names_in([*cc1(22), *TARGET, *FULL]) if not re.fullmatch(REGULAR, n)}
ALL_ON = in_full_header([*cc1(22), *TARGET], NAMES)
# docs/differences.md lists the first two. A call of the others is an error without a line.
KEPT_BY_14 = {"get_default_queue", "create_user_event", "ndrange_1D", "ndrange_2D", "ndrange_3D"}


def require_nothing_left(command, found, full):
    kept = KEPT_BY_14 if command[0] == clang(14) else set()
    left = surplus(command, found, full)
    require_none(f"left by {command[0]}", (call for call in left if call[0] not in kept))


def require_exact(command, full, names):
    found = callable_overloads(command, names)
    require_nothing_left(command, found, full)
    require_none(f"lost by {command[0]}", lacking(command, found, full))


def with_extra_header(name):
    switches = devhdr_json("flags", "--cc1", "--undef", name)
    left = in_full_header([*cc1(22), *TARGET, *switches], NAMES)
    changed = {n for n in NAMES if left.get(n) != ALL_ON[n]}
    if not changed:
        return
    for version in CLANGS:
        command = [*cc1(version), *TARGET, *switches]
        # A Clang may not claim all that the others do.
        same = claimed(command) == claimed([*cc1(22), *TARGET, *switches])
        full = left if same else in_full_header(command, changed)
        require_exact([*command, *EXTRA], {n: full[n] for n in changed & full.keys()}, changed)
        # Alone, the base header leaves what the table misdeclares whatever the features.
        found = callable_overloads([*command, *TABLE], changed)
        require_nothing_left([*command, *TABLE], {n: found[n] & ALL_ON[n] for n in found}, full)


def with_profile(name, language, features, more=()):
    profile = Path(f"{name}.td")
    profile.write_text(
        f'def device : Profile<"A device"> {{ let base = minimal; let triple = "spir64";'
        f" let language = {language}; let features = [{', '.join(features)}]; }}"
    )
    run([DEVHDR, "generate", "--profile", profile, "-o", name])
    flags = shlex.split(run([DEVHDR, "flags", "--cc1", "--profile", profile]))
    flags = [
        flag for flag in flags if not re.match("-D__(undef|dev)|-include|opencl-c-extra", flag)
    ]
    for version in CLANGS:
        command = [*cc1(version, Path(name)), *flags, *more]
        full = in_full_header(command, NAMES)
        require_exact([*command, *EXTRA], full, NAMES)
        found = callable_overloads([*command, *TABLE], NAMES)
        require_nothing_left([*command, *TABLE], found, full)


# The universal base header alone leaves them, so the comparison can fail.
Path("alone").mkdir()
shutil.copy(HEADERS / "opencl-c-base.h", "alone")
ALONE = [*cc1(22, Path("alone")), *opencl("spir64", "CL1.2"), "-D__undef___opencl_c_images", *TABLE]
assert surplus(ALONE, callable_overloads(ALONE, ["read_imagef"]), {})

GENERIC = ["__opencl_c_generic_address_space"]
IMAGES = ["__opencl_c_images", "cl_khr_mipmap_image", "cl_khr_mipmap_image_writes"]
ATOMICS = ["cl_khr_fp16", "cl_ext_float_atomics", "__opencl_c_ext_fp16_global_atomic_load_store"]
ATOMICS += [f"__opencl_c_ext_fp32_{space}_atomic_min_max" for space in ("global", "local")]
check_all(
    with_profile,
    [
        ("old", "CL1_2", ["cl_intel_subgroups"]),
        ("bare", "CL3_0", []),
        ("cxx", "CLCpp2021", []),
        ("generic", "CL3_0", GENERIC + IMAGES),
        ("named-atomics", "CL3_0", ATOMICS),
        ("generic-atomics", "CL3_0", GENERIC + ATOMICS),
        ("overridden", "CL3_0", GENERIC + ATOMICS[1:2] + ATOMICS[3:], ["-D__undef_" + ATOMICS[1]]),
    ],
)

# The table guards nothing by __opencl_c_int64, and it would take all of it to hide that.
OPTIONAL = sorted(claimed([*cc1(22), *TARGET]) - {"__opencl_c_int64"})
if not sys.argv[1:]:
    FAULTY = r"_images$|_image$|3d_image|generic|enqueue|khr_fp|int64_base|float_at|fp(16|64)_local"
    OPTIONAL = [name for name in OPTIONAL if re.search(FAULTY, name)]
check_all(with_extra_header, ((name,) for name in OPTIONAL))
