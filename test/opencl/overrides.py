# -D__undef_<feature> does what `devhdr features` says, for every feature.
# RUN: %python %s
from checks import check_all, require_none
from features import FEATURES, claimed, switch_all_on, version_of
from probe import opencl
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


def check_override(command, before, name, version):
    feature = FEATURES[name]
    command = [*command, f"-D__undef_{name}"]
    if version in feature["requiredIn"]:
        require_none(f"gone with {name}", before - claimed(command))
        return
    is_macro_only = (name, version) == ("__opencl_c_images", "2.0")
    if feature["owner"] == "front end" and not is_macro_only:
        refusal = attempt([*command, *TABLE, "-x", "cl", "-fsyntax-only", "-"]).stderr
        assert f"pass {feature['switchOff']}\n" in refusal, refusal
        command.append(feature["switchOff"])

    after = claimed(command)
    assert name not in after, f"{name} is still on"
    require_none(f"gone with {name}", before - after - {name, *feature["takesAlong"]})
    if version not in feature["coreIn"]:
        require_none(f"outlive {name}", (n for n in after if name in FEATURES[n]["needs"]))


def every_override(clang, triple, language):
    command = [*cc1(clang), *opencl(triple, language)]
    command += switch_all_on(command, language)
    before = claimed(command)
    for name in before:
        check_override(command, before, name, version_of(language))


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
