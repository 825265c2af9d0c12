include "devhdr/defs/attributes.td"
include "devhdr/defs/opencl/vendor/extensions.td"
include "devhdr/defs/opencl/types.td"

// OpenCL C 3.0, section 6.15.20.
def : Topic<"Sub-group functions">;

defvar SubGroupArithmetic = [
  "sub_group_reduce_add", "sub_group_reduce_min", "sub_group_reduce_max", "sub_group_scan_inclusive_add",
  "sub_group_scan_inclusive_min", "sub_group_scan_inclusive_max", "sub_group_scan_exclusive_add",
  "sub_group_scan_exclusive_min", "sub_group_scan_exclusive_max"
];

// Clang 14's table knows only cl_khr_subgroups.
let when = HasSubGroups, inTableIf = Or<[ClangFrom<15>, cl_khr_subgroups]> in {
  def : Standard<["get_sub_group_size", "get_max_sub_group_size", "get_num_sub_groups", "get_sub_group_id",
                  "get_sub_group_local_id"], UInt, []>;
  def : Standard<["get_enqueued_num_sub_groups"], UInt, []> { let when = And<[HasSubGroups, CL2_0]>; }

  let attributes = [Convergent] in {
    def : Standard<["sub_group_barrier"], Void, [FenceFlags]>;
    def : Standard<["sub_group_barrier"], Void, [FenceFlags, MemoryScope]>;
    def : Standard<["sub_group_all", "sub_group_any"], Int, [Int]>;
    def : Standard<["sub_group_broadcast"], Reducible, [Reducible, UInt]>;
    def : Standard<SubGroupArithmetic, Reducible, [Reducible]>;
  }
}

def SmallInteger : Generic<[Char, UChar, Short, UShort]>;

let attributes = [Convergent], when = And<[HasSubGroups, cl_khr_subgroup_extended_types]>,
    inTableIf = Claimed<cl_khr_subgroup_extended_types> in {
  def : Standard<["sub_group_broadcast"], SmallInteger, [SmallInteger, UInt]>;
  def : Standard<["sub_group_broadcast"], NumberVector, [NumberVector, UInt]>;
  def : Standard<SubGroupArithmetic, SmallInteger, [SmallInteger]>;
}

// OpenCL C 3.0, sections 6.15.20.4 and 6.15.20.1.
def : Topic<"Sub-group votes and ballots">;

let when = cl_khr_subgroup_non_uniform_vote in {
  def : Standard<["sub_group_elect"], Int, []>;
  def : Standard<["sub_group_non_uniform_all", "sub_group_non_uniform_any"], Int, [Int]>;
  def : Standard<["sub_group_non_uniform_all_equal"], Int, [AnyNumber]>;
}

let when = cl_khr_subgroup_ballot in {
  def : Standard<["sub_group_non_uniform_broadcast"], GenNumber, [GenNumber, UInt]>;
  def : Standard<["sub_group_broadcast_first"], AnyNumber, [AnyNumber]>;
  def : Standard<["sub_group_ballot"], UInt4, [Int]>;
  def : Standard<["sub_group_ballot_inclusive_scan", "sub_group_ballot_exclusive_scan", "sub_group_ballot_find_lsb",
                  "sub_group_ballot_find_msb"], UInt, [UInt4]>;
  let attributes = [Const] in {
    def : Standard<["sub_group_inverse_ballot"], Int, [UInt4]>;
    def : Standard<["sub_group_ballot_bit_extract"], Int, [UInt4, UInt]>;
    def : Standard<["sub_group_ballot_bit_count"], UInt, [UInt4]>;
    def : Standard<["get_sub_group_eq_mask", "get_sub_group_ge_mask", "get_sub_group_gt_mask", "get_sub_group_le_mask",
                    "get_sub_group_lt_mask"], UInt4, []>;
  }
}

// OpenCL C 3.0, sections 6.15.20.3 and 6.15.20.2.
def : Topic<"Sub-group scans and reductions">;

