// HIP's names for instructions of AMD's own. The ISA reference guides describe them under "Data Share Operations",
// "Data Parallel Processing" and "Hardware ID Registers".
include "devhdr/defs/hip/lanes.td"

def : Topic<"AMD's wavefront instructions">;

class OfAMD<string name, Type returns, dag takes, code expression>
    : Function<name, returns, takes, [Returns<AMD, expression>]> {
  let when = HipDialect;
}

def : OfAMD<"__ballot64", ULongLong, (ins Int:$predicate), "__builtin_amdgcn_ballot_w64($predicate != 0)">;
def : OfAMD<"__mbcnt_lo", UInt, (ins UInt:$lanes, UInt:$addend), "__builtin_amdgcn_mbcnt_lo($lanes, $addend)">;
def : OfAMD<"__mbcnt_hi", UInt, (ins UInt:$lanes, UInt:$addend), "__builtin_amdgcn_mbcnt_hi($lanes, $addend)">;
def : OfAMD<"__named_sync", Void, (ins), "__builtin_amdgcn_s_barrier()">;

class Permutation<string name, Scalar type, string instruction>
    : OfAMD<name, type, (ins Int:$address, MaybeUndef<type>:$value),
            "__builtin_bit_cast("#type.cName#",\n"
            "    __builtin_amdgcn_"#instruction#"($address, __builtin_bit_cast(int, $value)))">;

def : Permutation<"__hip_ds_permute", UInt, "ds_permute">;
def : Permutation<"__hip_ds_bpermute", UInt, "ds_bpermute">;
def : Permutation<"__hip_ds_permutef", Float, "ds_permute">;
def : Permutation<"__hip_ds_bpermutef", Float, "ds_bpermute">;

// Their patterns must be constants.
let when = HipDialect in {
  def : Shared<["__hip_ds_swizzle_N", "__hip_ds_swizzlef_N"], [{
    template <int __pattern>
    __devhdr_inline unsigned __hip_ds_swizzle_N(__attribute__((__maybe_undef__)) unsigned __value) {
      return __builtin_amdgcn_ds_swizzle(__value, __pattern);
    }
    template <int __pattern>
    __devhdr_inline float __hip_ds_swizzlef_N(__attribute__((__maybe_undef__)) float __value) {
      return __builtin_bit_cast(float, __hip_ds_swizzle_N<__pattern>(__builtin_bit_cast(unsigned, __value)));
    }
  }]>;
  let when = AMDGPU.selectedBy in
    def : Shared<["__hip_move_dpp_N"], [{
      template <int __control, int __rows, int __banks, bool __zeroes>
      __devhdr_inline int __hip_move_dpp_N(__attribute__((__maybe_undef__)) int __value) {
        return __builtin_amdgcn_mov_dpp(__value, __control, __rows, __banks, __zeroes);
      }
    }]>;
  let header = HipHeader in {
    def : Macro<"__hip_ds_swizzle(value, pattern)", "__hip_ds_swizzle_N<(pattern)>(value)">;
    def : Macro<"__hip_ds_swizzlef(value, pattern)", "__hip_ds_swizzlef_N<(pattern)>(value)">;
    def : Macro<"__hip_move_dpp(value, control, rows, banks, bounded)",
                "__hip_move_dpp_N<(control), (rows), (banks), (bounded)>(value)">;
  }
}

// Some bits of a hardware register.
class RegisterField<int register, int offset, int size> {
  int width = size;
  string read = "__builtin_amdgcn_s_getreg("#register#" | "#offset#" << 6 | "#!sub(size, 1)#" << 11)";
}

// The fields side by side, the first one highest.
class Joined<Condition processors, list<RegisterField> fields>
    : Where<processors, Body<[AMDGPU], !foldl("unsigned __id = "#fields[0].read#";\n", !tail(fields), text, next,
                                              text#"__id = __id << "#next.width#" | "#next.read#";\n")#"return __id;">>;

class AnyOf<list<string> processors> : Or<!foreach(processor, processors, Defined<"__"#processor#"__">)>;

// The shader array, the work-group processor and its compute unit; and the compute unit on GCN and CDNA.
defvar RdnaUnit = [RegisterField<23, 16, 1>, RegisterField<23, 10, 4>, RegisterField<23, 8, 1>];
defvar GcnUnit = RegisterField<4, 8, 4>;

// Each starts with the shader engine, or with the die that holds it.
let templateParameters = Yielding in
  def : Function<"__smid", UInt, (ins), [
    Joined<AnyOf<["GFX10"]>, [RegisterField<23, 18, 2>]#RdnaUnit>,
    Joined<AnyOf<["GFX11", "GFX12"]>, [RegisterField<23, 18, 3>]#RdnaUnit>,
    Joined<AnyOf<["gfx940", "gfx941", "gfx942", "gfx950", "gfx9_4_generic"]>,
           [RegisterField<20, 0, 4>, RegisterField<4, 13, 2>, GcnUnit]>,
    Joined<AnyOf<["gfx908", "gfx90a"]>, [RegisterField<4, 13, 3>, GcnUnit]>,
    Joined<Always, [RegisterField<4, 13, 2>, GcnUnit]>,
    Returns<[NVPTX], "__nvvm_read_ptx_sreg_smid()">]>;
