def : Topic<"Synchronization functions and fences">;

let attributes = [Convergent] in {
  def : Builtins<["barrier"], Void, [FenceFlags]>;
  def : Builtins<["work_group_barrier"], Void, [FenceFlags]> { let when = CL2_0; }
  def : Builtins<["work_group_barrier"], Void, [FenceFlags, MemoryScope]>;
}

def : Builtins<["{,read_,write_}mem_fence"], Void, [FenceFlags]>;

// to_global, to_local and to_private are Clang's own.
def : Builtins<["get_fence"], FenceFlags, [Pointer<Void, [GenericSpace]>]>;
def : Builtins<["get_fence"], FenceFlags, [ConstPointer<Void, [GenericSpace]>]>;
