# Random programs ask which calls, operators and traits are valid, and of what type, for operands
# whose classes they do not name. A slice gives the answers of the whole header.
# Other seeds: PYTHONPATH=test/harness python3 test/lit/slice/unnamed-api.py SCRATCH SEED PROGRAMS
# RUN: %python %s %t 1 24
import random
import re
import sys
from collections import defaultdict
from pathlib import Path

from checks import check_all
from slices import cut
from toolchain import HEADERS, attempt, devhdr_json
from wrappers import device_compile

SCRATCH, SEED, PROGRAMS = Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3])
INCLUDES = {
    "gfx90a": ["hip/hip_fp16.h", "hip/hip_bf16.h", "hip/hip_bfloat16.h", "hip/hip_complex.h"],
    "sm_90": ["cuda_fp16.h", "cuda_bf16.h", "cuComplex.h"],
}
# Clang's warning names the template's arguments. `as` keeps each question open until then.
PRELUDE = """template <int, class> [[deprecated]] __device__ void answer() {}
template <class, class T> __device__ T as();
"""
NUMBERS = ["float", "double", "int", "unsigned", "short", "bool", "long long", "unsigned long"]
ARITHMETIC = [*"+-*/%&|^", "<<", ">>"]
BINARY = [*ARITHMETIC, *(f"{symbol}=" for symbol in [*ARITHMETIC, *"=!<>"]), *"<>,", "&&"]
TRAITS = ["dim3({}())", "threadIdx.x + {}()", "(char (*)[sizeof({})])0", "{}(1)", "{}{{1, 2}}"]

WRAPPERS = [
    wrapper
    for wrapper in devhdr_json("wrappers")
    if re.fullmatch(r"\w+", wrapper["name"]) and wrapper["header"] != "devhdr_omp.h"
]
PLAIN = re.compile(r"(\b(const|unsigned|signed|char|short|int|long|float|double|bool|void)\b|\W)*")


def takes_class(wrapper):
    return not all(PLAIN.fullmatch(parameter) for parameter in wrapper["parameters"])


OVERLOADS = defaultdict(list)
for each in WRAPPERS:
    OVERLOADS[f"{each['namespace']}::{each['name']}".lstrip(":")].append(each)
# Of these, a slice leaves some overloads out.
MIXED = [name for name, all_ in OVERLOADS.items() if len({*map(takes_class, all_)}) == 2]
MAKERS = [
    f"decltype({name}({', '.join('0' * len(wrapper['parameters']))}))"
    for name, (wrapper, *others) in OVERLOADS.items()
    if not others
    and not takes_class(wrapper)
    and not PLAIN.fullmatch(wrapper["result"])
    and "::" not in name
    and {"AMDGPU", "NVPTX"} <= {*wrapper["targets"]}
    and wrapper["header"] in ("devhdr_hip.h", "devhdr/half.h")
    and "VERSION" not in wrapper["guard"]
    and all("*" not in parameter for parameter in wrapper["parameters"])
]


