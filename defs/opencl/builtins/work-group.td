include "devhdr/defs/attributes.td"
include "devhdr/defs/opencl/types.td"

// OpenCL C 3.0, sections 6.15.16 and 6.15.17.
def : Topic<"Work-group collective functions">;

let attributes = [Convergent], when = __opencl_c_work_group_collective_functions in {
  def : Standard<["work_group_all", "work_group_any"], Int, [Int]>;
  def : Standard<["work_group_reduce_add", "work_group_reduce_min", "work_group_reduce_max",
                  "work_group_scan_inclusive_add", "work_group_scan_inclusive_min", "work_group_scan_inclusive_max",
                  "work_group_scan_exclusive_add", "work_group_scan_exclusive_min", "work_group_scan_exclusive_max"],
                 Reducible, [Reducible]>;
  foreach dimensions = 1...3 in
    def : Standard<["work_group_broadcast"], Reducible, [Reducible]#!listsplat(Size, dimensions)>;
}

let attributes = [Convergent], when = cl_khr_work_group_uniform_arithmetic, inTableIf = Never in {
  def : Standard<["work_group_reduce_logical_and", "work_group_reduce_logical_or", "work_group_reduce_logical_xor",
                  "work_group_scan_inclusive_logical_and", "work_group_scan_inclusive_logical_or",
                  "work_group_scan_inclusive_logical_xor", "work_group_scan_exclusive_logical_and",
                  "work_group_scan_exclusive_logical_or", "work_group_scan_exclusive_logical_xor"], Int, [Int]>;
  def : Standard<["work_group_reduce_and", "work_group_reduce_or", "work_group_reduce_xor",
                  "work_group_scan_inclusive_and", "work_group_scan_inclusive_or", "work_group_scan_inclusive_xor",
                  "work_group_scan_exclusive_and", "work_group_scan_exclusive_or", "work_group_scan_exclusive_xor"],
                 Countable, [Countable]>;
  def : Standard<["work_group_reduce_mul", "work_group_scan_inclusive_mul", "work_group_scan_exclusive_mul"],
                 Reducible, [Reducible]>;
}
