// HIP's names for instructions of AMD's own. The ISA reference guides describe them under "Data Share Operations",
// "Data Parallel Processing" and "Hardware ID Registers".
include "devhdr/defs/hip/lanes.td"

def : Topic<"AMD's wavefront instructions">;

class OfAMD<string name, Type returns, dag takes, code expression, Condition processors = Always>
    : Function<name, returns, takes, [Where<processors, Returns<AMD, expression>>]> {
  let when = HipDialect;
}

def : OfAMD<"__ballot64", ULongLong, (ins Int:$predicate), "__builtin_amdgcn_ballot_w64($predicate != 0)">;
def : OfAMD<"__mbcnt_lo", UInt, (ins UInt:$lanes, UInt:$addend), "__builtin_amdgcn_mbcnt_lo($lanes, $addend)">;
def : OfAMD<"__mbcnt_hi", UInt, (ins UInt:$lanes, UInt:$addend), "__builtin_amdgcn_mbcnt_hi($lanes, $addend)">;
def : OfAMD<"__named_sync", Void, (ins), "__builtin_amdgcn_s_barrier()">;

class Permutation<string name, Scalar type, string instruction>
    : OfAMD<name, type, (ins Int:$address, MaybeUndef<type>:$value), [{__builtin_bit_cast($Value,
        __builtin_amdgcn_$Instruction($address, __builtin_bit_cast(int, $value)))}], FromGfx8> {
  let textArguments = (with type:$Value, instruction:$Instruction);
}

def : Permutation<"__hip_ds_permute", UInt, "ds_permute">;
def : Permutation<"__hip_ds_bpermute", UInt, "ds_bpermute">;
def : Permutation<"__hip_ds_permutef", Float, "ds_permute">;
def : Permutation<"__hip_ds_bpermutef", Float, "ds_bpermute">;

// Their patterns must be constants.
let header = HipHeader, when = HipDialect in {
  def : Declarations<"devhdr/defs/hip/amdgpu/swizzles.h",
                     ["__hip_ds_swizzle_N", "__hip_ds_swizzlef_N", "__hip_move_dpp_N"]>;
  def : Macro<"__hip_ds_swizzle(value, pattern)", "__hip_ds_swizzle_N<(pattern)>(value)">;
  def : Macro<"__hip_ds_swizzlef(value, pattern)", "__hip_ds_swizzlef_N<(pattern)>(value)">;
  def : Macro<"__hip_move_dpp(value, control, rows, banks, bounded)",
              "__hip_move_dpp_N<(control), (rows), (banks), (bounded)>(value)">;
}

let header = HipHeader, when = AMDGPU.selectedBy in
  def : Fragment<"devhdr/defs/hip/amdgpu/compute-unit.h", ["__devhdr_rdna_unit", "__devhdr_gcn_unit"]>;

class OnProcessors<list<string> processors, code expression>
    : Where<Or<!foreach(processor, processors, Defined<"__"#processor#"__">)>, Returns<[AMDGPU], expression>>;

// A new processor may move these fields, as gfx1250 did, so it gets an error until it is listed.
foreach manner = Manners in
  def : Function<"__smid", UInt, (ins), [
    OnProcessors<["GFX6", "GFX7", "GFX8", "gfx900", "gfx902", "gfx904", "gfx906", "gfx909", "gfx90c", "gfx9_generic"],
                 "__devhdr_gcn_unit<2>()">,
    OnProcessors<["gfx908", "gfx90a"], "__devhdr_gcn_unit<3>()">,
    OnProcessors<["gfx940", "gfx941", "gfx942", "gfx950", "gfx9_4_generic"], "__devhdr_gcn_unit<2, 4>()">,
    OnProcessors<["GFX10"], "__devhdr_rdna_unit<2>()">,
    OnProcessors<["gfx1100", "gfx1101", "gfx1102", "gfx1103", "gfx1150", "gfx1151", "gfx1152", "gfx1153",
                  "gfx11_generic"], "__devhdr_rdna_unit<3>()">,
    // hipRTC reads a wrong register on these.
    Where<Not<AsHipRtc>, OnProcessors<["gfx1200", "gfx1201", "gfx12_generic"], "__devhdr_rdna_unit<3>()">>,
    // The host's pass knows no processor, and makes no code of it.
    Where<Not<Defined<"__HIP_DEVICE_COMPILE__">>, Returns<[AMDGPU], "0">>,
    Returns<[NVPTX], "__nvvm_read_ptx_sreg_smid()">]>, InManner<manner>;
