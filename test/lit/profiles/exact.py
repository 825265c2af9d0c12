# A profile's headers, and the universal ones under its flags, claim exactly its
# features and declare the same built-ins, on every Clang that reads clang.cfg.
# RUN: %python %s
import random
import shlex
from pathlib import Path

from checks import check_all, require_none
from features import FEATURES, version_of
from probe import declared, macros
from toolchain import DEVHDR, HEADERS, ROOT, clang, devhdr_json, run

DUMP = ROOT / "test/inputs/devices/pocl-and-nvidia.clinfo.json"


def random_profile(seed):
    dice = random.Random(seed)
    share = dice.random()
    language = dice.choice(["CL1_2", "CL2_0", "CL3_0", "CL3_0", "CLCpp2021"])
    allowed = [name for name in FEATURES if FEATURES[name]["since"] <= version_of(language)]
    features = {name for name in allowed if dice.random() < share} | {"__opencl_c_int64"}
    for name in reversed(FEATURES):
        if name in features:
            features.update(FEATURES[name]["needs"])
    for pair in ("fp64", "3d_image_writes"):
        if features & {f"cl_khr_{pair}", f"__opencl_c_{pair}"}:
            features |= {f"cl_khr_{pair}", f"__opencl_c_{pair}", "__opencl_c_images"}
    triple = dice.choice(["spir64", "spir", "amdgcn-amd-amdhsa", "nvptx64", "aarch64-linux-gnu"])
    # No header can stand in for a language feature that some Clang lacks; see docs/profiles.md.
    features.discard("__cl_clang_function_scope_local_variables")
    return (
        f'def device : Profile {{ let triple = "{triple}"; let language = {language};\n'
        f"let features = [{', '.join(sorted(features))}]; }}"
    )


def front_end(version, flags):
    """The -cc1 command that the driver would run, without its input and action."""
    probe = [clang(version), "--no-default-config", *flags, "-nogpulib", "-x", "cl", "-"]
    words = shlex.split(
        run(["sh", "-c", '"$@" -fsyntax-only -### 2>&1', "-", *probe]).splitlines()[-1]
    )
    return [word for word in words[:-3] if word != "-fsyntax-only"]


def full_path(command):
    return [word for word in command if word != "-fdeclare-opencl-builtins"]


def is_exact(name, source, versions, compared):
    profile = Path(f"{name}.td")
    profile.write_text(source)
    run([DEVHDR, "generate", "--profile", profile, "-o", name])
    expected = {feature["name"] for feature in devhdr_json("features", "--profile", profile)}
    for_any_clang = devhdr_json("flags", "--profile", profile)
    for version in versions:
        specialised = front_end(version, [f"--config={name}/clang.cfg"])
        commands = [specialised]
        for_this_one = devhdr_json("flags", "--profile", profile, "--clang-version", str(version))
        for flags in for_any_clang, for_this_one:
            commands.append(front_end(version, ["-isystem", HEADERS, *flags]))
        for command in commands:
            require_none(
                f"wrong on {version}", (macros(command).keys() & FEATURES.keys()) ^ expected
            )
        if version in compared:
            ours, universal = (declared(full_path(command)) for command in commands[::2])
            require_none(f"differ on {version}", ours.items() ^ universal.items())


def imported(device):
    return run([DEVHDR, "import-clinfo", DUMP, "--device", device])


ALL = range(16, 24)
check_all(
    is_exact,
    [
        ("pocl", imported("0"), ALL, [16, 23]),
        ("nvidia", imported("nvidia"), ALL, [19, 22]),
        ("minimal", "def d : Profile { let base = minimal; }", ALL, [22]),
        ("newest", "def d : Profile { let base = minimal; let language = CL3_1; }", [23], [23]),
        *((f"random{n}", random_profile(n), [16 + n % 8, 22], [16 + n % 8]) for n in range(24)),
    ],
)
