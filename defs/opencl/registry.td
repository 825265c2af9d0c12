include "devhdr/schema.td"

// What KhronosGroup/OpenCL-Docs and KhronosGroup/OpenCL-Registry publish beside our features.

// A name for double that Clang does not know.
def : NeedsFrontEnd<["cl_amd_fp64"]>;
// Opaque types of kernel parameters.
def : NeedsFrontEnd<["cl_ext_atomic_counters_32", "cl_ext_atomic_counters_64"]>;
// An attribute.
def : NeedsFrontEnd<["cl_arm_thread_limit_hint"]>;
// A language.
def : NeedsFrontEnd<["cl_ext_cxx_for_opencl"]>;
// Options of the compiler.
def : NeedsFrontEnd<["cl_arm_non_uniform_work_group_size", "cl_nv_compiler_options"]>;

def : HostOnly<[
  "cl_khr_command_buffer", "cl_khr_command_buffer_multi_device", "cl_khr_command_buffer_mutable_dispatch",
  "cl_khr_create_command_queue", "cl_khr_d3d10_sharing", "cl_khr_d3d11_sharing", "cl_khr_device_uuid",
  "cl_khr_dx9_media_sharing", "cl_khr_egl_event", "cl_khr_egl_image", "cl_khr_extended_versioning",
  "cl_khr_external_memory", "cl_khr_external_memory_android_hardware_buffer", "cl_khr_external_memory_dma_buf",
  "cl_khr_external_memory_opaque_fd", "cl_khr_external_memory_win32", "cl_khr_external_semaphore",
  "cl_khr_external_semaphore_dx_fence", "cl_khr_external_semaphore_opaque_fd", "cl_khr_external_semaphore_sync_fd",
  "cl_khr_external_semaphore_win32", "cl_khr_gl_depth_images", "cl_khr_gl_event", "cl_khr_gl_sharing", "cl_khr_icd",
  "cl_khr_icd_unloadable", "cl_khr_il_program", "cl_khr_image2d_from_buffer", "cl_khr_pci_bus_info",
  "cl_khr_priority_hints", "cl_khr_semaphore", "cl_khr_spir", "cl_khr_spirv_extended_debug_info",
  "cl_khr_spirv_linkonce_odr", "cl_khr_spirv_no_integer_wrap_decoration", "cl_khr_spirv_queries",
  "cl_khr_suggested_local_work_size", "cl_khr_terminate_context", "cl_khr_throttle_hints", "cl_khr_unified_svm"
]>;

def : HostOnly<[
  "cl_ext_buffer_device_address", "cl_ext_device_fission", "cl_ext_image_from_buffer", "cl_ext_image_requirements_info",
  "cl_ext_immutable_memory_objects", "cl_ext_migrate_memobject"
]>;

def : HostOnly<["cl_altera_compiler_mode", "cl_altera_device_temperature", "cl_altera_live_object_tracking"]>;

def : HostOnly<["cl_amd_bus_addressable_memory", "cl_amd_device_attribute_query", "cl_amd_planar_yuv"]>;

def : HostOnly<["cl_APPLE_ContextLoggingFunctions", "cl_APPLE_SetMemObjectDestructor"]>;

def : HostOnly<[
  "cl_arm_import_memory", "cl_arm_import_memory_android_hardware_buffer", "cl_arm_import_memory_dma_buf",
  "cl_arm_import_memory_host", "cl_arm_import_memory_protected", "cl_arm_job_slot_selection",
  "cl_arm_protected_memory_allocation", "cl_arm_scheduling_controls", "cl_arm_shared_virtual_memory"
]>;

def : HostOnly<[
  "cl_img_cached_allocations", "cl_img_cancel_command", "cl_img_generate_mipmap", "cl_img_mem_properties",
  "cl_img_safety_mechanisms", "cl_img_scheduling_controls", "cl_img_unified_svm_external_memory_dma_buf",
  "cl_img_use_gralloc_ptr", "cl_img_yuv_image"
]>;

def : HostOnly<[
  "cl_intel_accelerator", "cl_intel_advanced_motion_estimation", "cl_intel_command_queue_families",
  "cl_intel_create_buffer_with_properties", "cl_intel_create_mem_object_properties",
  "cl_intel_d3d11_nv12_media_sharing", "cl_intel_device_attribute_query", "cl_intel_device_partition_by_names",
  "cl_intel_driver_diagnostics", "cl_intel_dx9_media_sharing", "cl_intel_egl_image_yuv",
  "cl_intel_exec_by_local_thread", "cl_intel_kernel_allocations_info", "cl_intel_mem_alloc_buffer_location",
  "cl_intel_mem_channel_property", "cl_intel_mem_force_host_memory", "cl_intel_motion_estimation",
  "cl_intel_packed_yuv", "cl_intel_program_scope_host_pipe", "cl_intel_queue_no_sync_operations",
  "cl_intel_sharing_format_query", "cl_intel_sharing_format_query_d3d10", "cl_intel_sharing_format_query_d3d11",
  "cl_intel_sharing_format_query_dx9", "cl_intel_sharing_format_query_gl", "cl_intel_sharing_format_query_va_api",
  "cl_intel_simultaneous_sharing", "cl_intel_spirv_device_side_avc_motion_estimation", "cl_intel_spirv_media_block_io",
  "cl_intel_spirv_subgroups", "cl_intel_unified_shared_memory", "cl_intel_va_api_media_sharing"
]>;

def : HostOnly<["cl_loader_info", "cl_loader_layers"]>;

def : HostOnly<["cl_nv_d3d10_sharing", "cl_nv_d3d11_sharing", "cl_nv_d3d9_sharing", "cl_nv_device_attribute_query"]>;

def : HostOnly<["cl_pocl_content_size"]>;

def : HostOnly<[
  "cl_qcom_android_native_buffer_host_ptr", "cl_qcom_ext_host_ptr", "cl_qcom_ext_host_ptr_iocoherent",
  "cl_qcom_ion_host_ptr", "cl_qcom_perf_hint"
]>;
