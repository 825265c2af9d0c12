include "devhdr/defs/attributes.td"
include "devhdr/defs/opencl/types.td"

// OpenCL C 3.0, sections 6.15.8 to 6.15.10.
def : Topic<"Synchronization functions and fences">;

let attributes = [Convergent] in {
  def : Standard<["barrier"], Void, [FenceFlags]>;
  def : Standard<["work_group_barrier"], Void, [FenceFlags]> { let when = CL2_0; }
  def : Standard<["work_group_barrier"], Void, [FenceFlags, MemoryScope]>;
}

def : Standard<["mem_fence", "read_mem_fence", "write_mem_fence"], Void, [FenceFlags]>;

// to_global, to_local and to_private are Clang's own.
def : Standard<["get_fence"], FenceFlags, [Pointer<Void, [GenericSpace]>]>;
def : Standard<["get_fence"], FenceFlags, [ConstPointer<Void, [GenericSpace]>]>;
