// How CUDA's names, PTX and ROCm's library spell each type of number and each rounding mode.
include "devhdr/defs/types.td"

// `word` is as in __float2ll_rn, `short` as in cvt.s64.f32, `register` is its constraint in PTX assembly, and
// `initials` are as in __nvvm_f2ui_rn.
class Convertible<Scalar scalar, string word, string short, string register, string initials = ""> {
  Scalar type = scalar;
  string name = word;
  string tag = short;
  string constraint = register;
  string nvvm = initials;
}
def F32 : Convertible<Float, "float", "f32", "f", "f">;
def F64 : Convertible<Double, "double", "f64", "d", "d">;
// PTX has no register of 8 bits.
def S8 : Convertible<SChar, "char", "s8", "h">;
def U8 : Convertible<UChar, "uchar", "u8", "h">;
def S16 : Convertible<Short, "short", "s16", "h">;
def U16 : Convertible<UShort, "ushort", "u16", "h">;
def S32 : Convertible<Int, "int", "s32", "r", "i">;
def U32 : Convertible<UInt, "uint", "u32", "r", "ui">;
def S64 : Convertible<LongLong, "ll", "s64", "l", "ll">;
def U64 : Convertible<ULongLong, "ull", "u64", "l", "ull">;

defvar Reals = [F32, F64];
defvar Integers8 = [S8, U8];
defvar Integers16 = [S16, U16];
defvar Integers32 = [S32, U32];
defvar Integers64 = [S64, U64];

// A rounding mode, by its place among the Modes and its names in CUDA, in PTX, in ROCm's library and in C.
class Mode<int place, string cudaName, string ptxName, string ocmlName, string cName> {
  int index = place;
  string cuda = cudaName;
  string ptx = ptxName;
  string ocml = ocmlName;
  string function = cName;
}
def Nearest : Mode<0, "rn", "rn", "rte", "rint">;
def TowardZero : Mode<1, "rz", "rz", "rtz", "trunc">;
def Upward : Mode<2, "ru", "rp", "rtp", "ceil">;
def Downward : Mode<3, "rd", "rm", "rtn", "floor">;
defvar Modes = [Nearest, TowardZero, Upward, Downward];
