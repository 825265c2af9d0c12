include "devhdr/defs/amdgpu/ocml.td"

// ROCm's kernel library, as of 6.4.
def OcklHeader : DeviceHeader<"devhdr_ockl.h", "ROCm's device kernel library.">;
def OcklLibrary : AMDLibrary<"__ockl_", OcklHeader>;

class Ockl<string pattern, Type returns, list<Type> takes>
    : Functions<OcklLibrary, [pattern], returns, takes>;

def Address : Pointer<Void, [GenericSpace]>;
def ConstAddress : ConstPointer<Void, [GenericSpace]>;

def : Topic<"Work-items and grids">;

let attributes = [Const] in {
  def : Ockl<"get_{{global,local}_{id,size},group_id,num_groups}", Size, [UInt]>;
  def : Ockl<"get_{global_offset,enqueued_local_size}", Size, [UInt]>;
  def : Ockl<"get_{global,local}_linear_id", Size, []>;
  def : Ockl<"{get_work_dim,lane_u32}", UInt, []>;
  def : Ockl<"multi_grid_{num_grids,grid_rank,size,thread_rank}", UInt, []>;
  def : Ockl<"{,multi_}grid_is_valid", Int, []>;
}

def : Topic<"Address spaces">;

let attributes = [Const] in {
  def : Ockl<"is_{local,private}_addr", Bool, [ConstAddress]>;
  def : Ockl<"to_global", Pointer<Void, [Global]>, [Address]>;
  def : Ockl<"to_local", Pointer<Void, [Local]>, [Address]>;
  def : Ockl<"to_private", Pointer<Void, [Private]>, [Address]>;
}

def : Topic<"Integer and media operations">;

def AnyUnsigned : Generic<[UChar, UShort, UInt, ULong]>;
def WideUnsigned : Generic<[UInt, ULong]>;
def Ordered : Generic<[Int, UInt, Float, Half]>;

let attributes = [Const] in {
  def : Ockl<"{clz,ctz}_$suffix", AnyUnsigned, [AnyUnsigned]>;
  def : Ockl<"popcount_$suffix", WideUnsigned, [WideUnsigned]>;
  def : Ockl<"{add_sat,sub_sat,mul_hi}_$suffix", Countable, [Countable, Countable]>;
  def : Ockl<"mul24_$suffix", Any32, [Any32, Any32]>;
  def : Ockl<"bfe_$suffix", Any32, [Any32, UInt, UInt]>;
  def : Ockl<"bfm_u32", UInt, [UInt, UInt]>;
  def : Ockl<"{{bit,byte}align,lerp,msad,sad{,d,hi,w}}_u32", UInt, [UInt, UInt, UInt]>;
  def : Ockl<"{,m}qsad_u64", ULong, [ULong, UInt, ULong]>;
  def : Ockl<"{max,median,min}3_$suffix", Ordered, [Ordered, Ordered, Ordered]>;
  def : Ockl<"pack_u32", UInt, [Float4]>;
  def : Ockl<"unpack{0,1,2,3}_f32", Float, [UInt]>;

  // The last argument asks for saturation.
  def : Ockl<"fdot2", Float, [HalfPair, HalfPair, Float, Bool]>;
  def : Ockl<"sdot2", Int, [Short2, Short2, Int, Bool]>;
  def : Ockl<"udot2", UInt, [UShort2, UShort2, UInt, Bool]>;
  def : Ockl<"sdot4", Int, [Vector<Char, 4>, Vector<Char, 4>, Int, Bool]>;
  def : Ockl<"udot4", UInt, [Vector<UChar, 4>, Vector<UChar, 4>, UInt, Bool]>;
  def : Ockl<"sdot8", Int, [Int, Int, Int, Bool]>;
  def : Ockl<"udot8", UInt, [UInt, UInt, UInt, Bool]>;
}

// None is const, even if it uses no memory: each depends on the other lanes.
def : Topic<"Wavefronts, work-groups and grids together">;

def WideSigned : Generic<[Int, Long]>;

