# The drop-ins declare all that any Clang's own do, with the same types.
# RUN: %python %s
import json
import re

from checks import check_all, require_none
from toolchain import ALL_CLANGS, HEADERS, cc1, run

HIP = ("__clang_hip_libdevice_declares.h", "hip", "amdgcn-amd-amdhsa")
CUDA = ("__clang_cuda_libdevice_declares.h", "cuda", "nvptx64-nvidia-cuda")


def functions(node):
    if node.get("kind") == "FunctionDecl" and not node.get("isImplicit"):
        yield node["name"]
    elif node.get("kind") in ("TranslationUnitDecl", "LinkageSpecDecl"):
        for child in node.get("inner", []):
            yield from functions(child)


def front_end(version, headers, header, language, triple):
    command = [*cc1(version, headers), "-triple", triple, "-fcuda-is-device", "-x", language]
    return [*command, "-D__device__=__attribute__((device))", "-D__CUDA__", "-include", header]


def mangled_types(command, names):
    """A template's mangled name spells out its argument, typedefs resolved."""
    source = "template <class T, int> __device__ void type_of() {}\n"
    for i, name in enumerate(names):
        source += f"template __device__ void type_of<decltype({name}), {i}>();\n"
    found = re.findall(
        r"^define .*@(_Z7type_of\w+)", run([*command, "-emit-llvm", "-o", "-", "-"], source), re.M
    )
    return dict(zip(names, found, strict=True))


def keeps_declarations(version, *library):
    stock, ours = (front_end(version, headers, *library) for headers in (None, HEADERS))
    names = sorted(set(functions(json.loads(run([*stock, "-ast-dump=json", "-"])))))
    assert len(names) > 140
    theirs, mine = mangled_types(stock, names), mangled_types(ours, names)
    changed = {name for name in names if theirs[name] != mine[name]}
    # docs/differences.md lists these.
    corrected = {"__ocml_pown_2f16", *["__nv_popc", "__nv_popcll"] * (version < 18)}
    require_none("changed, or no longer wrong in stock", changed ^ (corrected & set(names)))


check_all(keeps_declarations, ((v, *library) for v in ALL_CLANGS[1:] for library in (HIP, CUDA)))
