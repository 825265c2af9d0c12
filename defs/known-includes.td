// The standard headers and the compiler's macros, as slices see them.
include "devhdr/schema.td"

// C23 7.19 to 7.22, and their kin: types and limits, but no functions.
defvar freestandingNames = [
  "NULL", "offsetof", "size_t", "ptrdiff_t", "max_align_t", "nullptr_t", "intptr_t", "uintptr_t", "intmax_t",
  "uintmax_t", "int8_t", "int16_t", "int32_t", "int64_t", "uint8_t", "uint16_t", "uint32_t", "uint64_t", "std",
  "CHAR_BIT", "CHAR_MAX", "CHAR_MIN", "SCHAR_MAX", "SCHAR_MIN", "UCHAR_MAX", "SHRT_MAX", "SHRT_MIN", "USHRT_MAX",
  "INT_MAX", "INT_MIN", "UINT_MAX", "LONG_MAX", "LONG_MIN", "ULONG_MAX", "LLONG_MAX", "LLONG_MIN", "ULLONG_MAX",
  "INFINITY", "NAN", "__CUDACC__", "__CUDACC_RTC__", "__CUDACC_VER_MAJOR__", "__HIPCC__", "__HIPCC_RTC__",
  "__host__", "__device__", "__noinline__", "__forceinline__"];
def : KnownIncludes<[
  "float.h", "iso646.h", "limits.h", "stdalign.h", "stdarg.h", "stdbool.h", "stddef.h", "stdint.h", "stdnoreturn.h",
  "cfloat", "climits", "cstdalign", "cstdarg", "cstdbool", "cstddef", "cstdint", "initializer_list",
  // Portable kernels have a branch for Metal, which never reads our headers.
  "metal_stdlib"],
  freestandingNames>;

// These only configure a library. Our own header reads them.
defvar configurationNames = ["std", "size_t", "ptrdiff_t", "nullptr_t"];
def : KnownIncludes<["ciso646", "version"], configurationNames>;
def : KnownIncludes<["cuda/std/__cccl/builtin.h", "cuda/std/__cccl/compiler.h", "cuda/std/__cccl/version.h"],
                    configurationNames # ["CUDA_VERSION", "__CUDACC_VER_MAJOR__", "__CUDACC_VER_MINOR__"]>;

// C23 7.2 to 7.32, but for mathematics.
defvar hostedNames = freestandingNames # [
  "assert", "__assert_fail", "__assertfail", "abort", "malloc", "free", "printf", "vprintf", "clock", "clock_t",
  "memcpy", "memmove", "memset", "memcmp", "strlen", "alloca", "uint", "ulong", "ushort", "_Complex"];
def : KnownIncludes<[
  "assert.h", "ctype.h", "errno.h", "fenv.h", "inttypes.h", "locale.h", "setjmp.h", "signal.h", "stdio.h", "string.h",
  "time.h", "uchar.h", "wchar.h", "wctype.h",
  "cassert", "cctype", "cerrno", "cfenv", "cinttypes", "clocale", "csetjmp", "csignal", "cstdio", "cstring", "ctime",
  "cuchar", "cwchar", "cwctype", "stdbit.h", "stdckdint.h", "threads.h",
  // POSIX and its heirs.
  "dlfcn.h", "endian.h", "fcntl.h", "linux/futex.h", "memory.h", "pthread.h", "sched.h", "semaphore.h", "strings.h",
  "sys/mman.h", "sys/stat.h", "sys/syscall.h", "sys/time.h", "sys/types.h", "unistd.h",
  // Clang has these, so a slice's check would find them wherever a library has a branch for another compiler.
  "intrin.h", "omp.h"],
  hostedNames>;

// These parts of the C++ library have templates, but include nothing that calls a function of ours.
defvar traitNames = hostedNames # [
  "bool_constant", "conditional", "enable_if", "false_type", "integral_constant", "is_arithmetic", "is_convertible",
  "is_floating_point", "is_integral", "is_same", "is_scalar", "is_signed", "true_type", "delete", "forward", "move", "__any"];
def : KnownIncludes<[
  "type_traits",
  // Parts of libstdc++ and libc++ that libcu++ and Thrust read on a host.
  "bits/move.h", "__memory/addressof.h", "__utility/as_const.h", "__utility/forward.h", "__utility/forward_like.h",
  "__utility/move.h"],
  traitNames>;
def : KnownIncludes<["limits"], traitNames # ["min", "max"]>;

// C23 7.12, and what POSIX and GNU add. In C++ these headers have templates that call them.
defvar mathFunctions = [
  "acos", "acosh", "asin", "asinh", "atan", "atan2", "atanh", "cbrt", "ceil", "copysign", "cos", "cosh", "cospi",
  "erf", "erfc", "exp", "exp10", "exp2", "expm1", "fabs", "fdim", "floor", "fma", "fmax", "fmin", "fmod", "frexp",
  "hypot", "ilogb", "j0", "j1", "jn", "ldexp", "lgamma", "llrint", "llround", "log", "log10", "log1p", "log2", "logb",
  "lrint", "lround", "modf", "nan", "nearbyint", "nextafter", "nexttoward", "pow", "remainder", "remquo", "rint",
  "round", "rsqrt", "scalbln", "scalbn", "sin", "sincos", "sinh", "sinpi", "sqrt", "tan", "tanh", "tgamma", "trunc",
  "y0", "y1", "yn"];
