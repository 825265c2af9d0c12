// What Clang's table gets wrong. test/lit/opencl/table-off.py finds these.

include "devhdr/defs/opencl/headers.td"
include "devhdr/defs/opencl/builtins/atomic-helpers.td"
include "devhdr/defs/opencl/builtins/images.td"
include "devhdr/defs/opencl/vendor/extensions.td"

// One that the overrides for many a device bring about.
class CommonFault<list<string> patterns, Condition where> : TableFault<patterns, where> { let isCommon = true; }

def : TableBrackets<EnableHalf, DisableHalf>;
def : TableStandIn<[FeatureIsOff]>;

defvar NoGenericSpace = Not<__opencl_c_generic_address_space>;

// Images

defvar ImageWrites = ["write_imagef", "write_imagei", "write_imageui", "write_imageh"];
defvar ImageQueries = [
  "get_image_width", "get_image_height", "get_image_dim", "get_image_channel_data_type", "get_image_channel_order",
  "get_image_num_mip_levels"
];

def : CommonFault<!listconcat(["read_imagef", "read_imagei", "read_imageui", "read_imageh"], ImageWrites, ImageQueries,
                              ["get_image_depth", "get_image_array_size", "get_image_num_samples"]), Not<HasImages>>;
def : TableFault<["intel_sub_group_block_{read,write}{{,_uc,_us,_ui,_ul}{,2,4,8},_uc16,_us16,_ul16}"],
                 And<[ClangFrom<23>, cl_intel_subgroups, Not<HasImages>]>>;

// Before 3.0 a kernel cannot name an image that it reads and writes without having one.
defvar NoReadWrite = And<[CL3_0, cl_khr_mipmap_image, Not<__opencl_c_read_write_images>]>;
def : TableFault<["get_image_num_mip_levels"], NoReadWrite>;
def : TableFault<["read_imagef", "write_imagef"], And<[ClangFrom<23>, NoReadWrite]>>;

// Atomics

foreach type = Floats in {
  defvar canBeNamed = !if(!eq(type, Double), And<[Has64BitAtomics, type.availableIf]>, And<[CL2_0, type.availableIf]>);
  // The table has no guard for float and double, and a wrong one for half.
  def : CommonFault<!listconcat(AtomicMin, AtomicMax), And<[canBeNamed, Not<FloatFeatures<type, "min_max">.inBoth>]>>;
  def : CommonFault<AtomicAddSub, And<[MixesPointers, canBeNamed, Not<FloatFeatures<type, "add">.inBoth>]>>;
}

// Its guard for half is that of loads and stores.
def : CommonFault<!listconcat(AtomicMin, AtomicMax),
                  And<[cl_ext_float_atomics, cl_khr_fp16, Not<FloatFeatures<Half, "load_store">.inBoth>]>>;

// As for addition above, it lets another width serve what is off.
def : CommonFault<!listconcat(AtomicStore, AtomicExchange),
                  And<[Lacks<FloatFeatures<Half, "load_store">.inBoth>, CL2_0, cl_khr_fp16]>>;
def : CommonFault<["atom_{add,sub,xchg,cmpxchg}"], Lacks<And<[BaseIn32, cl_khr_int64_base_atomics]>>>;
def : CommonFault<["atom_{min,max,and,or,xor}"], Lacks<And<[ExtendedIn32, cl_khr_int64_extended_atomics]>>>;

// Its overloads for atomic_uintptr_t make an operand of another width ambiguous.
def : CommonFault<AtomicAddSub, Has64BitAtomics>;

// It takes the value as an atomic_half, which gives another symbol.
def : CommonFault<AtomicStore,
                  Or<[__opencl_c_ext_fp16_global_atomic_load_store, __opencl_c_ext_fp16_local_atomic_load_store]>>;

// Generic pointers that it takes where there are none, and one that it lacks
def : CommonFault<AtomicAddSub, And<[cl_ext_float_atomics, NoGenericSpace]>>;
def : CommonFault<!listconcat(AtomicLoad, AtomicExchange, AtomicMin, AtomicMax),
                  And<[cl_ext_float_atomics, cl_khr_fp16, NoGenericSpace]>>;
def : TableFault<["atomic_{inc,dec,add,sub,cmpxchg,min,max,and,or,xor}"], And<[IsCxx, NoGenericSpace]>>;
def : TableFault<["atomic_xchg"], IsCxx>;
def : CommonFault<["wait_group_events"], And<[ClangBefore<21>, NoGenericSpace]>>;

// Clang 14 and 15

def : TableFault<!listconcat(["read_imagef", "write_imagef", "get_image_array_size"], ImageQueries),
                 And<[ClangBefore<16>, Not<HasDepthImages>]>>;

class FaultOf14<list<string> patterns, Condition where> : TableFault<patterns, And<[ClangBefore<15>, where]>>;

def : FaultOf14<!listconcat(ImageWrites, ImageQueries, ["get_image_depth"]), Not<cl_khr_3d_image_writes>>;
def : FaultOf14<!listconcat(["atomic_init", "get_fence"], AtomicAddSub), CL2_0>;
// It lacks these, though pointers to half need no extension.
def : FaultOf14<["vload_half{,2,3,4,8,16}", "vloada_half{2,3,4,8,16}", "vstore_half{,2,3,4,8,16}{,_rt{e,z,p,n}}",
                 "vstorea_half{2,3,4,8,16}{,_rt{e,z,p,n}}"], Not<cl_khr_fp16>>;
// No stand-in can hide get_default_queue and create_user_event, which take nothing either. ndrange_t is gone anyway.
def : FaultOf14<["enqueue_marker", "retain_event", "release_event", "is_valid_event", "set_user_event_status",
                 "capture_event_profiling_info"], And<[CL2_0, Not<__opencl_c_device_enqueue>]>>;
