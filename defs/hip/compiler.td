// The macros by which portable code tells which compiler it meets. We stand in for hipRTC 6.3 and NVRTC 13.0.
include "devhdr/defs/types.td"
include "devhdr/defs/hip/overloads.td"

// The command line can say otherwise.
class Predefined<string name, string text, Condition vendor> : Macro<name, text> {
  let header = HipHeader;
  let when = And<[vendor, Not<Defined<name>>]>;
}

def : Topic<"Which compiler this is">;

// A kernel would take another path without these, and say nothing.
let essential = true in {
  def : Predefined<"__HIPCC_RTC__", "1", HipDialect>;
  def : Predefined<"__HIP_PLATFORM_AMD__", "1", HipDialect>;
  def : Predefined<"__CUDACC__", "1", CudaDialect>;
  def : Predefined<"__CUDACC_RTC__", "1", CudaDialect>;
  def : Predefined<"HIP_VERSION_MAJOR", "6", HipDialect>;
  def : Predefined<"HIP_VERSION_MINOR", "3", HipDialect>;
  def : Predefined<"HIP_VERSION_PATCH", "0", HipDialect>;
  def : Predefined<"__CUDACC_VER_MAJOR__", "13", CudaDialect>;
  def : Predefined<"__CUDACC_VER_MINOR__", "0", CudaDialect>;
  def : Predefined<"__CUDACC_VER_BUILD__", "0", CudaDialect>;
  def : Predefined<"__CUDA_API_VER_MAJOR__", "__CUDACC_VER_MAJOR__", CudaDialect>;
  def : Predefined<"__CUDA_API_VER_MINOR__", "__CUDACC_VER_MINOR__", CudaDialect>;
  def : Predefined<"CUDART_VERSION", "(__CUDACC_VER_MAJOR__ * 1000 + __CUDACC_VER_MINOR__ * 10)", CudaDialect>;
  // Under Clang, NVIDIA's C++ libraries take the version from this one.
  def : Predefined<"CUDA_VERSION", "CUDART_VERSION", CudaDialect>;
  def : Predefined<"__CUDA_ARCH_LIST__", "__CUDA_ARCH__", And<[CudaDialect, Defined<"__CUDA_ARCH__">]>>;
  def : Predefined<"__CUDACC_RTC_BUILTIN_VECTOR_TYPES__", "1", CudaDialect>;
}
let header = HipHeader, when = CudaDialect in
  def : Macro<"__CUDA_ARCH_HAS_FEATURE__(name)", "__CUDA_ARCH_FEAT_##name">;

def : Topic<"What NVRTC lets pass">;

let header = HipHeader, when = CudaDialect, essential = true in
  def : Code<[{
    #pragma clang diagnostic warning "-Wc++11-narrowing"
    #pragma clang diagnostic warning "-Winvalid-constexpr"}]>;

def : Topic<"NVIDIA's C++ libraries">;

let header = HipHeader, when = And<[CudaDialect, Not<AfterCxxLibrary>]>, essential = true in
  def : Fragment<"devhdr/defs/hip/cccl.h", []>;

def : Topic<"Types that a kernel shares with the host">;

let header = HipHeader, when = CudaDialect in {
  def CudaError : Enum<"cudaError", [Enumerator<"cudaSuccess", 0>]>;
  def : Typedef<"cudaError_t", CudaError>;
  def : Typedef<"cudaStream_t", CxxType<"struct CUstream_st *">>;
  def : Typedef<"cudaEvent_t", CxxType<"struct CUevent_st *">>;
  def : Struct<"cudaExtent", (ins Size:$width, Size:$height, Size:$depth)>;
  def : Struct<"cudaPos", (ins Size:$x, Size:$y, Size:$z)>;
  def : Struct<"cudaPitchedPtr", (ins CPointer<Void>:$ptr, Size:$pitch, Size:$xsize, Size:$ysize)>;
}

def : Topic<"The include guards of the SDK's headers that this one replaces">;

let header = HipHeader in {
  let when = HipDialect in
    foreach name = ["HIP_RUNTIME", "HIP_COMMON", "HIP_VECTOR_TYPES", "MATH_FUNCTIONS"] in
      def : Macro<"HIP_INCLUDE_HIP_"#name#"_H", "">;
  let when = CudaDialect in
    foreach name = ["CUDA_RUNTIME", "CUDA_RUNTIME_API", "HOST_DEFINES", "DEVICE_LAUNCH_PARAMETERS", "DEVICE_FUNCTIONS",
                    "DEVICE_TYPES", "DRIVER_TYPES", "MATH_FUNCTIONS", "VECTOR_TYPES", "VECTOR_FUNCTIONS"] in
      def : Macro<"__"#name#"_H__", "">;
}