defvar libraryNames = traitNames # mathFunctions # !foreach(name, mathFunctions, name#"f") # [
  "abs", "labs", "llabs", "min", "max", "clamp", "fpclassify", "isfinite", "isgreater", "isgreaterequal", "isinf",
  "isless", "islessequal", "islessgreater", "isnan", "isnormal", "isunordered", "signbit",
  // glibc declares these too.
  "__cosf", "__exp10f", "__expf", "__finite", "__finitef", "__isinf", "__isinff", "__isnan", "__isnanf", "__log10f",
  "__log2f", "__logf", "__powf", "__signbit", "__signbitf", "__sincosf", "__sinf", "__tanf", "__tanhf",
  "__ceilf", "__floorf", "__roundf", "__truncf",
  // So does the C++ library.
  "__all", "norm",
  // Keywords that need support.
  "new", "virtual"];
def : KnownIncludes<[
  "complex.h", "math.h", "stdatomic.h", "stdlib.h", "tgmath.h", "ccomplex", "cmath", "cstdlib", "ctgmath",
  // C++23 16.4.2.3.
  "algorithm", "any", "array", "atomic", "barrier", "bit", "bitset", "charconv", "chrono", "codecvt", "compare",
  "complex", "concepts", "condition_variable", "coroutine", "deque", "exception", "execution", "expected",
  "filesystem", "format", "forward_list", "fstream", "functional", "future", "iomanip", "ios",
  "iosfwd", "iostream", "istream", "iterator", "latch", "list", "locale", "map", "mdspan", "memory",
  "memory_resource", "mutex", "new", "numbers", "numeric", "optional", "ostream", "queue", "random", "ranges", "ratio",
  "regex", "scoped_allocator", "semaphore", "set", "shared_mutex", "source_location", "span", "sstream", "stack",
  "stdexcept", "stop_token", "streambuf", "string", "string_view", "system_error", "thread", "tuple",
  "typeindex", "typeinfo", "unordered_map", "unordered_set", "utility", "valarray", "variant", "vector", "flat_map",
  "flat_set", "generator", "print", "spanstream", "stacktrace", "stdfloat", "syncstream",
  // Parts of libstdc++ and libc++ that libcu++ and Thrust read on a host.
  "debug/safe_iterator.h", "experimental/memory_resource"],
  libraryNames>;

// Clang's predefined macros. Those that are plain numbers need no record, since any digit may be pasted.
foreach sign = ["", "U"] in {
  defvar unsigned = !if(!empty(sign), "", "unsigned ");
  foreach kind = ["", "_LEAST", "_FAST"] in
    foreach width = [["8", "signed char"], ["16", "short int"], ["32", "int"], ["64", "long int"]] in
      def : KnownMacro<"__"#sign#"INT"#kind#width[0]#"_TYPE__", unsigned#width[1]>;
  foreach width = ["128", "MAX", "PTR"] in
    def : KnownMacro<"__"#sign#"INT"#width#"_TYPE__", unsigned#"long int">;
  foreach width = ["8", "16", "32", "64", "128", "MAX"] in {
    def : KnownMacro<"__"#sign#"INT"#width#"_C_SUFFIX__", "U L UL LL ULL">;
    // <stdint.h> has the same without the underscores.
    foreach prefix = ["__", ""] in
      def : KnownMacro<prefix#sign#"INT"#width#"_C(n)", "n ## U n ## L n ## UL n ## LL n ## ULL">;
  }
}
foreach type = ["CHAR16", "CHAR32", "PTRDIFF", "SIG_ATOMIC", "SIZE", "WCHAR", "WINT"] in
  def : KnownMacro<"__"#type#"_TYPE__", "unsigned short long int">;
def : KnownMacro<"__GLIBCXX_TYPE_INT_N_0", "__int128">;
def : KnownMacro<"__private_extern__", "extern">;
// These would change the path of a computed include.
def : KnownMacro<"linux", "1">;
def : KnownMacro<"unix", "1">;

// The C and C++ libraries' macros that paste their arguments.
foreach name = ["__CONCAT", "_LIBCPP_CONCAT", "__int_c_join", "__int_c"] in
  def : KnownMacro<name#"(a, b)", "a ## b">;
def : KnownMacro<"__stdint_join3(a, b, c)", "a ## b ## c">;

// These call `operator new` and `operator delete` without naming them.
foreach name = ["__builtin_operator_new", "__builtin_operator_delete", "co_await", "co_return", "co_yield"] in
  def : KnownMacro<name, "new delete">;

def : CompilerMacros<[
  // Compilers and languages.
  "_MSC_VER", "_MSC_FULL_VER", "_MSVC_LANG", "__GNUC__", "__clang__", "__INTEL_COMPILER", "__INTEL_LLVM_COMPILER",
  "__ICC", "__NVCOMPILER", "__PGI", "__IBMCPP__", "__NVCC__", "__CUDACC__", "__CUDACC_RTC__", "__CUDA__",
  "__CUDA_ARCH__", "__HIP__", "__HIPCC__", "__HIPCC_RTC__", "__HIP_DEVICE_COMPILE__", "__OPENCL_VERSION__",
  "__OPENCL_C_VERSION__", "__OPENCL_CPP_VERSION__", "__METAL_VERSION__", "__SYCL_DEVICE_ONLY__", "__cplusplus",
  "_OPENMP", "_OPENACC", "__STDC_VERSION__",
  // Systems.
  "_WIN32", "_WIN64", "__CYGWIN__", "__MINGW32__", "__APPLE__", "__MACH__", "__linux__", "__unix__", "__ANDROID__",
  "__FreeBSD__", "__NetBSD__", "__OpenBSD__", "__QNX__", "__EMSCRIPTEN__",
  // Processors.
  "__AMDGCN__", "__AMDGPU__", "__NVPTX__", "__SPIR__", "__SPIRV__", "__x86_64__", "__i386__", "__aarch64__", "__arm__",
  "__powerpc__", "__riscv", "_M_X64", "_M_IX86", "_M_ARM64", "__SSE__", "__SSE2__", "__AVX__", "__AVX2__",
  "__ARM_NEON"]>;
