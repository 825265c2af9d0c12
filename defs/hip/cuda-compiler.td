// What NVRTC 13.0 predefines, and what it lets pass. Its options set some of these macros; see nvrtc-options.td.
include "devhdr/defs/hip/compiler.td"

def : Topic<"The host's C++ library, for a kernel that asks to have it first">;

let header = HipHeader, when = Defined<"DEVHDR_HOST_LIBRARY">, essential = true in
  def : Code<"#include <cstddef>">;

def : Topic<"What Clang predefines for a PowerPC host, and a device has too">;

let header = HipHeader, when = Defined<"__powerpc__">, essential = true in
  def : Code<"#undef __trap">;

def : Topic<"NVRTC's macros">;

class OfNvrtc<string name, string text = "1", Condition where = Always>
    : Predefined<name, text, And<[CudaDialect, where]>>;

// A kernel would take another path without these, and say nothing.
let essential = true in {
  defvar OtherVersion = Or<[Defined<"__CUDACC_VER_MAJOR__">, Defined<"__CUDACC_VER_MINOR__">]>;
  def : OfNvrtc<"CUDART_VERSION", "(__CUDACC_VER_MAJOR__ * 1000 + __CUDACC_VER_MINOR__ * 10)", OtherVersion>;
  def : OfNvrtc<"CUDART_VERSION", "13000", Not<OtherVersion>>;
  def : OfNvrtc<"__CUDACC_VER_MAJOR__", "13">;
  def : OfNvrtc<"__CUDACC_VER_MINOR__", "0">;
  def : OfNvrtc<"__CUDACC_VER_BUILD__", "88">;
  def : OfNvrtc<"__CUDA_API_VER_MAJOR__", "__CUDACC_VER_MAJOR__">;
  def : OfNvrtc<"__CUDA_API_VER_MINOR__", "__CUDACC_VER_MINOR__">;
  def : OfNvrtc<"__CUDART_API_VERSION", "CUDART_VERSION">;

  foreach name = ["__CUDACC__", "__CUDACC_RTC__", "__CUDANVVM__", "__CUDACC_RTC_BUILTIN_VECTOR_TYPES__",
                  "__NVCC_DIAG_PRAGMA_SUPPORT__", "__CUDA_PREC_DIV", "__CUDA_PREC_SQRT"] in
    def : OfNvrtc<name>;
  foreach name = ["__CUDA_FTZ", "__USE_FAST_MATH__"] in
    def : OfNvrtc<name, "0">;
  def : OfNvrtc<"__CUDACC_RDC__", "1", Defined<"__CLANG_RDC__">>;
  def : OfNvrtc<"__NV_BUILTIN_MOVE_FORWARD", "1", Not<Defined<"DEVHDR_NO_MOVE_FORWARD">>>;
  def : OfNvrtc<"__NV_BUILTIN_INITIALIZER_LIST", "1", Not<Defined<"DEVHDR_NO_INITIALIZER_LIST">>>;

  foreach name = ["__CUDA_ARCH_LIST__", "__CUDA_MINIMUM_ARCH__"] in
    def : OfNvrtc<name, "__CUDA_ARCH__", IsCudaDevicePass>;
  // As for sm_90a. Clang 23 defines both itself, and is the first to know a family such as sm_100f.
  defvar ForOneProcessor = Or<[Defined<"__CUDA_ARCH_FEAT_SM90_ALL">, Defined<"__CUDA_ARCH_FEAT_SM100_ALL">,
                               Defined<"__CUDA_ARCH_FEAT_SM101_ALL">, Defined<"__CUDA_ARCH_FEAT_SM103_ALL">,
                               Defined<"__CUDA_ARCH_FEAT_SM110_ALL">, Defined<"__CUDA_ARCH_FEAT_SM120_ALL">,
                               Defined<"__CUDA_ARCH_FEAT_SM121_ALL">]>;
  foreach name = ["__CUDA_ARCH_SPECIFIC__", "__CUDA_ARCH_FAMILY_SPECIFIC__"] in
    def : OfNvrtc<name, "__CUDA_ARCH__", ForOneProcessor>;
}

