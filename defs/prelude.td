// The names of the built-in defs that users' defs can see, beside the schema's, features, device macros and
// profiles. docs/writing-defs.md explains them. Each is a promise: it keeps its meaning in every later release.
include "devhdr/schema.td"

// Types
def : Prelude<["Char", "UChar", "Short", "UShort", "Int", "UInt", "Long", "ULong", "Half", "Float", "Double",
               "Size", "Bool", "Void", "LongLong", "ULongLong", "Opaque"]>;
def : Prelude<["Gen", "GenInteger", "GenFloat", "GenNumber", "Signed", "Unsigned"]>;
def : Prelude<["Global", "Local", "Private", "ConstantSpace", "GenericSpace", "CPointer"]>;
def : Prelude<["Sampler", "Readable", "Writable", "Image1D", "Image1DBuffer", "Image1DArray", "Image2D",
               "Image2DArray", "Image3D"]>;

// Attributes
def : Prelude<["Const", "Pure", "Convergent"]>;

// Wrappers
def : Prelude<["AMDGPU", "SPIRV", "NVPTX", "AMD", "AllTargets", "Portable", "PortableFunction", "HipHeader",
               "DeviceHeader"]>;
def : Prelude<["IsAMDGPU", "IsNVPTX", "Wave32", "Wave64", "FromSm", "BeforeSm", "HasBuiltin"]>;
def : Prelude<["HipDialect", "Hip6", "Hip7", "AsHipRtc", "CudaDialect"]>;

// Profiles
def : Prelude<["Libclc"]>;
