def : Topic<"Pipes and enqueuing kernels">;

let when = CL2_0 in {
  def CLK_NULL_RESERVE_ID
      : Constant<"(__builtin_astype(((void*)(__SIZE_MAX__)), reserve_id_t))">;
  def CLK_NULL_EVENT
      : Constant<"(__builtin_astype(((__SIZE_MAX__)), clk_event_t))">;
  def CLK_NULL_QUEUE : Constant<"0">;

  def : Enumeration<"CL_{COMPLETE,RUNNING,SUBMITTED,QUEUED}", 0>;

  def CLK_SUCCESS : Constant<"0">;
  def CLK_OUT_OF_RESOURCES : Constant<"-5">;
  def CLK_INVALID_ARG_SIZE : Constant<"-51">;
  def CLK_INVALID_EVENT_WAIT_LIST : Constant<"-57">;
  def : Enumeration<"CLK_{EVENT_ALLOCATION_FAILURE,ENQUEUE_FAILURE,INVALID_QUEUE}",
                    -100, -1>;
  def : Enumeration<"CLK_{INVALID_NDRANGE,DEVICE_QUEUE_FULL}", -160, -1>;

  def : Code<"typedef int kernel_enqueue_flags_t;">;
  def : Enumeration<"CLK_ENQUEUE_FLAGS_{NO_WAIT,WAIT_KERNEL,WAIT_WORK_GROUP}", 0>;

  def : Code<"typedef int clk_profiling_info;">;
  def CLK_PROFILING_COMMAND_EXEC_TIME : Constant<"1">;

  def MAX_WORK_DIM : Constant<"3">;
}

// Source text in which `words` mean themselves even if the user made them macros.
class Shielded<list<string> words, code source>
    : Code<!interleave(!foreach(word, words, "#pragma push_macro(\""#word#
                                             "\")\n#undef "#word), "\n")#
           "\n"#source#"\n"#
           !interleave(!foreach(word, words, "#pragma pop_macro(\""#word#"\")"),
                       "\n")>;

// Libraries that implement ndrange_1D use these member names.
let when = __opencl_c_device_enqueue in
  def : Shielded<["workDimension", "globalWorkOffset", "globalWorkSize",
                  "localWorkSize"],
                 "typedef struct {\n"
                 "  uint workDimension;\n"
                 "  size_t globalWorkOffset[3], globalWorkSize[3], localWorkSize[3];\n"
                 "} ndrange_t;">;
