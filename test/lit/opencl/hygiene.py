# No ordinary macro breaks a header, none leaks a helper, and none warns.
# RUN: %python %s
import re

from checks import check_all, require_none
from features import FEATURES, switch_all_on
from probe import declared, macros, opencl
from toolchain import EXTRA, FULL, HEADERS, TABLE, cc1, run

# Words that the language gives a meaning, so that no program may define them.
LANGUAGE = re.compile(
    r"(u?(char|short|int|long)|half|float|double)\d*|\w+_t|(atomic|memory|cl|clk)_\w+|bool|void"
    r"|const|volatile|unsigned|typedef|struct|enum|class|template|using|extern|sizeof|defined"
    r"|static|inline|return|and|or|not|printf|nullptr|OPENCL|EXTENSION"
)


ABOUT_THE_TARGET = ["-Wno-pedantic-core-features"]


def ordinary_words():
    """The words in the headers that a program is free to define."""
    everything = [*cc1(23), *opencl("spir64", "CL3.0")]
    everything += [*switch_all_on(everything, "CL3.0"), *FULL]
    public = {f.name for f in declared(everything).values()} | macros(everything).keys()

    text = "".join(path.read_text() for path in HEADERS.glob("opencl-c*.h"))
    # The specifications name these types and their values.
    for enumeration in re.findall(r"typedef enum [^}]*", text):
        public |= set(re.findall(r"\w+", enumeration))
    words = set(re.findall(r"\b[A-Za-z]\w*", text)) - public - FEATURES.keys()
    words = {word for word in words if not LANGUAGE.fullmatch(word)}
    assert {"x", "type", "enable", "workDimension"} <= words
    return words


HOSTILE = [f"-D{w}=1+" for w in ordinary_words() | {"format", "data", "aligned", "overloadable"}]


def is_clean(version, triple, language):
    command = [*cc1(version), *opencl(triple, language)]
    command += switch_all_on(command, language)
    for path in FULL, EXTRA:
        run([*command, *HOSTILE, *path, "-x", "cl", "-fsyntax-only", "-"])
        require_none("leaked", (m for m in macros([*command, *path]) if "devhdr" in m))

    strict = [*cc1(version, None), *opencl(triple, language), "-I", HEADERS, "-Weverything"]
    for header in "opencl-c.h", "opencl-c-extra.h":
        source = f"#include <{header}>\n"
        run(
            [*strict, "-pedantic", *ABOUT_THE_TARGET, "-Werror", "-x", "cl", "-fsyntax-only", "-"],
            source,
        )
    run([*command, *TABLE, "-Wsystem-headers", "-Werror", "-x", "cl", "-fsyntax-only", "-"])


check_all(
    is_clean,
    (
        (version, *target)
        for version in (14, 19, 22, 23)
        for target in [("spir64", "CL3.0"), ("aarch64-linux-gnu", "CL1.2"), ("spir", "CLC++2021")]
    ),
)
