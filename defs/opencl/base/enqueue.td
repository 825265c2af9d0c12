include "devhdr/defs/opencl/features.td"

// OpenCL C specification, "Pipe functions" and "Enqueuing kernels".
def : Topic<"Pipes and enqueuing kernels">;

// From Clang 17 these types are no pointers on SPIR, and no integer converts to them: their only constant is null.
// Elsewhere, libraries expect all bits set.
defvar HandlesAreOpaque = And<[IsSPIR, ClangFrom<17>]>;
let when = And<[CL2_0, HandlesAreOpaque]> in {
  def : Macro<"CLK_NULL_RESERVE_ID", "(((reserve_id_t[1]){})[0])">;
  def : Macro<"CLK_NULL_EVENT", "(((clk_event_t[1]){})[0])">;
}
let when = And<[CL2_0, Not<HandlesAreOpaque>]> in {
  def : Macro<"CLK_NULL_RESERVE_ID", "(__builtin_astype((void *)__SIZE_MAX__, reserve_id_t))">;
  def : Macro<"CLK_NULL_EVENT", "(__builtin_astype(__SIZE_MAX__, clk_event_t))">;
}

let when = CL2_0 in {
  def CLK_NULL_QUEUE : Constant<"0">;

  def CL_COMPLETE : Constant<"0">;
  def CL_RUNNING : Constant<"1">;
  def CL_SUBMITTED : Constant<"2">;
  def CL_QUEUED : Constant<"3">;

  def CLK_SUCCESS : Constant<"0">;
  def CLK_OUT_OF_RESOURCES : Constant<"-5">;
  def CLK_INVALID_ARG_SIZE : Constant<"-51">;
  def CLK_INVALID_EVENT_WAIT_LIST : Constant<"-57">;
  def CLK_EVENT_ALLOCATION_FAILURE : Constant<"-100">;
  def CLK_ENQUEUE_FAILURE : Constant<"-101">;
  def CLK_INVALID_QUEUE : Constant<"-102">;
  def CLK_INVALID_NDRANGE : Constant<"-160">;
  def CLK_DEVICE_QUEUE_FULL : Constant<"-161">;

  def : Code<"typedef int kernel_enqueue_flags_t, clk_profiling_info;">;
  def CLK_ENQUEUE_FLAGS_NO_WAIT : Constant<"0">;
  def CLK_ENQUEUE_FLAGS_WAIT_KERNEL : Constant<"1">;
  def CLK_ENQUEUE_FLAGS_WAIT_WORK_GROUP : Constant<"2">;
  def CLK_PROFILING_COMMAND_EXEC_TIME : Constant<"1">;

  def MAX_WORK_DIM : Constant<"3">;
}

// Libraries that implement ndrange_1D use the members' names, so those give way
// only to a user's macro.
defvar MemberIsMacro = Or<!foreach(member, ["workDimension", "globalWorkOffset", "globalWorkSize", "localWorkSize"],
                                   Defined<member>)>;
let when = And<[CL2_0, Claimed<__opencl_c_device_enqueue>, MemberIsMacro]> in
  def : Code<"typedef struct { uint __dimensions; size_t __a[3], __b[3], __c[3]; } ndrange_t;">;
let when = And<[CL2_0, Claimed<__opencl_c_device_enqueue>, Not<MemberIsMacro>]> in
  def : Code<[{
    typedef struct {
      uint workDimension;
      size_t globalWorkOffset[3], globalWorkSize[3], localWorkSize[3];
    } ndrange_t;
  }]>;
