# Each atomic has the scope that its name says, and only the unsafe ones assume anything of memory.
# RUN: %python %s
import re

from checks import check_all, require_none
from toolchain import run
from wrappers import device_compile, offered, source

# What the vendors' guides give for each ending, as AMDGPU and PTX spell it.
SCOPES = {"_block": ("workgroup", "cta"), "_system": ("", "sys")}


def kernels(version, processor, *flags):
    """Each atomic function, with the code of a kernel that calls it."""
    listed = [s for s in offered(processor) if re.match("(safe|unsafe)?[aA]tomic", s.name)]
    listed = [s for s in listed if processor != "sm_90" or not re.search("half|bfloat", str(s))]
    command = [*device_compile(version, processor, link=False), "-O1", "-S", *flags]
    text = run([*command, "-o", "-", "-"], source(listed))
    bodies = dict(re.findall(r"(call_\w+)\((.*?)^}", text, re.MULTILINE | re.DOTALL))
    return [(s, bodies[s.kernel]) for s in listed]


def scope_of(name):
    return next((scope for end, scope in SCOPES.items() if name.endswith(end)), ("agent", "gpu"))


def on_amd(version):
    wrong = []
    for signature, body in kernels(version, "gfx90a", "-emit-llvm"):
        updates = re.findall(r"(?:atomicrmw|cmpxchg) .*", body)
        if re.match(r"unsafeAtomicAdd\((float|double)", str(signature)):
            holds = re.search(r"no\.fine\.grained|atomic\.fadd", body)
        elif signature.name.startswith("unsafe"):
            continue
        else:
            scopes = {"".join(re.findall(r'syncscope\("(\w*)', u)) for u in updates}
            scopes = {"" if scope == "one" else scope for scope in scopes}
            holds = scopes == {scope_of(signature.name)[0]} and "!amdgpu.no." not in body
        wrong += [] if holds else [signature]
    require_none("are wrong", wrong)


def on_nvidia(version):
    wrong = []
    for signature, body in kernels(version, "sm_90"):
        updates = re.findall(r"\b(?:atom|red)\.\S+", body)
        scope = scope_of(signature.name)[1]
        # With no scope written it is the device's, and a wider one does no harm.
        scoped = scope == "gpu" or any(f".{scope}." in update for update in updates)
        adds = signature.name.startswith("atomicAdd")
        if not (updates and scoped) or (adds and not any(".add." in u for u in updates)):
            wrong.append(signature)
    require_none("are wrong", wrong)


check_all(on_amd, [(19,), (22,), (23,)])
check_all(on_nvidia, [(19,), (22,), (23,)])
