include "devhdr/defs/attributes.td"
include "devhdr/defs/opencl/types.td"

def : Topic<"Work-item functions">;

let attributes = [Const] in {
  def : Standard<["get_work_dim"], UInt, []>;
  def : Standard<["get_{global,local}_{size,id}", "get_{num_groups,group_id,global_offset}"], Size, [UInt]>;
}

let when = CL2_0 in {
  def : Standard<["get_enqueued_local_size"], Size, [UInt]>;
  def : Standard<["get_{global,local}_linear_id"], Size, []>;
}
