include "devhdr/defs/attributes.td"
include "devhdr/defs/opencl/types.td"
include "devhdr/defs/device-header.td"

class AMDLibrary<string prefix, Header header> : Library<prefix, header> { let absentOn = [NVPTX]; }

// ROCm's math library, as of 6.4.
def OcmlHeader : DeviceHeader<"devhdr_ocml.h", "ROCm's device math library.">;
def OcmlLibrary : AMDLibrary<"__ocml_", OcmlHeader>;

// One function for each precision: sin_f32, sin_f64, sin_f16, sin_2f16.
class Ocml<string stems, Type returns, list<Type> takes, string tag = "$width$suffix">
    : Functions<OcmlLibrary, [stems#"_"#tag], returns, takes>;
class Out<Type type> : Pointer<type, [Private]>;

def Real : Generic<[Float, Double, Half]>;
def HalfPair : Generic<[Half], [2]>;
def Complex : Generic<[Float, Double], [2]>;
def FloatPair : Generic<[Float], [2]>;

def : Topic<"Real functions">;

foreach type = [Real, HalfPair] in {
  let attributes = [Const] in {
    def : Ocml<"{,a}{cos,sin,tan}{,h,pi}", type, [type]>;
    def : Ocml<"{exp{,2,10,m1},log{,2,10,1p,b},{,r}{sqrt,cbrt}}", type, [type]>;
    def : Ocml<"{ceil,fabs,floor,nearbyint,rint,round,trunc}", type, [type]>;
    def : Ocml<"{erf{,c,cinv,cx,inv},ncdf{,inv},{l,t}gamma,{i,j,y}{0,1}}", type, [type]>;
    def : Ocml<"{atan2{,pi},copysign,fdim,fmod,{,r}hypot,nextafter}", type, [type, type]>;
    def : Ocml<"{{,f}{max,min},{max,min}mag,pow{,r},remainder,scalb}", type, [type, type]>;
    def : Ocml<"{fma,fmuladd,mad}", type, [type, type, type]>;
    def : Ocml<"{ldexp,pown,rootn,scalbn}", type, [type, SameWidth<Int>]>;
    def : Ocml<"ilogb", SameWidth<Int>, [type]>;
    def : Ocml<"nan", type, [Unsigned<type>]>;
  }
  def : Ocml<"{fract,modf,sincos{,pi}}", type, [type, Out<type>]>;
  def : Ocml<"{frexp,lgamma_r}", type, [type, Out<SameWidth<Int>>]>;
  def : Ocml<"remquo", type, [type, type, Out<SameWidth<Int>>]>;
}

let attributes = [Const] in {
  def : Ocml<"{is{finite,inf,nan,normal},signbit,fpclassify}", Int, [Real]>;
  def : Ocml<"{is{finite,inf,nan,normal},signbit}", SameWidth<Short>, [HalfPair]>;
  def : Ocml<"{pred,succ}", Real, [Real]>;
  def : Ocml<"{,r}len3", Real, [Real, Real, Real]>;
  def : Ocml<"{,r}len4", Real, [Real, Real, Real, Real]>;
  def : Ocml<"{fma,fmuladd,mad}", FloatPair, [FloatPair, FloatPair, FloatPair]>;
}

// What remquo2 returns. `passedAs` is how AMDGPU's calling convention does it.
class Division<string tag, Type remainder, Type quotient, string passedAs>
    : Struct<"__devhdr_remquo_"#tag, (ins remainder:$rem, quotient:$quo)> {
  let header = OcmlHeader;
  let isTypedef = true;
  let irName = passedAs;
}
def FloatDivision : Division<"f32", Float, Int, "[2 x i32]">;
def DoubleDivision : Division<"f64", Double, Int, "{ double, i32 }">;
def HalfDivision : Division<"f16", Half, Int, "[2 x i32]">;
def HalfPairDivision : Division<"2f16", HalfPair, Int2, "{ <2 x half>, <2 x i32> }">;

let attributes = [Const] in {
  def : Ocml<"remquo2", FloatDivision, [Float, Float], "f32">;
  def : Ocml<"remquo2", DoubleDivision, [Double, Double], "f64">;
  def : Ocml<"remquo2", HalfDivision, [Half, Half], "f16">;
  def : Ocml<"remquo2", HalfPairDivision, [HalfPair, HalfPair], "2f16">;
}

def : Topic<"The hardware's approximations">;

let attributes = [Const] in {
  def : Ocml<"native_{,r}sqrt", Real, [Real]>;
  def : Ocml<"native_recip", FloatOrDouble, [FloatOrDouble]>;
  def : Ocml<"native_{cos,sin,exp{,2,10},log{,2,10}}", Float, [Float], "f32">;
  def : Ocml<"native_{cos,sin,exp{,2},log{,2,10},rcp}", Half, [Half], "f16">;
}

def : Topic<"Complex functions">;

let attributes = [Const] in {
  def : Ocml<"c{{,a}{cos,sin,tan}{,h},exp,log,sqrt}", Complex, [Complex], "$suffix">;
  def : Ocml<"cdiv", Complex, [Complex, Complex], "$suffix">;
  def : Ocml<"cabs", ElementOf<Complex>, [Complex], "$suffix">;
}

def : Topic<"Arithmetic and conversions with a rounding mode">;

let attributes = [Const] in {
  def : Ocml<"{add,sub,mul}_rt{e,n,p,z}", Real, [Real, Real]>;
  def : Ocml<"fma_rt{e,n,p,z}", Real, [Real, Real, Real]>;

  def : Ocml<"cvtrt{n,p,z}_f16", Half, [Float], "f32">;
  def : Ocml<"cvtrt{e,n,p,z}_f16", Half, [Double], "f64">;
  def : Ocml<"cvtrt{n,p,z}_f32", Float, [Double], "f64">;
  def : Ocml<"cvtrt{n,p,z}_f32", Float, [Int], "s32">;
  def : Ocml<"cvtrt{n,p}_f32", Float, [UInt], "u32">;
  def : Ocml<"cvtrt{n,p,z}_$suffix", FloatOrDouble, [Long], "s64">;
  def : Ocml<"cvtrt{n,p}_$suffix", FloatOrDouble, [ULong], "u64">;
}