let when = cl_khr_subgroup_non_uniform_arithmetic in {
  def : Standard<["sub_group_non_uniform_reduce_add", "sub_group_non_uniform_reduce_mul",
                  "sub_group_non_uniform_reduce_min", "sub_group_non_uniform_reduce_max",
                  "sub_group_non_uniform_scan_inclusive_add", "sub_group_non_uniform_scan_inclusive_mul",
                  "sub_group_non_uniform_scan_inclusive_min", "sub_group_non_uniform_scan_inclusive_max",
                  "sub_group_non_uniform_scan_exclusive_add", "sub_group_non_uniform_scan_exclusive_mul",
                  "sub_group_non_uniform_scan_exclusive_min", "sub_group_non_uniform_scan_exclusive_max"],
                 AnyNumber, [AnyNumber]>;
  def : Standard<["sub_group_non_uniform_reduce_and", "sub_group_non_uniform_reduce_or",
                  "sub_group_non_uniform_reduce_xor", "sub_group_non_uniform_scan_inclusive_and",
                  "sub_group_non_uniform_scan_inclusive_or", "sub_group_non_uniform_scan_inclusive_xor",
                  "sub_group_non_uniform_scan_exclusive_and", "sub_group_non_uniform_scan_exclusive_or",
                  "sub_group_non_uniform_scan_exclusive_xor"], AnyInteger, [AnyInteger]>;
  def : Standard<["sub_group_non_uniform_reduce_logical_and", "sub_group_non_uniform_reduce_logical_or",
                  "sub_group_non_uniform_reduce_logical_xor", "sub_group_non_uniform_scan_inclusive_logical_and",
                  "sub_group_non_uniform_scan_inclusive_logical_or", "sub_group_non_uniform_scan_inclusive_logical_xor",
                  "sub_group_non_uniform_scan_exclusive_logical_and", "sub_group_non_uniform_scan_exclusive_logical_or",
                  "sub_group_non_uniform_scan_exclusive_logical_xor"], Int, [Int]>;
}

let when = cl_khr_subgroup_clustered_reduce in {
  def : Standard<["sub_group_clustered_reduce_add", "sub_group_clustered_reduce_mul", "sub_group_clustered_reduce_min",
                  "sub_group_clustered_reduce_max"], AnyNumber, [AnyNumber, UInt]>;
  def : Standard<["sub_group_clustered_reduce_and", "sub_group_clustered_reduce_or", "sub_group_clustered_reduce_xor"],
                 AnyInteger, [AnyInteger, UInt]>;
  def : Standard<["sub_group_clustered_reduce_logical_and", "sub_group_clustered_reduce_logical_or",
                  "sub_group_clustered_reduce_logical_xor"], Int, [Int, UInt]>;
}

// OpenCL C 3.0, sections 6.15.20.5 to 6.15.20.7.
def : Topic<"Sub-group shuffles and rotation">;

let when = cl_khr_subgroup_shuffle, inTableIf = Claimed<cl_khr_subgroup_shuffle> in
  def : Standard<["sub_group_shuffle", "sub_group_shuffle_xor"], AnyNumber, [AnyNumber, UInt]>;
let when = cl_khr_subgroup_shuffle_relative, inTableIf = Claimed<cl_khr_subgroup_shuffle_relative> in
  def : Standard<["sub_group_shuffle_up", "sub_group_shuffle_down"], AnyNumber, [AnyNumber, UInt]>;

let attributes = [Convergent], when = cl_khr_subgroup_rotate,
    inTableIf = And<[ClangFrom<15>, Claimed<cl_khr_subgroup_rotate>]> in {
  def : Standard<["sub_group_rotate"], AnyNumber, [AnyNumber, Int]>;
  def : Standard<["sub_group_clustered_rotate"], AnyNumber, [AnyNumber, Int, UInt]>;
}
