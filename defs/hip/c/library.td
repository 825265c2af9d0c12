// CUDA C++ Programming Guide, "Assertion", "Formatted Output" and "Dynamic Global Memory Allocation"; HIP's likewise.
// The C library's own declarations are for the host, so they overload these in either order.
include "devhdr/defs/amdgpu/ockl.td"
include "devhdr/defs/hip/overloads.td"

def : Topic<"From the C library">;

// With -g, Clang 19 names the variable for __PRETTY_FUNCTION__ in a way that ptxas refuses.
defvar BreaksOnFunctionName = And<[IsNVPTX, ClangBefore<20>]>;
multiclass Assertion<string function, Condition where> {
  let when = And<[Not<Defined<"assert">>, Not<AsHipRtc>, Not<Defined<"NDEBUG">>, where]> in
    def : Macro<"assert(...)", "((__VA_ARGS__) ? static_cast<void>(0) "
                               ": __assert_fail(#__VA_ARGS__, __FILE__, __LINE__, "#function#"))">;
}

let header = HipHeader in {
  let essential = true in
    def : Typedef<"size_t", Size>;
  def : Typedef<"ptrdiff_t", CxxType<"__PTRDIFF_TYPE__">>;
  def : Typedef<"clock_t", CLong>;
  def : Typedef<"uchar", UChar>;
  def : Typedef<"ushort", UShort>;
  def : Typedef<"uint", UInt>;
  // Kernels for NVRTC define these themselves. No vendor's kernels agree on int64_t.
  let when = HipDialect in {
    def : Typedef<"ulong", CULong>;
    def : Typedef<"ullong", ULongLong>;
    def : Typedef<"__hip_size_t", Size>;
    def : Typedef<"__hip_int8_t", SChar>;
    def : Typedef<"__hip_int16_t", Short>;
    def : Typedef<"__hip_int32_t", Int>;
    def : Typedef<"__hip_int64_t", LongLong>;
    def : Typedef<"__hip_uint8_t", UChar>;
    def : Typedef<"__hip_uint16_t", UShort>;
    def : Typedef<"__hip_uint32_t", UInt>;
    def : Typedef<"__hip_uint64_t", ULongLong>;
  }

  let when = And<[HipDialect, Not<And<[AsHipRtc, Hip7]>>]> in {
    def : Typedef<"int32_t", Int>;
    def : Typedef<"uint32_t", UInt>;
  }
  let when = And<[AsHipRtc, Hip6]> in {
    def : Typedef<"int64_t", LongLong>;
    def : Typedef<"uint64_t", ULongLong>;
  }

  let when = And<[Not<Defined<"NULL">>, Not<AsHipRtc>]> in
    def : Macro<"NULL", "__null">;

  let declares = ["printf"] in
    def : Code<"extern \"C\" __devhdr_device int printf(const char *, ...);">;

  let when = IsAMDGPU in {
    def : Fragment<"devhdr/defs/hip/c/amd-heap.h", ["malloc", "free"]>;
    def : Fragment<"devhdr/defs/hip/c/amd-assert.h", ["__devhdr_append", "__assert_fail"]>;
  }
  let when = IsNVPTX in {
    def : Fragment<"devhdr/defs/hip/c/nvidia-heap.h", ["malloc", "free"]>;
    def : Fragment<"devhdr/defs/hip/c/nvidia-assert.h", ["__assertfail", "__assert_fail"]>;
  }

  let when = And<[Not<Defined<"assert">>, Not<AsHipRtc>, Defined<"NDEBUG">]> in
    def : Macro<"assert(...)", "static_cast<void>(0)">;
  defm : Assertion<"__PRETTY_FUNCTION__", Not<BreaksOnFunctionName>>;
  defm : Assertion<"__builtin_FUNCTION()", BreaksOnFunctionName>;
}

def : Function<"memcpy", CPointer<Void>, (ins CPointer<Void>:$to, CPointer<Void, "const">:$from, Size:$bytes),
               [Returns<AllTargets, "__builtin_memcpy($to, $from, $bytes)">]>;
def : Function<"memset", CPointer<Void>, (ins CPointer<Void>:$to, Int:$byte, Size:$bytes),
               [Returns<AllTargets, "__builtin_memset($to, $byte, $bytes)">]>;

def : Topic<"Clocks and traps">;

let when = SPIRV.selectedBy in
  def : Undeclared<"__devhdr_cycles", ULongLong, [], "__ockl_cyclectr_u64">;
def : Function<"clock64", LongLong, (ins), [
  Returns<[AMDGPU], "__builtin_readcyclecounter()">,
  Returns<[SPIRV], "__devhdr_cycles()">,
  Returns<[NVPTX], "__nvvm_read_ptx_sreg_clock64()">]>;
let when = HipDialect in
  def : Function<"clock", LongLong, (ins), [Returns<AMD, "clock64()">]>;
let when = CudaDialect in
  def : Function<"clock", CLong, (ins), [Returns<[NVPTX], "clock64()">]>;

foreach manner = Manners in {
  def : Function<"wall_clock64", LongLong, (ins), [
    Where<FromGfx8, Returns<AMD, "__ockl_steadyctr_u64()">>,
    Body<[NVPTX], [{
      long long __time;
      __asm__ volatile("mov.u64 %0, %%globaltimer;" : "=l"(__time));
      return __time;}]>]>, InManner<manner>;
  def : Function<"abort", Void, (ins), [Body<AllTargets, "__builtin_trap();">]>, InManner<manner>;
}
let templateParameters = Yielding, when = Not<AsHipRtc> in {
  def : Function<"__trap", Void, (ins), [Body<AllTargets, "__builtin_trap();">]>;
  def : Function<"__brkpt", Void, (ins), [Body<[AMDGPU, NVPTX], "__builtin_debugtrap();">]>;
}
let header = HipHeader, when = CudaDialect in
  def : Macro<"__prof_trigger(counter)", "__asm__ volatile(\"pmevent %0;\" : : \"n\"(counter))">;

defm : AlsoInStd<["printf", "malloc", "free", "memcpy", "memset", "clock", "abort"]>;
