// What `devhdr editor` tells clangd, and what only an editor's headers declare.
include "devhdr/defs/help/chapters.td"
include "devhdr/defs/hip/header.td"
include "devhdr/defs/opencl/headers.td"
include "devhdr/defs/sdk/stand-in.td"
include "devhdr/defs/opencl/vendor/extensions.td"

// An installation is a folder that holds the file `probe`. Clang is told of one by `option`.
class EditorSdk<string flag, string file> {
  string option = flag;
  string probe = file;
  // Environment variables that may name it.
  list<string> variables = [];
  // Programs in its bin folder, on the PATH or in a project's commands.
  list<string> programs = [];
  // Where Clang looks by itself.
  list<string> folders = [];
}

// How clangd reads the files that end in `.ending`. Its flags follow a project's own; in them, $headers is our folder.
class EditorMode<string ending> {
  string suffix = ending;
  // The value of -x, if Clang cannot tell it from the suffix.
  string language = "";
  // Of several modes for a suffix, the first is taken unless the project's commands for files with the suffixes
  // `witnesses` have one of another's `signs`.
  list<string> witnesses = [ending];
  list<string> signs = [];
  list<string> flags = [];
  // A profile's flags take the place of `flagsWithoutProfile`.
  bit takesProfile = false;
  list<string> flagsWithoutProfile = [];
  EditorSdk sdk = ?;
  list<string> flagsIfNoSdkIsFound = [];
  list<string> flagsIfNoSdkIsWanted = [];
  // Options to drop from the project's commands.
  list<string> removed = [];
  bit hasStandardLibrary = true;
}

// Where this holds, the headers declare nothing.
class SdkInUse<Condition test> { Condition condition = test; }
def : SdkInUse<Or<[Defined<"__CLANG_CUDA_RUNTIME_WRAPPER_H__">, Defined<"__CLANG_HIP_RUNTIME_WRAPPER_INCLUDED__">]>>;

// OpenCL

class OpenCLMode<string ending, list<string> more = []> : EditorMode<ending> {
  let takesProfile = true;
  // As the default header, ours comes before any that the project includes.
  let flags = ["-cl-no-stdinc", "-Xclang", "-finclude-default-header", "-iquote", "$headers", "-idirafter", "$headers",
               "-nogpulib"]#more;
  // Else clangd offers `fopen`, and adds <math.h> for `sin`.
  let hasStandardLibrary = false;
}
multiclass OpenCLModes<string ending, list<string> more = []> {
  // Options after -Xpreprocessor come first, so the project's own win.
  defvar everything = ["-Xpreprocessor", "-cl-std=CL3.0", "-Xpreprocessor", "-cl-ext=+all"];
  // clangd borrows the command of a host's file for one that the database lacks.
  def : OpenCLMode<ending, more> {
    let flagsWithoutProfile = !listconcat(["--target=spir64"], everything);
    let removed = ["-m*", "-f*", "-pthread", "-arch"];
  }
  def : OpenCLMode<ending, more> {
    let signs = ["."#ending];
    let flagsWithoutProfile = everything;
  }
}
defm : OpenCLModes<"cl">;
defm : OpenCLModes<"clcpp", ["-cl-std=CLC++2021"]>;

def : Topic<"What a runtime defines">;
let header = FullHeader, when = Not<Defined<"__OPENCL_VERSION__">> in
  def : Macro<"__OPENCL_VERSION__", "300">;

// No header can declare these. A macro is not expanded inside itself, and gives an editor something to show.
def : Topic<"Clang's own built-ins, as only an editor sees them">;
class ClangsOwn<string name, string parameters, Condition condition>
    : Macro<name#"("#parameters#")", name#"("#!subst("...", "__VA_ARGS__", parameters)#")"> {
  let header = FullHeader;
  let when = condition;
}
foreach space = ["global", "local", "private"] in
  def : ClangsOwn<"to_"#space, "ptr", __opencl_c_generic_address_space>;
