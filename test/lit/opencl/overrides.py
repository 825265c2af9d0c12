# -D__undef_<feature> does what `devhdr features` says, for every feature.
# RUN: %python %s
from checks import check_all, require_none
from features import FEATURES, claimed, switch_all_on, version_of
from probe import macros_of_each, opencl
from toolchain import ALL_CLANGS, TABLE, attempt, cc1

ALWAYS_HONOURED = [
    "work_group_collective_functions",
    "atomic_order_seq_cst",
    "atomic_scope_device",
    "atomic_scope_all_devices",
    "read_write_images",
    "int64",
]
for stem in ALWAYS_HONOURED:
    assert FEATURES["__opencl_c_" + stem]["owner"] == "header", stem
    assert "3.0" not in FEATURES["__opencl_c_" + stem]["requiredIn"], stem


def is_refused(name, version):
    """Whether the header must stop, and name the flag that works."""
    feature = FEATURES[name]
    is_macro_only = (name, version) == ("__opencl_c_images", "2.0")
    is_optional = version not in feature["requiredIn"]
    return feature["owner"] == "front end" and is_optional and not is_macro_only


def check_override(command, before, name, version, after):
    feature = FEATURES[name]
    command = [*command, f"-D__undef_{name}"]
    if version in feature["requiredIn"]:
        require_none(f"gone with {name}", before - after)
        return
    if is_refused(name, version):
        refusal = attempt([*command, *TABLE, "-x", "cl", "-fsyntax-only", "-"]).stderr
        assert f"pass {feature['switchOff']}\n" in refusal, refusal
        after = claimed([*command, feature["switchOff"]])

    assert name not in after, f"{name} is still on"
    require_none(f"gone with {name}", before - after - {name, *feature["takesAlong"]})
    if version not in feature["coreIn"]:
        require_none(f"outlive {name}", (n for n in after if name in FEATURES[n]["needs"]))


def every_override(clang, triple, language):
    command = [*cc1(clang), *opencl(triple, language)]
    command += switch_all_on(command, language)
    before = claimed(command)
    overridden = [name for name in before if not is_refused(name, version_of(language))]
    sources = [f"#define __undef_{name} 1\n#include <opencl-c-base.h>\n" for name in overridden]
    left = dict(zip(overridden, macros_of_each(command, sources), strict=True))
    for name in before:
        after = left.get(name, {}).keys() & FEATURES.keys()
        check_override(command, before, name, version_of(language), after)


check_all(
    every_override,
    [
        *((clang, "spir64", "CL3.0") for clang in ALL_CLANGS),
        *((clang, "spir64", old) for clang in (15, 19, 22, 23) for old in ("CL1.2", "CL2.0")),
        (23, "spir64", "CL3.1"),
        (22, "spirv64", "CLC++2021"),
        (22, "amdgcn-amd-amdhsa", "CL3.0"),
        (22, "nvptx64-nvidia-cuda", "CL3.0"),
    ],
)
