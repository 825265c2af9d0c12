# The real clangd on OpenCL files: completion, hover, signature help and what is marked.
# RUN: %python %s
from pathlib import Path

from checks import check_all, require_none
from clangd import (
    INSERTION_CONFIGURABLE,
    VERSIONS,
    Clangd,
    insertions,
    require_all,
    set_up,
    undescribed,
)
from toolchain import DEVHDR, run

KERNEL = """
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_arm_core_id : enable
uint popcount(uint bits) { return bits & 1; }
kernel void k(global float *out, global half *halves, global uint *words) {
  /*here*/
  out[get_global_id(0)] = smoothstep(0.0f, 1.0f, out[0]) + as_float(popcount(words[0]));
  halves[0] = cbrt(halves[1]);
  words[0] = sub_group_ballot(1).x + arm_get_core_id() + intel_sub_group_block_read(words);
  printf("%p", to_global((int *)words));
}
"""


def universal(version):
    project = set_up(f"universal-{version}")
    with Clangd(version, project) as editor:
        require_none("are marked", editor.open(project / "k.cl", KERNEL))
        editor.wait_for("smoothstep")
        require_all(editor.hover("smoothstep"), "edge0", "cubic", "OpenCL_C.html#common-functions")
        require_all(editor.hover("sub_group_ballot"), "predicate", "Needs cl_khr_subgroup_ballot")
        require_all(editor.hover("cbrt"), "cube root", "Needs cl_khr_fp16")
        require_all(editor.hover("as_float"), "The same bits")
        require_all(editor.hover("to_global"), "generic pointer")
        require_all(editor.hover("printf"), "0 for success")
        require_all(" ".join(editor.signatures("get_global_id(")), "uint dimindx")

        items = editor.completions("/*here*/")
        names = {item["filterText"] for item in items}
        wanted = {"vload4", "convert_int4_sat_rte", "amd_bfe", "enqueue_kernel", "M_PI_F", "float4"}
        builtins = set(run([DEVHDR, "builtins"]).split())
        require_none("are not offered", (wanted | builtins) - names)
        require_none("have no description", undescribed(items, builtins - {"popcount"}))
        require_none("are internal", (i["label"] for i in items if "devhdr" in i["label"].lower()))
        require_none("are ours", (line for line in insertions(items) if "opencl" in line))
        if version >= INSERTION_CONFIGURABLE:
            require_none("would be inserted", insertions(items))

        assert editor.errors(project / "k.cl", "kernel void k() { get_globl_id(0); }")
        source = "template <class T> T f(T x) { return fma(x, x, x); } kernel void k() { f(1.f); }"
        require_none("are marked", editor.open(project / "k.clcpp", source))


def with_profile(version):
    defs = Path(f"acme-{version}.td")
    defs.write_text("""
        def cl_acme : Extension<"Acme's unit">;
        let when = cl_acme in def : Builtins<["acme_blend"], GenFloat, [GenFloat, Float]>;
        def : Help<"acme_blend", "colour, weight", "Dims a colour. */ \\\\">;
        def acme : Profile<"Acme's device"> {
          let base = minimal;
          let features = [cl_acme, cl_khr_subgroups];
        }""")
    project = set_up(f"profile-{version}", "--profile", defs)
    with Clangd(version, project) as editor:
        source = "kernel void k() { /*here*/ acme_blend(1.0f, get_sub_group_id()); }"
        require_none("are marked", editor.open(project / "k.cl", source))
        editor.wait_for("acme_blend")
        require_all(editor.hover("acme_blend"), "Dims a colour", "weight", "Needs cl_acme")
        names = editor.offered("/*here*/")
        require_none("are not offered", {"acme_blend", "sub_group_all", "sin"} - names)
        lacking = {"sub_group_ballot", "read_imagef", "convert_double", "to_global", "amd_bfe"}
        require_none("are offered", lacking & names)
        errors = editor.errors(project / "k.cl", "kernel void k() { sub_group_ballot(1); }")
        require_all(" ".join(errors), "sub_group_ballot")


def with_commands(version):
    """A file takes its own command's language and macros, or a host file's without harm."""
    commands = {
        "own/old.cl": "clang -cl-std=CL1.2 -Dx=1 -Dmask=2 -Wall -Wextra -pedantic -Werror",
        "own/amd.cl": "clang --target=amdgcn-amd-amdhsa -mcpu=gfx90a -include own/prelude.h",
    }
    project = set_up(f"commands-{version}", commands=commands)
    old = "#if __OPENCL_C_VERSION__ != 120\n#error\n#endif\nint f(void) { return abs(x + mask); }\n"
    with Clangd(version, project) as editor:
        require_none("are marked", editor.open(project / "own/old.cl", old))
        (project / "own/prelude.h").write_text("uint first(void) { return get_local_id(0); }")
        source = "kernel void k() { __builtin_amdgcn_s_barrier(); work_group_any(first()); }"
        require_none("are marked", editor.open(project / "own/amd.cl", source))

    host = "g++ -std=c++20 -march=native -mavx2 -fPIC -fconserve-stack -fopenmp -pthread -DN=4"
    project = set_up(f"host-{version}", commands={"main.cpp": host})
    with Clangd(version, project) as editor:
        source = "kernel void k(global int *p) { p[get_global_id(0)] = N; }"
        require_none("are marked", editor.open(project / "main.cl", source))


check_all(universal, ((version,) for version in VERSIONS))
check_all(with_profile, [(22,)])
check_all(with_commands, [(19,)])
