// NVRTC 13.0, "Supported Compile Options": what each becomes, after those of cuda.cfg.
include "devhdr/schema.td"

class Becomes<list<string> names, string takes, list<string> forClang, list<string> forLlvm = []>
    : NvrtcOption<names, takes> {
  let flags = forClang;
  let llvmFlags = forLlvm;
}
class Impossible<list<string> names, string takes, string reason> : NvrtcOption<names, takes> { let refusal = reason; }

// An option that is true or false.
multiclass Switch<list<string> names, list<string> ifTrue = [], list<string> ifFalse = []> {
  def : Becomes<names, "true", ifTrue>;
  def : Becomes<names, "false", ifFalse>;
}

// The target

// Without a toolkit Clang would take a version of PTX that is too old. `ptx` is the newest that every Clang which knows
// the processor can write, since NVIDIA's headers take us for CUDA 13 and use its instructions.
multiclass Processors<list<string> numbers, int ptx> {
  foreach number = numbers in
    foreach kind = ["compute_", "sm_"] in
      def : Becomes<["--gpu-architecture", "-arch"], kind#number,
                    ["--no-offload-arch=all", "--offload-arch=sm_"#number, "--cuda-feature=+ptx"#ptx]>;
}
// NVRTC 12 had those before 75, and Clang has them still.
defm : Processors<["50", "52", "53", "60", "61", "62", "70", "72", "75", "80", "86", "87", "89", "90", "90a"], 85>;
defm : Processors<["100", "100a", "120", "120a"], 87>;
defm : Processors<["88", "100f", "103", "103a", "103f", "110", "110a", "110f", "120f", "121", "121a", "121f"], 90>;

// Linking

defvar Relocatable = ["--relocatable-device-code", "-rdc"];
defm : Switch<Relocatable, ["-fgpu-rdc"]>;
def : NvrtcOption<["--device-c", "-dc"]> { let implies = ["-rdc=true"]; }
def : NvrtcOption<["--device-w", "-dw"]> { let implies = ["-rdc=false"]; }
def : Becomes<["--extensible-whole-program", "-ewp"], "", ["-D__CUDACC_EWP__"]>;
foreach names = [["--dlink-time-opt", "-dlto"], ["--gen-opt-lto", "-gen-opt-lto"], ["--optix-ir", "-optix-ir"]] in
  def : Impossible<names, "", "Clang cannot write NVIDIA's IR">;

// Debugging

defvar Debug = ["--device-debug", "-G"];
def : Becomes<Debug, "", ["-g", "-D__CUDACC_DEBUG__"]> { let onlyWith = "--dopt"; }
def : Becomes<Debug, "", ["-O0", "-g", "-D__CUDACC_DEBUG__"]>;
def : NvrtcOption<["--dopt", "-dopt"], "on">;
defvar LineInfo = ["--generate-line-info", "-lineinfo"];
def : NvrtcOption<LineInfo> { let onlyWith = "--device-debug"; }
def : Becomes<LineInfo, "", ["-gline-directives-only"]>;

// Arithmetic

defvar UseFastMath = "--use_fast_math";
def : Becomes<[UseFastMath, "-use_fast_math"], "", ["-D__USE_FAST_MATH__=1"]> {
  let implies = ["--ftz=true", "--prec-div=false", "--prec-sqrt=false"];
}
defm : Switch<["--ftz", "-ftz"], ["-fgpu-flush-denormals-to-zero", "-D__CUDA_FTZ=1"]>;
defm : Switch<["--fmad", "-fmad"], [], ["-ffp-contract=off"]>;

defvar PreciseRoot = ["--prec-sqrt", "-prec-sqrt"];
def : NvrtcOption<PreciseRoot, "true">;
def : Becomes<PreciseRoot, "false", ["-D__CUDA_PREC_SQRT=0"], ["-nvptx-prec-sqrtf32=0"]>;

defvar PreciseDivision = ["--prec-div", "-prec-div"];
def : NvrtcOption<PreciseDivision, "true">;
def : Becomes<PreciseDivision, "false", ["-D__CUDA_PREC_DIV=0"], ["-nvptx-prec-divf32=0"]> {
  let onlyWith = UseFastMath;
}
def : Becomes<PreciseDivision, "false", ["-D__CUDA_PREC_DIV=0"], ["-nvptx-prec-divf32=1", "-nvptx-rsqrt-approx-opt=0"]>;

// The assembler, which Clang runs for -c. NVRTC does not put these in its PTX either.

def : Becomes<["--maxrregcount", "-maxrregcount"], "$value", ["-Xcuda-ptxas", "--maxrregcount=$value"]>;
let repeats = true in
  def : Becomes<["--ptxas-options", "-Xptxas"], "$value", ["-Xcuda-ptxas", "$value"]>;
defvar StackProtector = ["--device-stack-protector", "-device-stack-protector"];
def : Impossible<StackProtector, "true", "Clang protects no stack on NVPTX">;
def : NvrtcOption<StackProtector, "false">;

// Preprocessing

let repeats = true in {
  def : Becomes<["--define-macro", "-D"], "$value", ["-D$value"]>;
  def : Becomes<["--undefine-macro", "-U"], "$value", ["-U$value"]>;
  def : Becomes<["--include-path", "-I"], "$value", ["-I$value"]>;
  def : Becomes<["--pre-include", "-include"], "$value", ["-include", "$value"]>;
}

// The language

defvar CxxStandard = ["--std", "-std"];
def : Impossible<CxxStandard, "c++03", "devhdr_hip.h needs C++14">;
def : Becomes<CxxStandard, "c++11", ["-std=c++14"]>;
foreach year = [14, 17, 20] in
  def : Becomes<CxxStandard, "c++"#year, ["-std=c++"#year]>;

def : Becomes<["--device-as-default-execution-space", "-default-device"], "", ["-DDEVHDR_DEFAULT_DEVICE"]>;
defm : Switch<["--builtin-move-forward", "-builtin-move-forward"], [], ["-DDEVHDR_NO_MOVE_FORWARD"]>;
defm : Switch<["--builtin-initializer-list", "-builtin-initializer-list"], [], ["-DDEVHDR_NO_INITIALIZER_LIST"]>;
def : Becomes<["--device-int128", "-device-int128"], "", ["-D__CUDACC_RTC_INT128__"]>;
def : Impossible<["--device-float128", "-device-float128"], "", "Clang has no __float128 on NVPTX">;
def : Becomes<["--minimal", "-minimal"], "", ["-D__CUDACC_RTC_MINIMAL__"]>;

// Messages

def : Becomes<["--disable-warnings", "-w"], "", ["-w"]>;
def : Becomes<["--fdevice-syntax-only", "-fdevice-syntax-only"], "", ["-fsyntax-only"]>;
def : Becomes<["--optimization-info", "-opt-info"], "inline", ["-Rpass=inline"]>;
defm : Switch<["--brief-diagnostics", "-brief-diag"], ["-fno-caret-diagnostics"]>;
def : Impossible<["--diag-error", "-diag-error"], "$value", "Clang does not number its warnings; use -Werror=NAME">;

// Those that change no result: hints, and what concerns NVRTC's own work or reports.

foreach name = ["restrict", "extra-device-vectorization", "no-cache", "no-source-include", "pch"] in
  def : NvrtcOption<["--"#name, "-"#name]>;
foreach names = [["--display-error-number", "-err-no"], ["--no-display-error-number", "-no-err-no"],
                 ["--no-lineinfo-inlined-at", "-no-lineinfo-ia"]] in
  def : NvrtcOption<names>;
foreach name = ["modify-stack-limit", "pch-verbose", "pch-messages", "instantiate-templates-in-pch"] in
  defm : Switch<["--"#name, "-"#name]>;
defm : Switch<["--version-ident", "-dQ"]>;
foreach name = ["frandom-seed", "create-pch", "pch-dir", "diag-suppress", "diag-warn", "time", "split-compile",
                "fdevice-time-trace"] in
  def : NvrtcOption<["--"#name, "-"#name], "$value">;
foreach names = [["--jump-table-density", "-jtd"], ["--Ofast-compile", "-Ofc"]] in
  def : NvrtcOption<names, "$value">;
// NVRTC reads such a file only in place of text that the source includes anyway.
def : NvrtcOption<["--use-pch", "-use-pch"], "$value">;

// They go to parts of NVRTC that Clang does not have.
foreach name = ["-Xnvvm", "-Xcudafe"] in
  def : Impossible<[name], "$value", "Clang has no such stage">;
