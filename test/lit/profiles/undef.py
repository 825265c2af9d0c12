# `devhdr flags --undef` switches off any feature, whoever owns it.
# RUN: %python %s
from pathlib import Path

from checks import check_all, require_none
from features import FEATURES, claimed, switch_all_on
from probe import opencl
from toolchain import DEVHDR, HEADERS, attempt, cc1, clang, devhdr_json, run


def switches_off(version, language, share):
    command = [*cc1(version), *opencl("spir64", language)]
    command += switch_all_on(command, language)
    before = claimed(command)
    optional = sorted(n for n in before if language[2:] not in FEATURES[n]["requiredIn"])
    for start in range(share):
        names = optional[start::share]
        after = claimed([*command, *devhdr_json("flags", "--cc1", "--undef", ",".join(names))])
        require_none("still on", after & set(names))
        along = {other for name in names for other in FEATURES[name]["takesAlong"]}
        require_none("gone too", before - after - along - set(names))


check_all(switches_off, [(15, "CL3.0", 7), (19, "CL2.0", 7), (22, "CL1.2", 7), (22, "CL3.0", 23)])

flags = devhdr_json(
    "flags", "--profile", "libclc_spirv", "--undef", " cl_khr_fp64,__undef_cl_khr_fp16"
)
defined = run([clang(22), "-isystem", HEADERS, *flags, "-x", "cl", "-E", "-dM", "-"])
assert "#define cl_khr_int64_base_atomics " in defined
for name in "cl_khr_fp16", "cl_khr_fp64", "__opencl_c_fp64":
    assert f"#define {name} " not in defined, name

Path("2.0.td").write_text("def d : Profile { let base = minimal; let language = CL2_0; }")
for arguments, status, message in [
    (["--undef", "cl_khr_fp61"], 1, "did you mean 'cl_khr_fp"),
    (["--undef", "__opencl_c_pipes", "--profile", "./2.0.td"], 1, "CL2.0 requires it"),
    (["--undef", ","], 2, "at least one name"),
    ([], 2, "--profile, --undef or --nvrtc"),
]:
    done = attempt([DEVHDR, "flags", *arguments])
    assert done.returncode == status and message in done.stderr, done.stderr
