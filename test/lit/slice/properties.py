# Whatever name Clang's preprocessor makes of a random source, its slice declares.
# Other seeds: PYTHONPATH=test/harness python3 test/lit/slice/properties.py SCRATCH SEED CASES
# RUN: %python %s %t 1 400
import random
import re
import sys
from pathlib import Path

from checks import require_none
from slices import cut, whole
from toolchain import attempt, clang

SCRATCH, CASES = Path(sys.argv[1]), int(sys.argv[3])
rng = random.Random(int(sys.argv[2]))

# They differ in trigraphs, raw strings and digit separators.
LANGUAGES = [
    ["-x", "cl", "-cl-std=CL1.2"],
    ["-x", "cl", "-cl-std=CL3.0", "-ftrigraphs"],
    ["-x", "cl", "-cl-std=CL3.0", "-fno-trigraphs"],
    ["-x", "c", "-std=gnu99"],
    ["-x", "c", "-std=c23"],
    ["-x", "c++", "-std=c++14"],
    ["-x", "c++", "-std=c++17"],
]


def declared(headers):
    text = re.sub(rb"(?m)^\s*(#|//|typedef).*", b"", headers.files["opencl-c.h"])
    return {word.decode() for word in re.findall(rb"(\w+)(?=\)?\(|[,;])", text)}


IN_BASE = set(re.findall(r"\w+", whole().files["opencl-c-base.h"].decode()))
NAMES = sorted(name for name in declared(whole()) - IN_BASE if "_" in name and name[0] != "_")
NAMES = [name for name in NAMES if not name.endswith("_t")]
TYPES = {"int": "__INT32_TYPE__", "short": "__INT16_TYPE__"}


class Case:
    """Builds a source. Its macros have names of their own, so cases can share a compile."""

    def __init__(self, number):
        self.number, self.macros = number, 0
        self.lines, self.options = [], []
        self.folder = SCRATCH / str(number)
        self.folder.mkdir(parents=True, exist_ok=True)

    def define(self, parameters, body, decoy="other"):
        self.macros += 1
        name = f"M{self.number}M{self.macros}"
        line = f"#define {name}{parameters} {body}"
        where = rng.randrange(6)
        if where == 0:
            self.options.append(f"-D{name}{parameters}={body}")
        elif where == 1 and decoy:
            self.lines += ["#if 0", f"#define {name} {decoy}", "#else", line, "#endif"]
        elif where == 2:
            (self.folder / f"{name}_file.h").write_text(line + "\n")
            self.lines.append(f"#include {self.header(f'{name}_file.h')}")
        else:
            self.lines.append(line)
        return name

    def header(self, file):
        form = rng.randrange(5)
        if form == 0:
            return self.define("", f'"{file}"', "<stdint.h>")
        if form == 1:
            quote = self.define("(x)", self.define("(x)", "#x", None) + "(x)", None)
            return f"{quote}({self.define('', '../' + str(self.number), None)}/{file})"
        return f'"{file}"'

    def spell(self, name):
        """Tokens that expand to `name`."""
        if name in TYPES and rng.random() < 0.7:
            return TYPES[name]
        cuts = [at for at in range(1, len(name)) if name[:at].isidentifier() or name[0].isdigit()]
        if not cuts or rng.random() < 0.25:
            return self.define("", name) if rng.random() < 0.2 else name
        types = [at for m in re.finditer("int|short", name) for at in m.span() if at in cuts]
        at = rng.choice(types if types and rng.random() < 0.7 else cuts)
        left, right = name[:at], name[at:]
        paste = rng.choice(["##", " ## ", "%:%:", "/**/##/* */"])
        parameters, body, arguments = rng.choice(
            [
                ("(a,b)", f"a{paste}b", [left, right]),
                ("(b)", f"{left}{paste}b", [right]),
                ("(a)", f"a{paste}{right}", [left]),
                ("(a,...)", f"a{paste}__VA_ARGS__", [left, right]),
                ("(a,e)", f"e{paste}a{paste}{right}", [left, ""]),
                ("(a,...)", f"__VA_OPT__(a){paste}{right}", [left, "1"]),
                ("", f"{left}{paste}{right}", []),
            ]
        )
        inner = self.define(parameters, body)
        if not arguments:
            return inner
        outer = self.define("(...)", f"{inner}(__VA_ARGS__)")
        return f"{outer}({','.join(self.spell(argument) for argument in arguments)})"


def pasted(case):
    names = rng.sample(NAMES, 2)
    uses = [case.spell(name) for name in names]
    # An argument of several tokens breaks a chain of pastes in two.
    a, b = rng.sample(NAMES, 2)
    uses.append(case.define("(p)", f"{a[:3]}##p##{b[3:]}") + f"({a[3:]} {b[:3]})")
    uses.append(case.define("(p,q)", "x##p##q") + f"(y {a[:4]},{a[4:]})" * rng.randrange(2))
    text = "\n".join([*case.lines, " ".join(uses)]) + "\n"
    for _ in range(rng.randrange(4)):
        at = rng.randrange(len(text))
        if "\\" not in text[max(0, at - 3) : at + 1]:
            text = text[:at] + rng.choice(["\\\n", "\\ \n"]) + text[at:]
    return rng.choice(["", "\ufeff"]) + text.replace("\n", rng.choice(["\n", "\r\n", "\r"]))


NOISE = [
    *("/*", "*/", "//", '"', "'", "\\", "\\\n", "\\\r\n", "\n", "\n", "\n", "\r", " ", " ", "\0"),
    *("??/", "??/\n", "??'", "??)", "?", 'R"(', ')"', 'u8R"x(', ')x"', "1'0", "0x1p+", "1e+", "."),
    *("\n#warning ", "\n#pragma mark ", "\n#if 0\n", "\n#endif\n", "\u00a0", "\\u00a0", "L", "$"),
]


def noisy(_):
    parts = [rng.choice(NAMES if rng.random() < 0.3 else NOISE) for _ in range(rng.randrange(30))]
    return "".join(parts) + "\n"


def check(make, languages, most_left_whole):
    expected, options, main, left_whole = {}, [], "", 0
    names = set(NAMES)
    for number in range(CASES):
        case = Case(number)
        file = case.folder / "case.h"
        file.write_bytes(make(case).encode())
        # Every other slice keeps only what the macros in use can name.
        headers = cut(file.read_bytes(), case.options, file, will_retry=number % 2 == 1)
        left_whole += headers.is_whole
        expected[number] = names if headers.is_whole else declared(headers)
        options += case.options
        main += f'case_{number}\n#include "{file}"\n'

    missing, seen = set(), set()
    for language in languages:
        command = [clang(22), "-cc1", "-triple", "spir64", *language, *options, "-w"]
        tokens = attempt([*command, "-dump-tokens", "-"], main).stderr
        for word in re.findall(r"^identifier '(\w+)'", tokens, re.M):
            if word.startswith("case_"):
                number = int(word[5:])
            elif word in names:
                seen.add((number, word))
                if word not in expected[number]:
                    missing.add(f"{number}:{word}")
    kept = sorted(len(kept & names) for kept in expected.values())[CASES // 2]
    print(f"{make.__name__}: {len(seen)} names made, {left_whole} left whole, median kept {kept}")
    require_none("missing from slices", missing)
    assert len(seen) > CASES // 2 and left_whole <= most_left_whole and kept < 30


check(pasted, LANGUAGES[:1], 0)
check(noisy, LANGUAGES, CASES // 3)