let attributes = [Convergent] in {
  def : Ockl<"activelane_u32", UInt, []>;
  def : Ockl<"alisa_u32", UInt, [UInt]>;
  def : Ockl<"wf{all,any,same}_i32", Bool, [Int]>;
  def : Ockl<"wfbcast_$suffix", WideUnsigned, [WideUnsigned, UInt]>;
  def : Ockl<"readuplane_$suffix", WideSigned, [WideSigned, Int]>;
  def : Ockl<"wfred_{add,max,min}_$suffix", Reducible, [Reducible]>;
  def : Ockl<"wfred_{and,or,xor}_$suffix", Countable, [Countable]>;
  def : Ockl<"wfscan_{add,max,min}_$suffix", Reducible, [Reducible, Bool]>;
  def : Ockl<"wfscan_{and,or,xor}_$suffix", Countable, [Countable, Bool]>;
  def : Ockl<"wgred_{add,and,or}_i32", Int, [Int]>;
  def : Ockl<"gws_{barrier,init}", Void, [UInt, UInt]>;
  def : Ockl<"{,multi_}grid_sync", Void, []>;
}

def : Topic<"Clocks">;

def : Ockl<"{cycle,steady}ctr_u64", ULong, []>;
def : Ockl<"rtcwait_u32", Void, [UInt]>;

def : Topic<"Memory">;

def : Ockl<"atomic_add_noret_f32", Void, [Pointer<Float, [GenericSpace]>, Float]>;
def : Ockl<"devmem_request", ULong, [ULong, ULong]>;
def : Ockl<"dm_init_v1", Void, [ULong, ULong, UInt, UInt]>;
def : Ockl<"dm_trim", Void, [Pointer<Int, [GenericSpace]>]>;
def : Ockl<"dm_hinfo", Void, [Pointer<ULong, [GenericSpace]>]>;
def : Ockl<"dm_nna", ULong, []>;
// Clang's runtime wrapper declares these two itself, with other types.
let when = Not<Defined<"__CLANG_HIP_RUNTIME_WRAPPER_INCLUDED__">> in {
  def : Ockl<"dm_alloc", Pointer<Void, [Global]>, [ULong]>;
  def : Ockl<"dm_dealloc", Void, [ULong]>;
}

def : Topic<"HSA queues and signals; the last argument is a memory order">;

def HsaQueue : Pointer<Void, [Global]>;

def : Ockl<"hsa_queue_load_{read,write}_index", ULong, [ConstPointer<Void, [Global]>, Int]>;
def : Ockl<"hsa_queue_store_write_index", Void, [HsaQueue, ULong, Int]>;
def : Ockl<"hsa_queue_add_write_index", ULong, [HsaQueue, ULong, Int]>;
def : Ockl<"hsa_queue_cas_write_index", ULong, [HsaQueue, ULong, ULong, Int]>;
def : Ockl<"hsa_signal_load", Long, [ULong, Int]>;
def : Ockl<"hsa_signal_{add,and,or,store,subtract,xor}", Void, [ULong, Long, Int]>;
def : Ockl<"hsa_signal_exchange", Long, [ULong, Long, Int]>;
def : Ockl<"hsa_signal_cas", Long, [ULong, Long, Long, Int]>;

def : Topic<"Calls to the host">;

defvar HostWords = !listsplat(ULong, 8);
def HostReply : Vector<Long, 2>;

def : Ockl<"hostcall_preview", HostReply, [UInt]#HostWords>;
def : Ockl<"hostcall_internal", HostReply, [Address, UInt]#HostWords>;
def : Ockl<"call_host_function", HostReply, HostWords>;
def : Ockl<"sanitizer_report", Void, HostWords>;
def : Ockl<"printf_begin", ULong, [ULong]>;
def : Ockl<"fprintf_std{out,err}_begin", ULong, []>;
def : Ockl<"{,f}printf_append_args", ULong, [ULong, UInt]#!listsplat(ULong, 7)#[UInt]>;
def : Ockl<"{,f}printf_append_string_n", ULong, [ULong, ConstPointer<Char, [GenericSpace]>, ULong, UInt]>;
