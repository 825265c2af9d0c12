# A slice for a caller that will retry is smaller, yet compiles as the whole header does.
# RUN: %python %s
import re
from pathlib import Path

from checks import check_all
from slices import cut
from toolchain import HEADERS, attempt
from wrappers import device_compile

HALF, FLOAT_ACOSH, SHUFFLE = b"struct __half_raw", b"acosh(float", b" __shfl_up("
RUN = "__global__ void k(float *p) {{ {} }}\n".format
# A source, and what its slice can do without.
CASES = {
    "struct": ("struct __half;\n", HALF),
    "struct in a branch": ("#if __cplusplus > 0\nstruct __half;\nstruct __half2;\n#endif\n", HALF),
    "struct, then used": ("struct __half;\n" + RUN("*p = __half(*p) * __half(2);"), SHUFFLE),
    "struct, made a template": ("template <class>\nstruct __half;\n", SHUFFLE),
    "struct that is a template": ("struct HIP_vector_type;\n", HALF),
    "struct that is an alias": ("struct half;\n", SHUFFLE),
    "struct that is a function": ("struct acosh;\n", HALF),
    "struct that is a macro": ("#define H __half\nstruct H;\n" + RUN("*p = H(*p);"), SHUFFLE),
    "using": ("namespace my { using ::acosh; }\n", FLOAT_ACOSH),
    "using, then called": ("namespace my { using ::acosh; }\n" + RUN("*p = my::acosh(*p);"), HALF),
    "using, then pasted": (
        "namespace my { using ::acosh; }\n#define F(x) my::aco##x\n" + RUN("*p = F(sh)(*p);"),
        HALF,
    ),
    "using a macro": ("#define F acosh\nusing ::F;\n" + RUN("*p = F(*p);"), HALF),
    "using a class": ("namespace my { using ::__half; }\n", SHUFFLE),
    "using nothing": ("using ::absent;\n", HALF),
    "unused macros": ("#define UP(x) __shfl_up(x, 1)\n#define OUTER UP\n", SHUFFLE),
    "used through another": (
        "#define OUTER UP\n#define UP(x) __shfl_up(x, 1)\n" + RUN("*p = OUTER(*p);"),
        FLOAT_ACOSH,
    ),
    "used by pasting": ("#define M1 acosh\n#define M(n) M##n\n" + RUN("*p = M(1)(*p);"), HALF),
    "used in a string": (
        "#define N sizeof(__half)\n" + RUN('_Pragma("unroll N") for (int i = 4; i--;) p[i] = 0;'),
        SHUFFLE,
    ),
    "one of ours, replaced": ("#define __launch_bounds__(x)\n", HALF),
}


def outcome(headers, source):
    command = [*device_compile(22, "gfx90a", link=False, headers=headers), "-Wsystem-headers"]
    command += ["-include", "devhdr_hip.h", "-fuse-cuid=none", "-S", "-emit-llvm", "-o", "-", "-"]
    done = attempt(command, source)
    return (
        done.returncode,
        done.stdout,
        re.findall(r"^<stdin>.* (?:error|warning):.*", done.stderr, re.M),
    )


def check(name):
    source, absent = CASES[name]
    sliced = cut(source.encode(), language="hip", will_retry=True)
    assert absent in b"".join(cut(b"__half __shfl_up acosh", language="hip").files.values())
    assert absent not in b"".join(sliced.files.values()), f"it has {absent}"
    found, expected = outcome(sliced.write(Path(name)), source), outcome(HEADERS, source)
    assert found == expected, (found, expected)


check_all(check, [(name,) for name in CASES])
