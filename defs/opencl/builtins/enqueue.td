// Clang itself declares the functions that take a pipe or a block.
def : Topic<"Pipes and enqueuing kernels">;

def : Builtins<["is_valid_reserve_id"], Bool, [Opaque<"reserve_id_t", __opencl_c_pipes>]>;

def Queue : Opaque<"queue_t", __opencl_c_device_enqueue>;
def DeviceEvent : Opaque<"clk_event_t", __opencl_c_device_enqueue>;
def NDRange : Opaque<"ndrange_t", __opencl_c_device_enqueue>;

def : Builtins<["get_default_queue"], Queue, []>;
def : Builtins<["enqueue_marker"], Int, [Queue, UInt, ConstPointer<DeviceEvent, [Flat]>, Pointer<DeviceEvent, [Flat]>]>;
def : Builtins<["create_user_event"], DeviceEvent, []>;
def : Builtins<["{retain,release}_event"], Void, [DeviceEvent]>;
def : Builtins<["is_valid_event"], Bool, [DeviceEvent]>;
def : Builtins<["set_user_event_status"], Void, [DeviceEvent, Int]>;
def : Builtins<["capture_event_profiling_info"], Void, [DeviceEvent, Opaque<"clk_profiling_info">, Pointer<Void, [Global]>]>;

foreach count = 1...3 in {
  def : Builtins<["ndrange_1D"], NDRange, !listsplat(Size, count)>;
  def : Builtins<["ndrange_{2,3}D"], NDRange, !listsplat(ConstPointer<Size, [Private]>, count)>;
}
