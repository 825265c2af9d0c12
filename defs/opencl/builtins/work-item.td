include "devhdr/defs/attributes.td"
include "devhdr/defs/opencl/types.td"

// OpenCL C 3.0, section 6.15.1.
def : Topic<"Work-item functions">;

let attributes = [Const] in {
  def : Standard<["get_work_dim"], UInt, []>;
  def : Standard<["get_global_size", "get_global_id", "get_local_size", "get_local_id", "get_num_groups",
                  "get_group_id", "get_global_offset"], Size, [UInt]>;
}

let when = CL2_0 in {
  def : Standard<["get_enqueued_local_size"], Size, [UInt]>;
  def : Standard<["get_global_linear_id", "get_local_linear_id"], Size, []>;
}
