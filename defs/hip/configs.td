// Every option of a device compile but the architecture and the toolkit's place. Each is one that Clang 19 to 23 know.
include "devhdr/defs/hip/header.td"

defvar DeviceCompile = [
  "--cuda-device-only", "-nogpuinc", "-O3", "-std=c++17",
  "-isystem", "<CFGDIR>", "-isystem", "<CFGDIR>/sdk", "-include", "<CFGDIR>/devhdr_hip.h",
];

// hipRTC is Clang, so Clang's defaults are its own.
def : Config<"hip", HipHeader> { let flags = ["-x", "hip", "--no-gpu-bundle-output"]#DeviceCompile; }

def : Config<"cuda", HipHeader> {
  let flags = ["-x", "cuda"]#DeviceCompile#[
    "-I", "<CFGDIR>/cccl",
    // Otherwise the back end fuses inside libdevice too, which costs powf its last digits.
    "-ffp-contract=fast-honor-pragmas",
    // NVRTC does not act on these kinds of undefined behaviour, and kernels rely on that: type punning, an argument
    // that is not set, and a missing return.
    "-fno-strict-aliasing", "-Xclang", "-no-enable-noundef-analysis", "-fno-strict-return",
    // A new or a malloc that fails gives null, and no allocation is optimised into a success.
    "-fcheck-new", "-fno-builtin-malloc",
  ];
  let llvmFlags = [
    // Unrolling a grid-stride loop takes a division, which is dearer than LLVM allows by default.
    "-scev-cheap-expansion-budget=32",
    // NVRTC unrolls much further than LLVM would, both wholly and in part.
    "-unroll-threshold=2500", "-unroll-partial-threshold=200",
    // In an unrolled loop with branches, these would move all the arithmetic past all the loads, and spill.
    "-instcombine-code-sinking=0", "-disable-machine-sink",
    // A structure is copied by all its loads and then all its stores, not by a loop over its bytes. From 128 bytes on,
    // the back end makes that loop whatever it is told.
    "-mem-intrinsic-expand-size=127", "-max-store-memcpy=128", "-ldstmemcpy-glue-max=32",
  ];
}
