include "devhdr/defs/amdgpu/ockl.td"

// What Clang's and HIP's own headers, and libraries built on them, expect to
// find declared.
def AnyAMD : Target<IsAMDGPU>;

def HipDeclares
    : DeviceHeader<"__clang_hip_libdevice_declares.h",
                   "the device-library functions behind HIP's math.", [{
  #if !defined(__HIPCC_RTC__) && __has_include("hip/hip_version.h")
  #include "hip/hip_version.h"
  #endif}]> {
  let includeGuard = "__CLANG_HIP_LIBDEVICE_DECLARES_H__";
  let targets = [AnyAMD];
  let staysWhole = true;
}

defvar MathOfHip = [
  "__ocml_{{,a}{cos,sin,tan}{,h},{cos,sin}pi,sincos{,pi},atan2}_f{32,64}",
  "__ocml_{exp{,2,10,m1},log{,2,10,1p,b},ilogb,{,r}{sqrt,cbrt},pow{,n}}_f{32,64}",
  "__ocml_{erf{,c,cinv,cx,inv},ncdf{,inv},{l,t}gamma,{i,j,y}{0,1}}_f{32,64}",
  "__ocml_{ceil,floor,nearbyint,rint,round,trunc,modf,frexp,ldexp,scalb{,n}}_f{32,64}",
  "__ocml_{copysign,fabs,fdim,fma,fmax,fmin,fmod,nextafter,remainder,remquo}_f{32,64}",
  "__ocml_{{,r}{hypot,len3,len4},is{finite,inf,nan},signbit}_f{32,64}",
  "__ocml_{add,sub,mul,fma}_rt{e,n,p,z}_f{32,64}",
  "__ocml_native_{cos,sin,exp{,10},log{,2,10},sqrt}_f32",
  "__ocml_{cos,sin,{exp,log}{,2,10},{,r}sqrt,pown,fma}_{,2}f16",
  "__ocml_{ceil,fabs,floor,rint,trunc,is{inf,nan}}_{,2}f16",
  "__ocml_{f{max,min}_f16,cvtrt{n,p,z}_f16_f32}",
  "__ockl_fdot2"
];
def : Redeclare<HipDeclares, MathOfHip>;

def : Topic<"No longer in ROCm's library">;

def RetiredOcml : AMDLibrary<"__ocml_", HipDeclares>;
let attributes = [Const] in {
  def : Functions<RetiredOcml, ["div_rt{e,n,p,z}_$suffix"], FloatOrDouble, [FloatOrDouble, FloatOrDouble]>;
  def : Functions<RetiredOcml, ["sqrt_rt{e,n,p,z}_$suffix"], FloatOrDouble, [FloatOrDouble]>;
}

class AMDInstruction<string name, Type type, string builtin>
    : Function<name, type, (ins type:$x), [Returns<[AnyAMD], "__builtin_amdgcn_"#builtin#"($x)">]>;

let header = HipDeclares in {
  def : Topic<"Names that other headers use">;

  def : Code<[{
    typedef __devhdr_half __2f16 __attribute__((__ext_vector_type__(2)));
    typedef short __2i16 __attribute__((__ext_vector_type__(2)));
    typedef __devhdr_bool __ockl_bool;
  }]>;
  def __PRIVATE_AS : Constant<"__attribute__((__opencl_private__))">;

  def : Topic<"AddressSanitizer">;

  // Its runtime takes these pointers as integers, so they are no Library.
  def : Code<[{
    #ifdef __cplusplus
    extern "C" {
    #endif
    __devhdr_device void __asan_poison_memory_region(const void *, __SIZE_TYPE__);
    __devhdr_device void __asan_unpoison_memory_region(const void *, __SIZE_TYPE__);
    __devhdr_device int __asan_address_is_poisoned(const void *);
    __devhdr_device void *__asan_region_is_poisoned(void *, __SIZE_TYPE__);
    #ifdef __cplusplus
    }
    #endif
  }]>;
  defvar IsSanitized = AtLeast<"__has_feature(address_sanitizer)", 1>;
  foreach action = ["poison", "unpoison"] in {
    defvar head = "ASAN_"#!toupper(action)#"_MEMORY_REGION(addr, size)";
    let when = IsSanitized in
      def : Macro<head, "__asan_"#action#"_memory_region((addr), (size))">;
    let when = Not<IsSanitized> in
      def : Macro<head, "((void)(addr), (void)(size))">;
  }

  def : Topic<"AMDGPU instructions">;

  let attributes = [Const] in {
    def : AMDInstruction<"__llvm_amdgcn_cos_f32", Float, "cosf">;
    def : AMDInstruction<"__llvm_amdgcn_sin_f32", Float, "sinf">;
    def : AMDInstruction<"__llvm_amdgcn_rcp_f32", Float, "rcpf">;
    def : AMDInstruction<"__llvm_amdgcn_rsq_f32", Float, "rsqf">;
    def : AMDInstruction<"__llvm_amdgcn_rcp_f64", Double, "rcp">;
    def : AMDInstruction<"__llvm_amdgcn_rsq_f64", Double, "rsq">;
    def : AMDInstruction<"__llvm_amdgcn_rcp_f16", Half, "rcph">;
    def : Function<"__llvm_amdgcn_rcp_2f16", HalfPair, (ins HalfPair:$pair), [
      Returns<[AnyAMD], "($type){__llvm_amdgcn_rcp_f16($pair.x), __llvm_amdgcn_rcp_f16($pair.y)}">]>;
  }
}
