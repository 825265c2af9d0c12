# The headers parse for any feature set that Clang accepts.
# RUN: %python %s
import random

from checks import check_all
from features import DEFINABLE, FEATURES
from probe import opencl
from toolchain import EXTRA, FULL, GPU_TRIPLES, attempt, cc1, languages, run

KERNEL = "kernel void k(global int *out) { out[get_global_id(0)] = min(1, 2); }"


def random_command(clang, dice):
    language = dice.choice([*languages(clang), "CL3.0", "CL3.0", "CL3.0"])
    share = dice.random()
    off = {name for name in FEATURES if dice.random() < share}
    # Clang would refuse most sets in which these are left to chance.
    for name, feature in FEATURES.items():
        if name in off and feature["owner"] == "front end":
            off.update(n for n in feature["switchOff"][len("-cl-ext=-") :].split(",-"))
    extensions = ",".join(("-" if name in off else "+") + name for name in FEATURES)
    macros = [
        f"-D{name}=1" if name in DEFINABLE and dice.random() < 0.5 else f"-D__undef_{name}"
        for name, feature in FEATURES.items()
        if feature["owner"] == "header" and dice.random() < 0.2
    ]
    triple = dice.choice([*GPU_TRIPLES, "spir64", "spir", "aarch64-linux-gnu"])
    return [*cc1(clang), *opencl(triple, language), f"-cl-ext={extensions}", *macros, "-x", "cl"]


def parses(clang, seed):
    dice = random.Random(f"{clang} {seed}")
    command = random_command(clang, dice)
    while attempt([*command, "-fsyntax-only", "-"]).returncode != 0:
        command = random_command(clang, dice)
    for path in FULL, EXTRA:
        run([*command, *path, "-fsyntax-only", "-"], KERNEL)


check_all(parses, ((clang, seed) for clang in (14, 15, 19, 22, 23) for seed in range(48)))
