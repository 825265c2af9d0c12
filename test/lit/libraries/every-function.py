# Each language can use every function of ROCm's libraries, and gives it the library's type.
# RUN: %python %s
import re
from pathlib import Path

from checks import check_all, require_none
from toolchain import HEADERS, LLVM_BIN, ROCM_6_4, driver, run

NOISE = r"\b(linkonce_odr|protected|hidden|weak|noundef|nocapture|readonly|writeonly|readnone)\b"
LANGUAGES = {
    "hip": "-x hip --cuda-device-only --offload-arch=gfx90a -nogpuinc",
    "opencl": "-x cl --target=amdgcn-amd-amdhsa -mcpu=gfx90a -cl-std=CL2.0"
    " -Xclang -cl-ext=+__cl_clang_function_pointers",
    "openmp c": "-x c -fopenmp --offload-arch=gfx90a --offload-device-only",
    "openmp c++": "-x c++ -fopenmp --offload-arch=gfx90a --offload-device-only",
}


def signatures(ir):
    found = {}
    for line in re.findall(r"^de(?:fine|clare) (?!internal)(.*@__oc[km]l_.*\))", ir, re.M):
        line = re.sub(
            NOISE + r"|(captures|initializes|range|nofpclass)\(([^()]|\([^()]*\))*\)", "", line
        )
        line = re.sub(
            r" %\d+(?=[,)])| (returned|nonnull)| ", "", re.sub(r"^\s*%\S+", "struct", line)
        )
        found[re.search(r"@(\w+)", line)[1]] = line
    return found


LIBRARY = {}
for name in "ocml.bc", "ockl.bc":
    LIBRARY |= signatures(run([LLVM_BIN / "llvm-dis", ROCM_6_4 / name, "-o", "-"]))
assert len(LIBRARY) == 896


def same_types(version, language):
    headers = ["__clang_hip_libdevice_declares.h", "devhdr_ocml.h", "devhdr_ockl.h"]
    source = "".join(f"#include <{header}>\n" for header in headers)
    source += {
        "hip": "__attribute__((device))",
        "opencl": "#pragma OPENCL EXTENSION __cl_clang_function_pointers : enable\n",
    }.get(language, "#pragma omp declare target\n")
    source += "\nvoid use(unsigned long *to) {\n"
    source += "".join(f"*to++ = (unsigned long)&{name};\n" for name in LIBRARY) + "}\n"
    source += "#pragma omp end declare target\n" * language.startswith("openmp")
    command = [*driver(version), "-isystem", HEADERS, *LANGUAGES[language].split(), "-nogpulib"]
    # OpenMP reads its input twice, so it must be a file.
    file = Path(f"{version} {language}.txt")
    file.write_text(source)
    used = signatures(run([*command, "-w", "-S", "-emit-llvm", "-o", "-", file]))
    require_none(
        "differ", (f"{used.get(n)} != {t}" for n, t in LIBRARY.items() if used.get(n) != t)
    )


check_all(same_types, ((version, language) for version in (19, 22, 23) for language in LANGUAGES))
