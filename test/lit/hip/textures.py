# Each texture and surface function gives the hardware the operation and the operands that the
# vendor's does. Only NVIDIA's are run, by test/gpu.
# RUN: %python %s
import re

from checks import check_all, require_none
from toolchain import run
from vendors import nvrtc, remembered, with_amd_header
from wrappers import device_compile, offered

# The manual's bugs of hipRTC, for which amd-images.hip has the right operands.
# Its tex2DLayered with a pointer does not compile.
WRONG_IN_HIPRTC = re.compile(
    r"call_(tex[12]DLayeredLod|tex2Dgather|surf\w*Layered|tex2DLayered_\w+_2a_hip)"
)
# Surfaces ask the library for an element's size. These stand in for an image of bytes.
BYTE_IMAGE = "".join(
    f'extern "C" __device__ int __ockl_image_channel_{what}_{shape}'
    f"(unsigned __attribute__((address_space(4))) *) {{ return {value}; }}\n"
    for what, value in [("data_type", 11), ("order", 1)]
    for shape in ("1D", "2D", "3D")
)


def calls(processor):
    """A kernel for each signature. Its operands are constants that all differ."""
    for signature in offered(processor):
        if "textures" not in signature.header:
            continue
        arguments = []
        for n, type in enumerate(signature.parameters):
            if "Object" in type:
                arguments.append(f"*({type} *)memory")
            elif "*" in type:
                arguments.append(f"({type.replace('__devhdr_', '')})memory")
            elif type in ("int", "float") and (n or "write" not in signature.name):
                arguments.append(str(n % 4 if "gather" in signature.name else 16 * n))
            elif type in ("float2", "float4") and n:
                arguments.append(f"{type}{{{', '.join(f'{n}{k}' for k in range(int(type[-1])))}}}")
            else:
                arguments.append(
                    "cudaBoundaryModeClamp" if "Mode" in type else f"*({type} *)memory"
                )
        call = f"{signature.name}({', '.join(arguments)})"
        if signature.result != "void":
            call = f"*({signature.result} *)memory = " + call.replace(
                "(", f"<{signature.result}>(", 1
            )
        yield (
            signature.kernel,
            f'extern "C" __global__ void {signature.kernel}(void *memory) {{ {call}; }}',
        )


def in_ptx(ptx):
    """For each kernel, its instruction and the constants that it is given."""
    found = {}
    for name, body in re.findall(r"\.entry (\w+)(.*?)\bret;", ptx, re.DOTALL):
        constants = {
            register: int(value[2:], 16) if value.startswith("0f") else int(value)
            for register, value in re.findall(r"mov\.\w+\s+(%\w+), (0f\w+|\d+);", body)
        }
        operation, operands = re.search(
            r"((?:tex|tld4|suld|sust)\.\S+)[^[]*(\[.*?);", body
        ).groups()
        # A surface holds plain bytes, so only the size of an element matters.
        sized = re.sub(
            r"(?:\.v(\d))?\.b(\d+)", lambda m: f".{int(m[1] or 1) * int(m[2])}", operation
        )
        given = [constants[r] for r in re.findall(r"%\w+", operands) if r in constants]
        found[name] = sized, given
    return found


def in_ir(ir):
    """For each kernel, the function of ROCm's library and its constant arguments."""
    kernels = re.findall(r"^define .*? @(call_\w+)(.*?)^}", ir, re.DOTALL | re.MULTILINE)
    pattern = r"@(__ockl_image_(?:sample|load|store|gather)\w+)\((.*)\)"
    return {
        name: (call[1], re.findall(r"(?:float|i32) ([\d.e+]+)", call[2]), "i64 48" in body)
        for name, body in kernels
        if (call := re.search(pattern, body))
    }


def ours(version, processor, source, *flags):
    command = [*device_compile(version, processor, link=False), "-O2", "-S", *flags]
    return run([*command, "-o", "-", "-"], source)


def on_nvidia(version):
    kernels = dict(calls("sm_90"))
    source = "\n".join(kernels.values())
    theirs = remembered(nvrtc, source)
    assert theirs.code, theirs.log[:1000]
    expected = in_ptx(theirs.code.decode())
    got = in_ptx(ours(version, "sm_90", source, "-include", "devhdr_hip.h"))
    require_none(
        "differ", (f"{k}: {got[k]} {expected[k]}" for k in kernels if got[k] != expected[k])
    )


def on_amd(version):
    kernels = {name: text for name, text in calls("gfx906") if not WRONG_IN_HIPRTC.match(name)}
    source = BYTE_IMAGE + "\n".join(kernels.values())
    expected = in_ir(ours(22, "gfx906", source, "-emit-llvm", *with_amd_header()))
    got = in_ir(ours(version, "gfx906", source, "-emit-llvm", "-include", "devhdr_hip.h"))
    require_none(
        "differ", (f"{k}: {got[k]} {expected[k]}" for k in kernels if got[k] != expected[k])
    )


check_all(on_nvidia, [(22,)])
check_all(on_amd, [(22,)])