// `test` is about the number of a processor, such as 100, and is false where the macro `about` is not defined.
multiclass ProcessorTest<string head, string about, string test> {
  let when = And<[CudaDialect, Defined<about>]> in
    def : Macro<head, test>;
  let when = And<[CudaDialect, Not<Defined<about>>]> in
    def : Macro<head, "0">;
}
let header = HipHeader in {
  defm : ProcessorTest<"__CUDA_HAS_ARCH_SPECIFIC(__sm)", "__CUDA_ARCH_SPECIFIC__",
                       "(__CUDA_ARCH_SPECIFIC__ == (__sm) * 10)">;
  // A family goes on to the next major version, but sm_101 is one of its own.
  defm : ProcessorTest<"__CUDA_HAS_ARCH_FAMILY_SPECIFIC(__sm)", "__CUDA_ARCH_FAMILY_SPECIFIC__",
                       "((__sm) == 101 || __CUDA_ARCH_FAMILY_SPECIFIC__ == 1010 "
                       "? __CUDA_ARCH_FAMILY_SPECIFIC__ == (__sm) * 10 "
                       ": __CUDA_ARCH_FAMILY_SPECIFIC__ >= (__sm) * 10 && "
                       "__CUDA_ARCH_FAMILY_SPECIFIC__ < (__sm) * 10 + 100)">;
  let when = CudaDialect in {
    def : Macro<"__CUDA_ARCH_HAS_FEATURE__(name)", "__CUDA_ARCH_FEAT_##name">;
    // To Clang it is a keyword.
    def : Macro<"__noinline__", "__noinline__">;
    def : Macro<"CUDART_DEVICE", "__device__">;
    foreach name = ["CUDARTAPI", "CUDARTAPI_CDECL", "CUDART_CB", "__nv_register_params__"] in
      def : Macro<name, "">;
  }
}

def : Topic<"What NVRTC lets pass">;

let header = HipHeader, when = CudaDialect, essential = true in
  def : Code<[{
    #pragma clang diagnostic warning "-Wc++11-narrowing"
    #pragma clang diagnostic warning "-Winvalid-constexpr"}]>;

// Clang matches a specialisation to its template by the qualifiers written, even where they make no difference.
let header = HipHeader, when = And<[Defined<"DEVHDR_DEFAULT_DEVICE">, Defined<"DEVHDR_IGNORE_QUALIFIERS">]>,
    essential = true in
  def : Code<[{
    #undef __host__
    #undef __device__
    #define __host__
    #define __device__}]>;

def : Topic<"Types that a kernel shares with the host">;

let header = HipHeader, when = CudaDialect in {
  def CudaError : Enum<"cudaError", [
    Enumerator<"cudaSuccess", 0>, Enumerator<"cudaErrorInvalidValue", 1>, Enumerator<"cudaErrorMemoryAllocation", 2>,
    Enumerator<"cudaErrorInvalidConfiguration", 9>, Enumerator<"cudaErrorInvalidDeviceFunction", 98>,
    Enumerator<"cudaErrorInvalidDevice", 101>, Enumerator<"cudaErrorNotReady", 600>,
    Enumerator<"cudaErrorNotSupported", 801>, Enumerator<"cudaErrorUnknown", 999>]>;
  def : Typedef<"cudaError_t", CudaError>;
  def : Enum<"cudaSharedMemConfig", [
    NextEnumerator<"cudaSharedMemBankSizeDefault">, NextEnumerator<"cudaSharedMemBankSizeFourByte">,
    NextEnumerator<"cudaSharedMemBankSizeEightByte">]>;
  def : Enum<"cudaAccessProperty", [
    NextEnumerator<"cudaAccessPropertyNormal">, NextEnumerator<"cudaAccessPropertyStreaming">,
    NextEnumerator<"cudaAccessPropertyPersisting">]>;
  def : Typedef<"cudaStream_t", CxxType<"struct CUstream_st *">>;
  def : Typedef<"cudaEvent_t", CxxType<"struct CUevent_st *">>;
  def : Struct<"cudaExtent", (ins Size:$width, Size:$height, Size:$depth)>;
  def : Struct<"cudaPos", (ins Size:$x, Size:$y, Size:$z)>;
  def : Struct<"cudaPitchedPtr", (ins CPointer<Void>:$ptr, Size:$pitch, Size:$xsize, Size:$ysize)>;
}

def : Topic<"The include guards of CUDA's headers that this one replaces">;

let header = HipHeader, when = CudaDialect in
  foreach name = ["CUDA_RUNTIME", "CUDA_RUNTIME_API", "HOST_DEFINES", "DEVICE_LAUNCH_PARAMETERS", "DEVICE_FUNCTIONS",
                  "DEVICE_TYPES", "DRIVER_TYPES", "MATH_FUNCTIONS", "VECTOR_TYPES", "VECTOR_FUNCTIONS"] in
    def : Macro<"__"#name#"_H__", "">;
