# A user's names are their own, whatever we call ours now or later.
# RUN: %python %s
import re
from pathlib import Path

from checks import check_all, require_none
from toolchain import DEVHDR, FULL, ROOT, attempt, cc1, devhdr_json, run

DEFINITION = re.compile(r"^\s*(def|class|multiclass|defvar) ([A-Za-z_]\w*)\b(?!#)", re.M)


def defined_in(folder):
    texts = (path.read_text() for path in (ROOT / folder).rglob("*.td"))
    return {name: kind for text in texts for kind, name in DEFINITION.findall(text)}


OURS = defined_in("defs") | defined_in("tablegen")
PRELUDE = set(re.findall(r'"(\w+)"', (ROOT / "defs/prelude.td").read_text()))
assert {"Real", "Const", "Struct"} <= OURS.keys()


def generate(name, text, *options):
    Path(f"{name}.td").write_text(text)
    return attempt([DEVHDR, "generate", "-o", name, "--defs", f"{name}.td", *options])


def every_name_is_free(kind, template):
    # A class without a body is a declaration in advance to TableGen.
    names = sorted(OURS.keys() - {"Type", "Condition", "Owner", "Constant"})
    text = "".join(template.replace("@", name) + "\n" for name in names)
    done = generate(kind, text + 'def STILL_WORKS : Constant<"1">;')
    assert done.returncode == 0, done.stderr
    assert "STILL_WORKS" in Path(f"{kind}/opencl-c-base.h").read_text()
    for header in "opencl-c.h", "devhdr_hip.h":
        assert Path(kind, header).read_text() == (ROOT / "headers" / header).read_text()


check_all(
    every_name_is_free,
    [("def", "def @;"), ("class", "class @<int n> { int v = n; }"), ("defvar", "defvar @ = 1;")],
)

# The rest of ours is out of reach, and the prelude is documented.
hidden = generate("hidden", 'def : Builtins<["f"], Real, []>;')
assert hidden.returncode == 1 and "'Real' is not in the prelude" in hidden.stderr, hidden.stderr
manual = set(re.findall(r"\w+", (ROOT / "docs/writing-defs.md").read_text()))
require_none("undocumented", PRELUDE - manual)
require_none("undefined", PRELUDE - OURS.keys())

# Their extension, constant, built-in, wrapper and profile win over ours.
done = generate(
    "wins",
    """
    def cl_own_base : Extension<"">;
    foreach name = ["amd_media_ops", "intel_subgroups"] in
      def cl_#name : Extension<"Mine"> { let needs = [cl_own_base]; }
    def : Builtins<["amd_pack"], Float, [Vector<Float, 4>]> { let when = cl_amd_media_ops; }
    def M_PI : Constant<"3">;
    // This displaces our enumeration, and so our overload that takes it.
    let when = cl_arm_controlled_kernel_termination in {
      def ARM_TERMINATION_FAILURE : Constant<"1">;
      def : Builtins<["arm_terminate_kernel"], Void, [Int]>;
    }
    def : Portable<"__popc", Int, [UInt], "42">;
    def minimal : Profile<"Least"> { let language = CL1_2; }
    """,
)
assert done.returncode == 0, done.stderr
for name in "cl_amd_media_ops", "cl_intel_subgroups", "amd_pack", "M_PI", "__popc", "minimal":
    assert re.search(rf"^wins.td:\d+:\d+: note: .*'{name}'", done.stderr, re.M), done.stderr
assert devhdr_json("features", "cl_intel_subgroups", "--defs", "wins.td")["description"] == "Mine"
assert [p["description"] for p in devhdr_json("profiles", "--defs", "wins.td")].count("Least") == 1
assert "-cl-std=CL1.2" in devhdr_json("flags", "--defs", "wins.td", "--profile", "minimal")

opencl = [*cc1(22, Path("wins")), *FULL, "-triple", "spir64", "-x", "cl", "-fsyntax-only", "-"]
kernel = """
    _Static_assert(M_PI == 3, "");
    _Static_assert(_Generic(amd_pack((float4)0), float: 1, default: 0), "");
    void stop(void) { arm_terminate_kernel(ARM_TERMINATION_FAILURE); }
    uint f(uint x) { return amd_lerp(x, x, x); }
"""
run([*opencl, "-Dcl_own_base", "-Dcl_arm_controlled_kernel_termination"], kernel)
hip = [*cc1(22, Path("wins")), "-triple", "amdgcn-amd-amdhsa", "-fcuda-is-device", "-x", "hip"]
kernel = "#include <devhdr_hip.h>\n__device__ int f(unsigned n) { return __popc(n); }"
assert "ret i32 42" in run([*hip, "-O1", "-emit-llvm", "-o", "-", "-"], kernel)
