include "devhdr/defs/opencl/types.td"

// OpenCL C 3.0, sections 6.15.18 and 6.15.19. Clang itself declares the functions that take a pipe or a block.
def : Topic<"Pipes and enqueuing kernels">;

def : Standard<["is_valid_reserve_id"], Bool, [Opaque<"reserve_id_t", __opencl_c_pipes>]>;

def Queue : Opaque<"queue_t", __opencl_c_device_enqueue>;
def DeviceEvent : Opaque<"clk_event_t", __opencl_c_device_enqueue>;
def NDRange : Opaque<"ndrange_t", __opencl_c_device_enqueue>;

def : Standard<["get_default_queue"], Queue, []>;
def : Standard<["enqueue_marker"], Int, [Queue, UInt, ConstPointer<DeviceEvent, [Flat]>, Pointer<DeviceEvent, [Flat]>]>;
def : Standard<["create_user_event"], DeviceEvent, []>;
def : Standard<["retain_event", "release_event"], Void, [DeviceEvent]>;
def : Standard<["is_valid_event"], Bool, [DeviceEvent]>;
def : Standard<["set_user_event_status"], Void, [DeviceEvent, Int]>;
def : Standard<["capture_event_profiling_info"],
               Void, [DeviceEvent, Opaque<"clk_profiling_info">, Pointer<Void, [Global]>]>;

foreach count = 1...3 in {
  def : Standard<["ndrange_1D"], NDRange, !listsplat(Size, count)>;
  def : Standard<["ndrange_2D", "ndrange_3D"], NDRange, !listsplat(ConstPointer<Size, [Private]>, count)>;
}
