// AMD's __half and __half2. Their operators are members and friends, which no other class can reach by a conversion.
include "devhdr/defs/hip/half/formats.td"

def : Topic<"Types">;

// `comparisons` are pairs of a symbol and an expression on `__a` and `__b`.
class AmdHalfClass<string name, string members, list<list<string>> comparisons> : Code<!subst("CLASS", name,
    members#"\n#ifndef __HIP_NO_HALF_OPERATORS__\n"#
    !interleave(
      !foreach(symbol, ["+", "-", "*", "/"], !subst("@", symbol,
        "  __device__ CLASS &operator@=(const CLASS &__b) { __value @= __b.__value; return *this; }\n"
        "  friend __device__ CLASS operator@(const CLASS &__a, const CLASS &__b) {\n"
        "    return {__a.__value @ __b.__value, 0, 0};\n"
        "  }\n"))#
      !foreach(symbol, ["+", "-"], !subst("@", symbol,
        "  __device__ CLASS operator@() const { return {@__value, 0, 0}; }\n"
        "  __device__ CLASS &operator@@() { __value @= 1; return *this; }\n"
        "  __device__ CLASS operator@@(int) { auto __old = __value; __value @= 1; return {__old, 0, 0}; }\n"))#
      !foreach(comparison, comparisons,
        "  friend __device__ bool operator"#comparison[0]#"(const CLASS &__a, const CLASS &__b) {\n"
        "    return "#comparison[1]#";\n"
        "  }\n"), "")#
    "#endif\n};")> {
  let header = HalfHeader;
  let when = IsAMDGPU;
  let declares = [name, name#"_raw"];
}

def : AmdHalfClass<"__half", [{struct __half_raw {
  union { _Float16 data; unsigned short x; };
};

struct __half {
  _Float16 __value;
  __half() = default;
  // Ours. Clang finds it by the count of arguments alone.
  __device__ __half(_Float16 __a, int, int) : __value(__a) {}
  __device__ __half(const __half_raw &__raw) : __value(__raw.data) {}
  __device__ __half &operator=(const __half_raw &__raw) { __value = __raw.data; return *this; }
  __device__ volatile __half &operator=(const __half_raw &__raw) volatile { __value = __raw.data; return *this; }
  __device__ volatile __half &operator=(const volatile __half_raw &__raw) volatile {
    __value = __raw.data;
    return *this;
  }
  __device__ operator __half_raw() const { return {{__value}}; }
  __device__ operator __half_raw() const volatile { return {{__value}}; }
#ifndef __HIP_NO_HALF_CONVERSIONS__
#define __devhdr_if_number __attribute__((__enable_if__(__is_integral(__T) || __is_floating_point(__T), "")))
  __device__ __half(_Float16 __a) : __value(__a) {}
  template <class __T> __device__ __half(__T __a) __devhdr_if_number : __value(__a) {}
  template <class __T> __device__ __half &operator=(__T __a) __devhdr_if_number { __value = __a; return *this; }
  template <class __T> __device__ operator __T() const __devhdr_if_number { return __value; }
#undef __devhdr_if_number
#endif}], !foreach(symbol, ["==", "!=", "<", "<=", ">", ">="], [symbol, "__a.__value "#symbol#" __b.__value"])>;

let header = HalfHeader, when = IsAMDGPU, declares = ["_Float16_2"] in
  def : Code<"typedef _Float16 _Float16_2 __attribute__((__ext_vector_type__(2)));">;

class BothLanes<string symbol> {
  string text = "__a.__value[0] "#symbol#" __b.__value[0] && __a.__value[1] "#symbol#" __b.__value[1]";
}

def : AmdHalfClass<"__half2", [{struct __half2_raw {
  union { struct { __half_raw x, y; }; _Float16_2 data; };
};

struct __half2 {
  union { struct { __half x, y; }; _Float16_2 data, __value; };
  __half2() = default;
  __device__ __half2(_Float16_2 __a, int, int) : __value(__a) {}
  __device__ __half2(const __half2_raw &__raw) : __value(__raw.data) {}
  __device__ __half2(_Float16_2 __a) : __value(__a) {}
  __device__ __half2(const __half &__low, const __half &__high) : __value{__low.__value, __high.__value} {}
  __device__ __half2 &operator=(const __half2_raw &__raw) { __value = __raw.data; return *this; }
  __device__ operator _Float16_2() const { return __value; }
  __device__ operator __half2_raw() const { return __builtin_bit_cast(__half2_raw, __value); }
}],
  !foreach(symbol, ["==", "<", ">"], [symbol, BothLanes<symbol>.text])#
  !foreach(opposite, [["!=", "=="], ["<=", ">"], [">=", "<"]], [opposite[0], "!("#BothLanes<opposite[1]>.text#")"])>;
