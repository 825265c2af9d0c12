include "devhdr/defs/opencl/types.td"

// OpenCL C 3.0, section 6.15.11.
def : Topic<"Async copies and prefetch">;

multiclass AsyncCopies<AddressSpace to, AddressSpace from> {
  defvar ends = [Pointer<GenNumber, [to]>, ConstPointer<GenNumber, [from]>];
  def : Standard<["async_work_group_copy"], Event, ends#[Size, Event]>;
  def : Standard<["async_work_group_strided_copy"], Event, ends#[Size, Size, Event]>;

  defvar offsets = [Pointer<Void, [to]>, Size, ConstPointer<Void, [from]>, Size];
  let when = cl_khr_extended_async_copies, inTableIf = Never in {
    def : Standard<["async_work_group_copy_2D2D"], Event, offsets#!listsplat(Size, 5)#[Event]>;
    def : Standard<["async_work_group_copy_3D3D"], Event, offsets#!listsplat(Size, 8)#[Event]>;
  }
}
defm : AsyncCopies<Local, Global>;
defm : AsyncCopies<Global, Local>;

def : Standard<["wait_group_events"], Void, [Int, Pointer<Event, [Flat]>]>;
def : Standard<["prefetch"], Void, [ConstPointer<GenNumber, [Global]>, Size]>;

let when = cl_khr_async_work_group_copy_fence, inTableIf = Never in
  def : Standard<["async_work_group_copy_fence"], Void, [FenceFlags]>;