class Program:
    """Each has few kinds of operands, since one kind may bring in what another needs."""

    def __init__(self, number):
        self.rng = rng = random.Random(f"{SEED} {number}")
        self.number, self.own = number, "struct Own { __device__ operator float() const; };"
        self.types = ["Own", "Enumeration"]
        self.braces = number % 6 == 1
        self.calls_operators = number % 6 == 2
        if number % 6 == 3:
            self.own = "struct Own { template <class T> __device__ operator T() const; };"
        self.reached = []
        if number % 6 > 3:
            vector = f"HIP_vector_type<{rng.choice(NUMBERS[:5])}, {rng.randint(1, 4)}>"
            self.reached = rng.sample([*rng.sample(MAKERS, 3), vector, "decltype(threadIdx)"], 2)

    def operand(self, parameter=""):
        rng = self.rng
        if parameter and PLAIN.fullmatch(parameter) and rng.random() < 0.85:
            return f"as<D, {parameter}>()"
        if self.braces and parameter and "*" not in parameter and rng.random() < 0.6:
            return (
                "{" + ", ".join([f"as<D, {rng.choice(NUMBERS[:3])}>()"] * rng.randint(1, 4)) + "}"
            )
        if "*" in parameter and rng.random() < 0.4:
            return "as<D, decltype(nullptr)>()"
        kind = rng.choice([*self.types, *self.reached * 3, *rng.sample(NUMBERS, 2)])
        return f"as<D, {kind} {'*' if '*' in parameter else rng.choice(['', '&'])}>()"

    def questions(self):
        rng = self.rng
        for name in [*rng.sample(MIXED, 3), rng.choice(list(OVERLOADS))][: 3 + self.number % 2]:
            for wrapper in rng.choices(OVERLOADS[name], k=30):
                if wrapper["parameters"]:
                    yield f"{name}({', '.join(map(self.operand, wrapper['parameters']))})"
        for symbol in BINARY * 3:
            left, right = self.operand(), self.operand()
            yield (
                f"operator{symbol}({left}, {right})"
                if self.calls_operators
                else f"{left} {symbol} {right}"
            )
        for symbol in ["-", "+", "~", "!", "++", "--"] * 2:
            yield symbol + self.operand()
        for kind in self.reached:
            for trait in TRAITS:
                yield trait.format(f"decltype(as<D, {kind}>())")

    def text(self):
        lines = [f"namespace p{self.number} {{ {self.own} enum Enumeration {{}};"]
        lines.append("template <class D> __device__ void ask() {")
        for number, question in enumerate(self.questions()):
            answer = f"answer<{self.number * 1000 + number}, decltype(({question}))>()"
            lines.append(f"if constexpr (requires {{ ({question}); }}) {answer};")
        return "\n".join([*lines, "} template __device__ void ask<void>(); }\n"])


def answers(processor, headers, source):
    command = [*device_compile(22, processor, link=False, headers=headers), "-std=c++20"]
    command += ["-include", "devhdr_hip.h", "-ferror-limit=0", "-fno-caret-diagnostics"]
    log = attempt(
        [*command, "-Wno-everything", "-Wdeprecated", "-fsyntax-only", "-"], source
    ).stderr
    assert "error:" not in log, f"{headers}: {re.findall('.*error:.*', log)[:3]}"
    return {int(number): kind for number, kind in re.findall(r"'answer<(\d+), (.*)>' is dep", log)}


def check(processor):
    prelude = "".join(f"#include <{file}>\n" for file in INCLUDES[processor]) + PRELUDE
    texts = [Program(number).text() for number in range(PROGRAMS)]
    if processor.startswith("sm_"):
        texts = [re.sub(r"HIP_vector_type<.*?>", "decltype(blockDim)", text) for text in texts]
    expected = answers(processor, HEADERS, prelude + "".join(texts))
    assert len(expected) > 20 * PROGRAMS, f"only {len(expected)} answers"
    smaller = 0
    for number, text in enumerate(texts):
        sliced = cut((prelude + text).encode(), language="hip")
        smaller += b"struct __half_raw" not in b"".join(sliced.files.values())
        folder = sliced.write(SCRATCH / f"{processor}-{number}")
        (folder / "program.hip").write_text(prelude + text)
        actual = answers(processor, folder, prelude + text)
        for key in range(number * 1000, number * 1000 + 1000):
            question = (
                re.search(rf"answer<{key}, .*", text)
                if expected.get(key) != actual.get(key)
                else None
            )
            assert not question, (
                f"{folder}: {question[0]} is {actual.get(key)}, not {expected.get(key)}"
            )
    print(f"{processor}: {len(expected)} answers; {smaller} of {PROGRAMS} slices lack __half")
    assert smaller >= PROGRAMS // 6


check_all(check, [(processor,) for processor in INCLUDES])
