# A JIT passes ordinary words as macros. None breaks our headers, and each keeps its value.
# RUN: %python %s
import re

from checks import check_all
from toolchain import CUDA_FLAGS, HIP_FLAGS, attempt, driver, run

# What a kernel would call a size or a parameter, although the API has the name too.
API_WORDS = """x y z w value type size data begin end move free clock min max abs round floor
               norm exp log pow y0 y1 j0 j1 remainder"""
COMMON_WORDS = "T N U V width height mask n i host device global shared constant managed"


def harms_nothing(flags):
    preprocess = [*driver(22), *flags, "-E", "-P", "-"]
    text = re.sub(r'"[^"\n]*"', "", run(preprocess))
    # Any other word in lower case is the API's own, a keyword, or a slip.
    words = set(re.findall(r"\b[a-zA-Z][a-z]*\b", text))
    probes = "".join(
        f"#if __is_identifier({word})\nnamespace of_{word} {{ using ::{word}; }}\n#endif\n"
        for word in sorted(words)
    )
    errors = attempt([*driver(22), *flags, "-fsyntax-only", "-ferror-limit=0", "-"], probes).stderr
    undeclared = re.findall(r"no member named '(\w+)' in the global namespace", errors)
    macros = sorted({*undeclared, *API_WORDS.split(), *COMMON_WORDS.split()} - {"std"})
    checks = "".join(f"static_assert({word} == 512);\n" for word in macros)
    run([*driver(22), *flags, *(f"-D{word}=512" for word in macros), "-fsyntax-only", "-"], checks)


check_all(harms_nothing, [(HIP_FLAGS,), (CUDA_FLAGS,)])