foreach way = ["read", "write"] in {
  def : ClangsOwn<way#"_pipe", "p, ...", __opencl_c_pipes>;
  foreach group = ["", "work_group_", "sub_group_"] in {
    defvar exists = And<[__opencl_c_pipes, !if(!eq(group, "sub_group_"), !cast<Condition>("HasSubGroups"), Always)]>;
    def : ClangsOwn<group#"reserve_"#way#"_pipe", "p, num_packets", exists>;
    def : ClangsOwn<group#"commit_"#way#"_pipe", "p, reserve_id", exists>;
  }
}
foreach count = ["num", "max"] in
  def : ClangsOwn<"get_pipe_"#count#"_packets", "p", __opencl_c_pipes>;
def : ClangsOwn<"enqueue_kernel", "queue, flags, ndrange, ...", __opencl_c_device_enqueue>;
foreach query = ["work_group_size", "preferred_work_group_size_multiple"] in
  def : ClangsOwn<"get_kernel_"#query, "...", __opencl_c_device_enqueue>;
foreach query = ["sub_group_count", "max_sub_group_size"] in
  def : ClangsOwn<"get_kernel_"#query#"_for_ndrange", "ndrange, ...", And<[__opencl_c_device_enqueue, HasSubGroups]>>;

// HIP and CUDA

def EditorCuda : EditorSdk<"--cuda-path=", "include/cuda_runtime.h"> {
  let variables = ["CUDA_PATH", "CUDA_HOME"];
  let programs = ["nvcc", "ptxas"];
  let folders = ["/usr/local/cuda", "/usr"];
}
def EditorRocm : EditorSdk<"--rocm-path=", "include/hip/hip_runtime.h"> {
  let variables = ["ROCM_PATH"];
  let programs = ["hipcc", "amdclang++"];
  let folders = ["/opt/rocm", "/usr/local", "/usr"];
}

class GpuMode<string ending, EditorSdk kit> : EditorMode<ending> {
  let sdk = kit;
  // editor.h sees whether Clang has read an SDK.
  let flags = ["-idirafter", "$headers", "-idirafter", "$headers/sdk", "-imacros", "$headers/editor-first.h",
               "-include", "$headers/editor.h"];
  let flagsIfNoSdkIsFound = ["-nogpuinc", "-nogpulib"];
  let flagsIfNoSdkIsWanted = ["-nogpuinc", "-nogpulib", "-imacros", "$headers/editor-no-sdk.h", "-iquote",
                              "$headers/sdk", "-isystem", "$headers/sdk"];
}
// It drops the options that only nvcc has.
class CudaMode<string ending> : GpuMode<ending, EditorCuda> {
  let removed = [
    "-arch", "-arch=*", "-code=*", "-gencode*", "--generate-*", "--gpu-architecture*", "--gpu-code*", "-Xcompiler*",
    "-Xptxas*", "-Xcudafe*", "-Xfatbin*", "--compiler-*", "--ptxas-options*", "--options-file*", "-ccbin*",
    "-forward-unknown-*", "--forward-unknown-*", "-allow-unsupported-*", "-rdc*", "--relocatable-*", "-dc", "-G",
    "--device-*", "-lineinfo", "-maxrregcount*", "--maxrregcount*", "--expt-*", "--extended-lambda", "-use_fast_math",
    "--use_fast_math", "--fmad*", "--ftz*", "--prec-*", "--default-stream*", "--diag-*", "--threads*"];
}
class AsHipMode<string ending> : GpuMode<ending, EditorRocm> { let signs = ["hipcc", "-x hip", "-xhip", ".hip"]; }

def : GpuMode<"hip", EditorRocm>;
def : CudaMode<"cu">;
def : AsHipMode<"cu">;
let witnesses = ["cu", "hip", "cuh"] in {
  def : CudaMode<"cuh"> { let language = "cuda"; }
  def : AsHipMode<"cuh"> { let language = "hip"; }
}

