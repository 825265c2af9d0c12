include "devhdr/defs/types.td"
include "devhdr/defs/hip/header.td"

def : Topic<"Bit operations">;

def : Portable<"__popc", Int, [UInt], "__builtin_popcount($0)">;
def : Portable<"__popcll", Int, [ULongLong], "__builtin_popcountll($0)">;
def : Portable<"__clz", Int, [Int], "$0 ? __builtin_clz($0) : 32">;
def : Portable<"__clzll", Int, [LongLong], "$0 ? __builtin_clzll($0) : 64">;
def : Portable<"__ffs", Int, [Int], "__builtin_ffs($0)">;
def : Portable<"__ffsll", Int, [LongLong], "__builtin_ffsll($0)">;
def : Portable<"__brev", UInt, [UInt], "__builtin_bitreverse32($0)">;
def : Portable<"__brevll", ULongLong, [ULongLong], "__builtin_bitreverse64($0)">;

// The second argument above the first.
defvar Joined = "((unsigned long long)$1 << 32 | $0)";

def : Portable<"__funnelshift_l", UInt, [UInt, UInt, UInt], Joined#" << ($2 & 31) >> 32">;
def : Portable<"__funnelshift_r", UInt, [UInt, UInt, UInt], Joined#" >> ($2 & 31)">;
def : Portable<"__funnelshift_lc", UInt, [UInt, UInt, UInt], Joined#" << ($2 < 32 ? $2 : 32) >> 32">;
def : Portable<"__funnelshift_rc", UInt, [UInt, UInt, UInt], Joined#" >> ($2 < 32 ? $2 : 32)">;

def : Wrapper<"__byte_perm", UInt, [UInt, UInt, UInt], [
  // AMDGPU takes a selector in each byte, not in each four bits.
  Returns<[AMDGPU], "__builtin_amdgcn_perm($1, $0, ($2 & 7) | ($2 & 0x70) << 4 |\n"
                    "    ($2 & 0x700) << 8 | ($2 & 0x7000) << 12)">,
  Body<[SPIRV], !strconcat("unsigned __bytes = 0;\nfor (int __i = 0; __i < 4; ++__i)\n"
                           "  __bytes |= (", Joined, " >> ($2 >> 4 * __i & 7) * 8 & 255) << 8 * __i;\n"
                           "return __bytes;")>,
  Returns<[NVPTX], "__nvvm_prmt($0, $1, $2 & 0x7777)">]>;

def : Topic<"Integer arithmetic">;

class FromLibraries<string name, Type type, string ockl>
    : Wrapper<name, type, [type, type], [Alias<AMD, "__ockl_"#ockl>, FromLibdevice<name>]>;

def : FromLibraries<"__mul24", Int, "mul24_i32">;
def : FromLibraries<"__umul24", UInt, "mul24_u32">;
def : FromLibraries<"__mulhi", Int, "mul_hi_i32">;
def : FromLibraries<"__umulhi", UInt, "mul_hi_u32">;
def : FromLibraries<"__mul64hi", LongLong, "mul_hi_i64">;
def : FromLibraries<"__umul64hi", ULongLong, "mul_hi_u64">;

foreach type = [Int, UInt] in {
  defvar u = !if(!eq(type, UInt), "__u", "__");
  def : Portable<u#"hadd", type, [type, type], "($0 & $1) + (($0 ^ $1) >> 1)">;
  def : Portable<u#"rhadd", type, [type, type], "($0 | $1) - (($0 ^ $1) >> 1)">;
  def : Portable<u#"sad", UInt, [type, type, UInt], "($0 > $1 ? 0u + $0 - $1 : 0u + $1 - $0) + $2">;
}
