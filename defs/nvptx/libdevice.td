include "devhdr/defs/attributes.td"
include "devhdr/defs/types.td"
include "devhdr/defs/device-header.td"

// NVIDIA's libdevice, as of CUDA 13.
def CudaDeclares : DeviceHeader<"__clang_cuda_libdevice_declares.h",
                                "NVIDIA's device math library."> {
  let includeGuard = "__CLANG_CUDA_LIBDEVICE_DECLARES_H__";
  let staysWhole = true;
}
def Libdevice : Library<"__nv_", CudaDeclares> { let absentOn = AMD; }

class Nv<string pattern, Type returns, list<Type> takes>
    : Functions<Libdevice, [pattern], returns, takes> {
  let attributes = [Const];
}

// C's names for the precisions: sinf and sin.
class Precision<Scalar scalar, string ending> {
  Scalar type = scalar;
  string f = ending;
}
defvar Precisions = [Precision<Float, "f">, Precision<Double, "">];

def : Topic<"Math functions">;

foreach p = Precisions in {
  defvar type = p.type;
  def : Nv<"{{,a}{cos,sin,tan}{,h},{cos,sin}pi}"#p.f, type, [type]>;
  def : Nv<"{exp{,2,10,m1},log{,2,10,1p,b},{,r}{sqrt,cbrt}}"#p.f, type, [type]>;
  def : Nv<"{ceil,fabs,floor,nearbyint,rint,round,trunc}"#p.f, type, [type]>;
  def : Nv<"{erf{,c,cinv,cx,inv},normcdf{,inv},{l,t}gamma,{cyl_bessel_i,j,y}{0,1}}"#p.f, type, [type]>;
  def : Nv<"{atan2,copysign,fdim,fmax,fmin,fmod,{,r}hypot,nextafter,pow,remainder}"#p.f, type, [type, type]>;
  def : Nv<"{fma,{,r}norm3d}"#p.f, type, [type, type, type]>;
  def : Nv<"{,r}norm4d"#p.f, type, [type, type, type, type]>;
  def : Nv<"{ldexp,powi,scalbn}"#p.f, type, [type, Int]>;
  def : Nv<"{jn,yn}"#p.f, type, [Int, type]>;
  def : Nv<"ilogb"#p.f, Int, [type]>;
  def : Nv<"ll{rint,round}"#p.f, LongLong, [type]>;

  let attributes = [Pure] in {
    def : Nv<"nan"#p.f, type, [CPointer<SChar, "const">]>;
    def : Nv<"{,r}norm"#p.f, type, [Int, CPointer<type, "const">]>;
  }
  // OpenMP sees for itself that the const and pure ones are harmless.
  let attributes = [SPMDAmenable, NoOpenMP] in {
    def : Nv<"frexp"#p.f, type, [type, CPointer<Int>]>;
    def : Nv<"modf"#p.f, type, [type, CPointer<type>]>;
    def : Nv<"remquo"#p.f, type, [type, type, CPointer<Int>]>;
    def : Nv<"sincos{,pi}"#p.f, Void, [type, CPointer<type>, CPointer<type>]>;
  }
}
def : Nv<"{finite,isinf,isnan,signbit}f", Int, [Float]>;
def : Nv<"{isfinite,isinf,isnan,signbit}d", Int, [Double]>;

def : Topic<"The hardware's approximations">;

def : Nv<"{fast_{cos,sin,tan{,h},exp{,10},log{,2,10}},saturate}f", Float, [Float]>;
def : Nv<"fast_{fdivide,pow}f", Float, [Float, Float]>;
def : Nv<"rcp64h", Double, [Double]>;
let attributes = [SPMDAmenable, NoOpenMP] in
  def : Nv<"fast_sincosf", Void, [Float, CPointer<Float>, CPointer<Float>]>;

def : Topic<"Arithmetic with a rounding mode">;

def : Nv<"f{add,sub,mul,div}_r{n,z,u,d}", Float, [Float, Float]>;
def : Nv<"d{add,sub,mul,div}_r{n,z,u,d}", Double, [Double, Double]>;
def : Nv<"f{{rcp,sqrt}_r{n,z,u,d},rsqrt_rn}", Float, [Float]>;
def : Nv<"d{rcp,sqrt}_r{n,z,u,d}", Double, [Double]>;
def : Nv<"fmaf{,_ieee}_r{n,z,u,d}", Float, [Float, Float, Float]>;
def : Nv<"fma_r{n,z,u,d}", Double, [Double, Double, Double]>;

def : Topic<"Conversions">;

// The integer types, as the names of CUDA's conversions spell them.
class CudaInteger<Scalar scalar, string word> {
  Scalar type = scalar;
  string name = word;
}
defvar CudaIntegers32 = [CudaInteger<Int, "int">, CudaInteger<UInt, "uint">];
defvar CudaIntegers64 = [CudaInteger<LongLong, "ll">, CudaInteger<ULongLong, "ull">];

foreach integer = CudaIntegers32#CudaIntegers64 in {
  def : Nv<"$type2"#integer.name#"_r{n,z,u,d}", integer.type, [FloatOrDouble]>;
  def : Nv<integer.name#"2float_r{n,z,u,d}", Float, [integer.type]>;
}
foreach integer = CudaIntegers32 in {
  def : Nv<integer.name#"2double_rn", Double, [integer.type]>;
  def : Nv<integer.name#"_as_float", Float, [integer.type]>;
  def : Nv<"float_as_"#integer.name, integer.type, [Float]>;
}
foreach integer = CudaIntegers64 in
  def : Nv<integer.name#"2double_r{n,z,u,d}", Double, [integer.type]>;
def : Nv<"double2float_r{n,z,u,d}", Float, [Double]>;
def : Nv<"float2half_rn", UShort, [Float]>;
def : Nv<"half2float", Float, [UShort]>;
def : Nv<"double_as_longlong", ULongLong, [Double]>;
def : Nv<"longlong_as_double", Double, [LongLong]>;
def : Nv<"double2{hi,lo}int", Int, [Double]>;
def : Nv<"hiloint2double", Double, [Int, Int]>;

def : Topic<"Integer functions">;

def : Nv<"{abs,brev,clz,ffs}", Int, [Int]>;
def : Nv<"{llabs,brevll}", LongLong, [LongLong]>;
def : Nv<"{clz,ffs}ll", Int, [LongLong]>;
def : Nv<"popc", Int, [UInt]>;
def : Nv<"popcll", Int, [ULongLong]>;
def : Nv<"{max,min,mul24,mulhi,{,r}hadd}", Int, [Int, Int]>;
def : Nv<"u{max,min,mul24,mulhi,rhadd}", UInt, [UInt, UInt]>;
def : Nv<"uhadd", Int, [UInt, UInt]>;
def : Nv<"{ll{max,min},mul64hi}", LongLong, [LongLong, LongLong]>;
def : Nv<"u{ll{max,min},mul64hi}", ULongLong, [ULongLong, ULongLong]>;
def : Nv<"{byte_perm,sad}", Int, [Int, Int, Int]>;
def : Nv<"usad", UInt, [UInt, UInt, UInt]>;
