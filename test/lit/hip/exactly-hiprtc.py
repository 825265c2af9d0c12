# With -DDEVHDR_AS_HIPRTC a kernel finds no name that its release of hipRTC lacks, and so can define
# any of them. Without it, it finds each name that the release has, or the manual says why not.
# RUN: %python %s
import re

import vendors
from checks import check_all, require_none
from left_out import is_left_out
from toolchain import HEADERS, attempt, driver, run

COMPILE = [*driver(22), "-xhip", "--offload-arch=gfx90a", "--cuda-device-only", "-nogpuinc"]
COMPILE += ["-nogpulib", "-std=c++17", "-w"]
DECLARATION = re.compile(
    r"([|` -]*)(\w+)Decl 0x\w+ (?:parent \w+ )?(?:prev \w+ )?<.*?>+ (?:<invalid sloc>|\S+) ?(.*)"
)
FLAGS = r"(?:(?:used|referenced|constexpr|inline|struct|class|union) )*"
# Our helpers, and the types of shared signatures.
OUR_OWN = re.compile(r"(?i:devhdr)|^__\w+_of_\w*in_c$")
# What hipRTC's documented classes and functions are made of.
INNER_PARTS = re.compile(
    r"^cooperative_groups::(impl|internal|is_valid_|is_power|parent_group|\w*_(base|type)$)"
    r"|^hip_impl|_impl$|^std::(true_or_false_type|char_traits|\w*[io]stream)$|^__(asan|reduce_op)_"
)
# An unscoped enumeration's names, like a linkage's, belong to the scope around it.
SCOPES = ("Namespace", "LinkageSpec", "Enum", "TranslationUnit")


def declared_names(flags):
    """Those in a namespace, with its name. Ours for `std` may be reached through that."""
    names, open_scopes = set(), [""]
    for line in run([*COMPILE, *flags, "-fsyntax-only", "-Xclang", "-ast-dump", "-"]).splitlines():
        if not (match := DECLARATION.match(line)) or not (depth := len(match[1]) // 2):
            continue
        if depth > len(open_scopes):
            continue
        del open_scopes[depth:]
        name = re.match(rf"{FLAGS}(?:\w*::)?(\w*)", match[3])[1].replace("__devhdr_std", "std")
        if match[2] in SCOPES:
            open_scopes.append(
                open_scopes[-1] + f"{name}::" * (match[2] == "Namespace" and bool(name))
            )
        is_named = name not in ("", "implicit", "operator", "definition")
        if is_named and match[2] not in ("LinkageSpec", "UsingDirective", "StaticAssert"):
            names.add(open_scopes[depth - 1] + name)
    return names


def candidates(flags):
    macros = re.findall(r"^#define (\w+)", run([*COMPILE, *flags, "-E", "-dM", "-"]), re.M)
    return sorted(declared_names(flags) | set(macros))


def unknown(names, flags):
    """Those that a kernel cannot use. The test of name n is on line 3n + 2."""
    source = "".join(
        f"#ifndef {name.replace(':', '_')}\nnamespace n{n} {{ using ::{name}; }}\n#endif\n"
        for n, name in enumerate(names)
    )
    check = [*COMPILE, *flags, "-fsyntax-only", "-ferror-limit=0", "-fno-spell-checking", "-"]
    lines = re.findall(r"<stdin>:(\d+):\d+: error: no ", attempt(check, source).stderr)
    return {names[(int(line) - 1) // 3] for line in lines}


def only_with(flags, other):
    missing = sorted(unknown(candidates(flags), other))
    return set(missing) - unknown(missing, flags)


def ours(release, *flags):
    header = ["-isystem", str(HEADERS), "-include", "devhdr_hip.h"]
    return [*header, *vendors.release_macros(release), *flags]


def theirs(release, *flags):
    return ["-include", str(vendors.amd_header(release)), *vendors.release_macros(release), *flags]


def is_inner_part(name):
    return is_left_out(name) or INNER_PARTS.search(name)


def adds_no_name(release, *flags):
    added = only_with(ours(release, "-DDEVHDR_AS_HIPRTC", *flags), theirs(release, *flags))
    require_none("are added", (name for name in added if not OUR_OWN.search(name)))


def lacks_no_name(release, *flags):
    lacking = only_with(theirs(release), ours(release, *flags))
    require_none("are lacking", (name for name in lacking if not is_inner_part(name)))


check_all(adds_no_name, [(6,), (6, "-DHIP_ENABLE_WARP_SYNC_BUILTINS"), (7,)])
check_all(lacks_no_name, [(6, "-DDEVHDR_AS_HIPRTC"), (7, "-DDEVHDR_AS_HIPRTC"), (7,)])