// These are no -D options, since clangd would offer such macros.
let header = Header<"editor-first.h", "switches off a devhdr_hip.h that the project's own flags include."> in
  def : Macro<HipHeader.includeGuard, "">;
let header = Header<"editor-no-sdk.h", "stands for --no-sdk."> in
  def : Macro<"__devhdr_no_sdk", "">;

// A kernel for a run-time compiler may define int64_t itself. One that names the SDK's main header expects these.
def : Topic<"What the SDK's header brings along">;
foreach name = ["cuda_runtime.h", "hip/hip_runtime.h"] in
  def : Fragment<"devhdr/defs/help/c-library.h", []> { let header = StandIn<name>; }

let header = Header<"editor.h", "chooses between an SDK's headers and ours."> in
  def : Fragment<"devhdr/defs/help/editor.h", []>;

def EditorHostHeader : Header<"editor-host.h", "the commonest calls of the host's API.">;
defvar EditorHostCalls = ["Malloc", "MallocManaged", "Free", "Memcpy", "MemcpyAsync", "Memset", "DeviceSynchronize",
  "GetLastError", "PeekAtLastError", "GetErrorString", "GetErrorName", "SetDevice", "GetDevice", "GetDeviceCount",
  "StreamCreate", "StreamDestroy", "StreamSynchronize", "EventCreate", "EventDestroy", "EventRecord",
  "EventSynchronize", "EventElapsedTime"];
let header = EditorHostHeader in {
  def : Topic<"Launching kernels">;
  def : Fragment<"devhdr/defs/help/launch.h", []>;
  def : Topic<"The runtime">;
  foreach api = ["cuda", "hip"] in
    let when = Defined<"__"#!toupper(api)#"__"> in
      def : Fragment<"devhdr/defs/help/host.h", !foreach(call, EditorHostCalls, api#call), (with api:$Api)>;
}

let chapter = CxxChapter<"The host's API, for editors alone", "the CUDA Runtime API, or the HIP runtime API."> in {
  defvar api = "{cuda,hip}";
  def : Help<api#"Malloc", "devPtr, size", "Allocates `size` bytes on the device, without clearing them.">;
  def : Help<api#"MallocManaged", "devPtr, size, flags",
    "Allocates `size` bytes that both the host and the device can use.">;
  def : Help<api#"Free", "devPtr", "Frees memory of the device. It may wait for the device first.">;
  def : Help<api#"Memcpy{,Async}", "dst, src, count, kind, stream",
    "Copies `count` bytes. The `Async` form is queued in a stream.">;
  def : Help<api#"Memset", "devPtr, value, count",
    "Sets `count` bytes of the device's memory to the lowest byte of `value`.">;
  def : Help<api#"DeviceSynchronize", "", "Waits for all work on the device, and returns any error that it had.">;
  def : Help<api#"{Get,PeekAt}LastError", "", "This host thread's latest error, as of a launch. Only `Get` clears it.">;
  def : Help<api#"GetError{String,Name}", "error", "An error's description, or the name of its constant.">;
  def : Help<api#"{Set,Get}Device", "device",
    "Chooses or tells the device that this host thread uses, counted from 0.">;
  def : Help<api#"GetDeviceCount", "count", "Tells how many devices there are.">;
  def : Help<api#"Stream{Create,Destroy,Synchronize}", "stream",
    "Makes, ends or waits for a stream: a queue of work that runs in order.">;
  def : Help<api#"Event{Create,Destroy,Synchronize}", "event",
    "Makes, ends or waits for an event: a mark in a stream.">;
  def : Help<api#"EventRecord", "event, stream", "Puts an event after the work that is now in a stream.">;
  def : Help<api#"EventElapsedTime", "ms, start, end", "Tells the milliseconds between two events that have happened.">;
}
