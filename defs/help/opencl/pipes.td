include "devhdr/defs/help/chapters.td"

let chapter = InOpenCLC<"Pipes", "pipe-functions"> in {
  def : Help<"{read,write}_pipe", "", [{Moves one packet between the pipe and `*ptr`, as `(p, ptr)`, or at a place in a
    reservation, as `(p, reserve_id, index, ptr)`. It never waits: it returns 0, or a negative number if it failed.}]>;
  def : Help<"{,work_group_,sub_group_}reserve_{read,write}_pipe", "", [{Reserves packets to read or write; test the
    result with `is_valid_reserve_id`. For a group's form, all its work-items must make the call with the same
    arguments.}]>;
  def : Help<"{,work_group_,sub_group_}commit_{read,write}_pipe", "", [{Ends a reservation, once all its packets are
    read or written. For a group's form, all its work-items must make the call with the same arguments.}]>;
  def : Help<"is_valid_reserve_id", "reserve_id", "Whether a reservation of a pipe's packets succeeded.">;
  def : Help<"get_pipe_{num,max}_packets", "", [{The number of packets that are in the pipe, which may be stale at once,
    or that it can hold.}]>;
}

let chapter = InOpenCLC<"Enqueuing kernels", "enqueuing-kernels"> in {
  def : Help<"enqueue_kernel", "", [{Enqueues a block as a child kernel, and returns `CLK_SUCCESS` or an error. Events
    to wait for and one to return, which the caller must release, may come before the block, and the sizes of its local
    memory after it.}]>;
  def : Help<"get_kernel_work_group_size", "", "The largest work-group with which the device can run a block.">;
  def : Help<"get_kernel_preferred_work_group_size_multiple", "", [{The number of which a block's work-group size should
    be a multiple, for speed.}]>;
  def : Help<"get_default_queue", "", "The device's default queue, or `CLK_NULL_QUEUE` if the host made none.">;
  def : Help<"ndrange_{1,2,3}D", [{global_work_size, local_work_size; global_work_offset, global_work_size,
    local_work_size}], [{Describes the work-items of a child kernel, for `enqueue_kernel`. With three arguments, the
    offset comes first.}]>;
  def : Help<"enqueue_marker", "queue, num_events_in_wait_list, event_wait_list, event_ret", [{Enqueues a command that
    only waits for the listed events, and stores its own event in `*event_ret`, which cannot be `NULL`; the caller must
    release that event. Returns `CLK_SUCCESS` or an error.}]>;
  def : Help<"create_user_event", "", [{A new event, in the state `CL_SUBMITTED` until `set_user_event_status` ends it.
    The caller must release it.}]>;
  def : Help<"set_user_event_status", "event, status",
    "Ends a user event, with `CL_COMPLETE` or a negative error code.">;
  def : Help<"retain_event release_event", "event", [{Adds or drops a reference to an event. It is deleted once it has
    none left, has finished, and nothing waits for it.}]>;
  def : Help<"is_valid_event", "event", "Whether `event` is a real event, as it is not if making it failed.">;
  def : Help<"capture_event_profiling_info", "event, name, value", [{Has two `ulong` times written to `value` once the
    event's command ends: the nanoseconds that it ran, and those until its children ended too. `name` must be
    `CLK_PROFILING_COMMAND_EXEC_TIME`.}]>;
}
let chapter = InOpenCLC<"Enqueuing kernels", "sub-group-functions"> in
  def : Help<"get_kernel_{sub_group_count,max_sub_group_size}_for_ndrange", "", [{The number of sub-groups in a full
    work-group, or the size of the largest, if the block that follows `ndrange` ran over that range.}]>;
