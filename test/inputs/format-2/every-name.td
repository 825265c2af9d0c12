// Each class, field and name that format 2 added to the schema and the prelude.

def cl_two_base : Extension<"Base"> { let impliedBy = Never; let macroOnlyIn = Never; let isAlwaysPredefined = false; }
def CL9_0 : Language<900, "CL9.0"> { let isOptional = true; }
def Beside : AddressSpace<"__global", "", 1> { let besideTableIf = Always; }
let when = cl_two_base in {
  def Mode : Enum<"two_mode", [NextEnumerator<"two_first">, Enumerator<"two_fifth", 4>, NextEnumerator<"two_sixth", CL2_0>]>;
  def : Builtins<["two_pick"], Int, [Mode, Pointer<Int, [Beside]>]>;
  def : Builtins<["two_images"], Int, [Writable<Image3D>, Image1D.readOnly, Image1DBuffer.readOnly, Image1DArray.writeOnly,
                                       Image2DArray.readOnly]>;
}
def : TableFault<["shuffle2"], Defined<"TWO_FAULT">>;
def : TableBrackets<"// Before.", "// After.">;

def TwoHeader : DeviceHeader<"two/parts.h", "Parts."> { let targets = AllTargets; let staysWhole = true; }
def Later : DeviceHeader<"two/later.h", "What builds on the parts."> { let targets = AllTargets; }
def Unused : Attribute<"__unused__">;
let header = TwoHeader in {
  def : Include<HipHeader>;
  def : Include<Later> { let atEnd = true; }
  def Point : Struct<"Point", (ins Int:$x, Int:$y)> { let alignment = 16; let isTypedef = true; }
  def Count : Typedef<"Count", UInt> { let inNamespace = "two"; }
  def : Fragment<"gauge.h", ["Gauge"]> { let uses = ["Point"]; let essential = true; }
  def : Operator<"+=", Reference<Point>, (ins Reference<Point>:$to, ConstReference<Point>:$more), [
    Body<AllTargets, "$to.x += $more.x; return $to;">]> { let keptWith = ["Point"]; }
  def : Function<"two_read", Int, (ins Attributed<CxxType<"Gauge">, Unused>:$gauge, Default<Parameter<Int>, "2">:$scale), [
    Where<Defined<"TWO_FAST">, Returns<AMD, "0">>, Returns<AllTargets, "$gauge.read() * $scale">]>;
  def : Wrapper<"two_scaled", Int, [Int], [Returns<AllTargets, "$n * __N">]> {
    let parameterNames = ["n"];
    let templateParameters = "int __N";
    let specifiers = "constexpr __devhdr_device";
  }
}
def : Portable<"two_later", Int, [Point], "$0.y"> { let header = Later; }
def TwoLibrary : Library<"__two_", TwoHeader> { let absentOn = [NVPTX]; }
def : Functions<TwoLibrary, ["get"], Int, []>;

def : KnownIncludes<["two_sdk.h"], ["Point"]>;
def : KnownMacro<"TWO_JOIN(a, b)", "a##b">;
def : Prelude<["Point"]>;
def : HostOnly<["cl_two_queue"]>;
def : NeedsFrontEnd<["cl_two_bit"]>;
def : LeftOutOfHeaders<["cl_two_other"]>;

defvar Queries = [QueryText, QueryNumber, QueryBoolean, QueryVersions];
def : DeviceQuery<"CL_DEVICE_TWO", 0x7000, QueryBits> { let bitNames = ["ONE", "TWO"]; let isDecisive = false; }
def : ClinfoRule<"CL_DEVICE_TWO", "TWO"> { let without = [cl_two_base]; let architectures = ["two64"]; }

def two_device : Profile<"Two"> {
  let base = minimal;
  let otherLanguages = [CL1_2];
  let deviceVersion = 310;
  let otherExtensions = ["cl_two_secret"];
  // The first lacks its 64-bit atomics, and the last its images.
  let features = [__opencl_c_ext_fp64_global_atomic_add, cl_ext_float_atomics, cl_khr_fp64, __opencl_c_fp64, cl_two_base,
                  cl_khr_depth_images];
}
def two_newest : Profile { let base = minimal; let language = CL3_1; }
