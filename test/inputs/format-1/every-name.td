// Each class of the schema, and each name that the manual shows.

def cl_old_base : Extension<"Base"> { let since = CL1_2; let owner = HeaderOwned; let alsoDefines = ["OLD_ALSO"]; }
def __opencl_c_old_part : Feature<"Part"> {
  let needs = [cl_old_base];
  let owner = JointlyOwned;
  let requiredIn = Never;
  let coreIn = Never;
  let knownToClang = Never;
  let claimedIn = Never;
}
def cl_old_twin : Extension<"Twin"> { let sameAs = cl_old_base; }
defvar Owners = [FrontEndOwned];
defvar Languages = [CL1_0, CL1_1, CL1_2, CL2_0, CL3_0, CL3_1, CLCpp1_0, CLCpp2021];

def : Topic<"Old constants">;
let when = And<[Or<[Always, ClangFrom<19>]>, Not<Overridden<cl_old_base>>, Claimed<cl_old_base>,
                AtLeast<"__clang_major__", 14>, Not<Defined<"OLD_OFF">>]> in {
  def OLD_ONE : Constant<"1">;
  def : Macro<"OLD_TWICE(x)", "((x) * 2)">;
  def : Enumeration<"OLD_{A,B}", 4, 2>;
  def : Code<"typedef int old_t;"> { let declares = ["old_t"]; let essential = true; }
}
def OLD_LANES : DeviceMacro<["4", "8"], "4">;

def Hot : Attribute<"__hot__">;
def Calm : Assumption<"ompx_spmd_amenable">;
def Scalars : Generic<[Char, UChar, Short, UShort, Int, UInt, Long, ULong, Half, Float, Double]>;
def Few : Generic<[Float, Half], [2, 4]>;
def OldSpace : AddressSpace<"__global", "", 1>;
let when = cl_old_base, attributes = [Const, Pure, Convergent, Hot] in {
  def : Builtins<["old_scalars"], Bool, [Scalars, Size]>;
  def : Builtins<["old_generics"], Signed<GenInteger>, [GenInteger, Unsigned<GenInteger>]>;
  def : Builtins<["old_numbers"], ElementOf<GenNumber>, [GenNumber, SameWidth<Int>]>;
  def : Builtins<["old_$type_$width_$suffix"], Vector<Few, 4>, [Few]>;
  def : Builtins<["old_mapped"], Mapped<Few, [Float, Half], [Int, Short]>, [Few]>;
  def : Builtins<["old_floats"], Int, [GenFloat, Gen<[Int, UInt]>]>;
  def : Builtins<["old_pointers"], Int, [Pointer<Void, [Global, Local, Private]>, ConstPointer<Int, [ConstantSpace]>,
                                         VolatilePointer<Int, [GenericSpace, OldSpace]>]>;
  def : Builtins<["old_images"], Int, [Readable<Image2D>, Image2D.readOnly, Sampler, Opaque<"old_t">, Scalar<"event_t">]>;
}

// Code stood before every wrapper, wherever it was defined.
def Any : Deduced<[Int, Float]>;
def : Wrapper<"old_later", Any, [Any, Int], [Body<AllTargets, [{ return $0 * $1 * OLD_FACTOR; }]>]> {
  let defaults = ["1"];
}
def : Portable<"old_wide", LongLong, [CPointer<ULongLong>], "*$0 + min(1, 2)">;
def : Wrapper<"old_sine", Float, [Float], [Alias<AMD, "__ocml_sin_f32">, Alias<[NVPTX], "__nv_sinf">]>;
def : Wrapper<"old_none", Void, [], [Lowering<[AMDGPU, SPIRV], "">, Native<[NVPTX]>]>;

def OldTarget : Target<Always>;
def OldHeader : Header<"old.h", "a header of its own."> {
  let prologue = "#define __devhdr_device\n#define __devhdr_inline static inline";
  let targets = [OldTarget];
}
def OldLibrary : Library<"old_lib_", OldHeader>;
def : Wrapper<"old_call", Int, [], [Returns<[OldTarget], "old_lib_get() + old_offset">]> { let header = OldHeader; }
def : Code<"static const int old_offset = 1;"> { let header = OldHeader; }
def : Functions<OldLibrary, ["get"], Int, []> { let attributes = [Calm]; }
def : Redeclare<OldHeader, ["__ocml_cos_f32"]>;

def old_device : Profile<"Old"> {
  let base = minimal;
  let features = minimal.features#[cl_old_base, cl_old_twin];
  let without = [cl_khr_byte_addressable_store];
  let choices = [Choose<FP_ILOGB0, "INT_MIN">, Choose<FP_ILOGBNAN, "INT_MIN">, Choose<FP_FAST_FMA>, Choose<FP_FAST_FMAF>,
                 Choose<FP_FAST_FMA_HALF>, Choose<__EMBEDDED_PROFILE__>, Choose<OLD_LANES, "8">];
  let flags = ["-O1"];
  let optFlags = ["-O1"];
}
def mine : Libclc<"RISC-V", "riscv64", "riscv64">;
def old_library : Profile { let base = libclc_nvptx64; }
def : ClinfoRule<"CL_DEVICE_VENDOR", "Old"> { let features = [cl_old_base]; let macros = [FP_FAST_FMA]; }
