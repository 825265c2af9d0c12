// What `devhdr editor` tells clangd, and what only an editor's headers declare.
include "devhdr/defs/help/chapters.td"
include "devhdr/defs/hip/header.td"
include "devhdr/defs/opencl/headers.td"
include "devhdr/defs/opencl/vendor/extensions.td"

// If this variable names a folder that holds `file`, Clang is given that after `option`.
class SdkVariable<string variable, string option, string file> {
  string name = variable;
  string flag = option;
  string probe = file;
}

// How clangd reads the files that end in `.ending`. Its flags go into a file `stem`.cfg, so a project's own win.
class EditorMode<string stem, string ending> {
  string name = stem;
  string suffix = ending;
  // The value of -x, if Clang cannot tell it from the suffix.
  string language = "";
  // Of several modes for a suffix, the first is taken unless the compile database has one of another's signs.
  list<string> signs = [];
  // A profile's flags take the place of `flagsWithoutProfile`.
  bit takesProfile = false;
  list<string> flagsWithoutProfile = [];
  list<string> flags = [];
  // By default, and under --no-sdk.
  list<string> flagsBesideSdk = [];
  list<string> flagsWithoutSdk = [];
  list<SdkVariable> sdkVariables = [];
  // Options to drop from the project's commands, and diagnostics to hide.
  list<string> removed = [];
  list<string> suppressed = [];
  bit mayInsertIncludes = true;
}

// Where this holds, the headers declare nothing.
class SdkInUse<Condition test> { Condition condition = test; }
def : SdkInUse<Or<[Defined<"__CLANG_CUDA_RUNTIME_WRAPPER_H__">, Defined<"__CLANG_HIP_RUNTIME_WRAPPER_INCLUDED__">]>>;

// OpenCL

class OpenCLMode<string ending, list<string> more = []> : EditorMode<"opencl-"#ending, ending> {
  let takesProfile = true;
  let flagsWithoutProfile = ["--target=spir64", "-cl-std=CL3.0"];
  let flags = ["-cl-no-stdinc", "-nogpulib", "-idirafter", "<CFGDIR>", "-include", "<CFGDIR>/opencl-c.h"]#more;
  // clangd borrows the command of a host's file for one that the database lacks.
  let removed = ["-m*", "-f*", "-pthread", "-arch"];
  // It would add <math.h> for `sin`.
  let mayInsertIncludes = false;
}
def : OpenCLMode<"cl">;
def : OpenCLMode<"clcpp", ["-cl-std=CLC++2021"]>;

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

class GpuMode<string stem, string ending> : EditorMode<stem, ending> {
  let flags = ["-idirafter", "<CFGDIR>", "-imacros", "<CFGDIR>/editor-first.h", "-include", "<CFGDIR>/editor.h"];
  // Clang looks for an SDK as always. editor.h sees whether it found one.
  let flagsBesideSdk = ["-idirafter", "<CFGDIR>/sdk"];
  let flagsWithoutSdk = ["-nogpuinc", "-nogpulib", "-imacros", "<CFGDIR>/editor-no-sdk.h", "-I", "<CFGDIR>/sdk"];
  let sdkVariables = [SdkVariable<"CUDA_HOME", "--cuda-path=", "include/cuda_runtime.h">,
                      SdkVariable<"CUDA_PATH", "--cuda-path=", "include/cuda_runtime.h">,
                      SdkVariable<"ROCM_PATH", "--rocm-path=", "include/hip/hip_runtime.h">];
  // nvcc's own, which Clang would take for something else.
  let removed = ["-arch", "-arch=*", "-code=*", "-gencode*", "--generate-code*", "-Xcompiler*", "-Xptxas*", "-Xcudafe*",
                 "-Xfatbin*", "-ccbin*", "-forward-unknown-*", "-rdc=*", "-dc", "-G", "-lineinfo", "-maxrregcount*"];
  let suppressed = ["drv_no_cuda_installation", "drv_no_cuda_libdevice", "drv_no_hip_runtime", "drv_no_rocm_device_lib",
                    "drv_unknown_argument", "drv_unknown_argument_with_suggestion"];
}
def : GpuMode<"cu", "cu">;
def : GpuMode<"hip", "hip">;
def : GpuMode<"cuh", "cuh"> {
  let language = "cuda";
  let signs = ["nvcc", "-x cu", "-xcuda", "\"cuda\"", "--cuda-gpu-arch", "arch=sm_"];
}
def : GpuMode<"cuh-as-hip", "cuh"> {
  let language = "hip";
  let signs = ["hipcc", "-x hip", "-xhip", "\"hip\"", "arch=gfx"];
}

// These are no -D options, since clangd would offer such macros.
let header = Header<"editor-first.h", "switches off a devhdr_hip.h that the project's own flags include."> in
  def : Macro<HipHeader.includeGuard, "">;
let header = Header<"editor-no-sdk.h", "stands for --no-sdk."> in
  def : Macro<"__devhdr_no_sdk", "">;

let header = Header<"editor.h", "chooses between an SDK's headers and ours."> in
  def : Fragment<"devhdr/defs/help/editor.h", []>;

def EditorHostHeader : Header<"editor-host.h", "the commonest calls of the host's API, for files that have host code too.">;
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
