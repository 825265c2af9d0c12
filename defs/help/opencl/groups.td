include "devhdr/defs/help/chapters.td"

let chapter = InOpenCLC<"Work-items", "work-item-functions"> in {
  def : Help<"get_work_dim", "", "The number of dimensions that the kernel was enqueued with, from 1 to 3.">;
  def : Help<"get_global_id", "dimindx", [{This work-item's index among all work-items, in dimension 0, 1 or 2. It
    includes the global offset, and is 0 for a dimension that is not in use.}]>;
  def : Help<"get_global_size", "dimindx",
    "The number of all work-items in a dimension; 1 for one that is not in use.">;
  def : Help<"get_global_offset", "dimindx",
    "The first global ID in a dimension, as given when the kernel was enqueued.">;
  def : Help<"get_local_id", "dimindx", [{This work-item's index within its work-group, from 0, in dimension 0, 1 or 2.
    It is 0 for a dimension that is not in use.}]>;
  def : Help<"get_local_size", "dimindx", [{The number of work-items of this work-group in a dimension. If the
    work-groups are not uniform, the last one is smaller.}]>;
  def : Help<"get_enqueued_local_size", "dimindx", [{The size of a full work-group in a dimension, even in a last one
    that is smaller.}]>;
  def : Help<"get_group_id", "dimindx", "The index of this work-group in a dimension, from 0.">;
  def : Help<"get_num_groups", "dimindx", "The number of work-groups in a dimension; 1 for one that is not in use.">;
  def : Help<"get_global_linear_id", "", [{This work-item's index among all work-items as one number, with dimension 0
    running fastest. It leaves out the global offset.}]>;
  def : Help<"get_local_linear_id", "", [{This work-item's index within its work-group as one number, with dimension 0
    running fastest.}]>;
  def : Help<"get_sub_group_size", "", [{The number of work-items in this sub-group. The last of a work-group may have
    fewer.}]>;
  def : Help<"get_max_sub_group_size", "", "The size of the largest sub-group in this launch of the kernel.">;
  def : Help<"get_num_sub_groups", "", "The number of sub-groups in this work-group.">;
  def : Help<"get_enqueued_num_sub_groups", "",
    "The number of sub-groups in a full work-group, even in a smaller one.">;
  def : Help<"get_sub_group_id", "", "The index of this sub-group within its work-group, from 0.">;
  def : Help<"get_sub_group_local_id", "", [{This work-item's index within its sub-group, from 0. How that relates to
    its local ID is up to the device.}]>;
}

defvar WholeWorkGroupNote = " Every work-item of the work-group must reach the call.";
defvar WholeSubGroupNote = " Every work-item of the sub-group must reach the call.";
defvar ScanningNote = [{ An inclusive scan counts the caller's own value; an exclusive one does not, and gives the first
  work-item the operation's identity; floats are combined in no fixed order.}];

let chapter = InOpenCLC<"Barriers", "synchronization-functions"> in {
  def : Help<"barrier work_group_barrier", "flags, scope", [{Waits for the whole work-group, and makes its earlier
    writes visible in the memories that `flags` names, such as `CLK_LOCAL_MEM_FENCE`. Every work-item of the work-group
    must reach the same call with the same arguments, in a loop equally often.}]>;
  def : Help<"sub_group_barrier", "flags, scope", [{Waits for the whole sub-group, and makes its earlier writes visible
    in the memories that `flags` names.}], WholeSubGroupNote>;
}

let chapter = InOpenCLC<"Work-group collectives", "work-group-functions"> in {
  def : Help<"work_group_{all,any}", "predicate",
    "Non-zero if `predicate` is non-zero in all, or in any, of the work-group's work-items.", WholeWorkGroupNote>;
  def : Help<"work_group_broadcast", "a, local_id; a, local_id_x, local_id_y, local_id_z", [{Gives all the `a` of the
    work-item with this local ID, which must exist and be the same for all.}], WholeWorkGroupNote>;
  def : Help<"work_group_reduce_{add,min,max}", "x",
    "The sum, minimum or maximum of `x` over the work-group. Floats are added in no fixed order.", WholeWorkGroupNote>;
  def : Help<"work_group_scan_{in,ex}clusive_{add,min,max}", "x", [{The running sum, minimum or maximum of `x`, in the
    order of the linear local IDs.}], !strconcat(ScanningNote, WholeWorkGroupNote)>;
}

let chapter = InOpenCLC<"More work-group arithmetic", "work-group-collective-uniform-arithmetic-functions"> in {
  def : Help<"work_group_reduce_{mul,and,or,xor}", "value",
    "The product, or the bitwise and, or or xor, of `value` over the work-group.", WholeWorkGroupNote>;
  def : Help<"work_group_scan_{in,ex}clusive_{mul,and,or,xor}", "value", [{The running product, or bitwise and, or or
    xor, in the order of the linear local IDs.}], !strconcat(ScanningNote, WholeWorkGroupNote)>;
  def : Help<"work_group_reduce_logical_*", "predicate",
    "The logical and, or or xor over the work-group, with non-zero as true.", WholeWorkGroupNote>;
  def : Help<"work_group_scan_{in,ex}clusive_logical_*", "predicate",
    "The running logical and, or or xor, with non-zero as true.", !strconcat(ScanningNote, WholeWorkGroupNote)>;
}

let chapter = InOpenCLC<"Sub-group collectives", "sub-group-functions"> in {
  def : Help<"sub_group_{all,any}", "predicate",
    "Non-zero if `predicate` is non-zero in all, or in any, of the sub-group's work-items.", WholeSubGroupNote>;
  def : Help<"sub_group_broadcast", "x, sub_group_local_id",
    "Gives all the `x` of the work-item with this index, which must exist and be the same for all.", WholeSubGroupNote>;
  def : Help<"sub_group_reduce_*", "x",
    "The sum, minimum or maximum of `x` over the sub-group. Floats are added in no fixed order.", WholeSubGroupNote>;
  def : Help<"sub_group_scan_*", "x", [{The running sum, minimum or maximum of `x`, in the order of the sub-group's
    IDs.}], !strconcat(ScanningNote, WholeSubGroupNote)>;

  def : Help<"sub_group_elect", "", "Non-zero in just one work-item: the lowest of the sub-group that makes the call.">;
  def : Help<"sub_group_non_uniform_{all,any}", "predicate", [{Non-zero if `predicate` is non-zero in all, or in any, of
    the work-items that make the call. The rest of the sub-group need not.}]>;
  def : Help<"sub_group_non_uniform_all_equal", "value", [{Non-zero if `value` is equal in all the work-items of the
    sub-group that make the call. A NaN gives 0.}]>;
  def : Help<"sub_group_non_uniform_reduce_logical_*", "predicate", [{The logical and, or or xor over the work-items of
    the sub-group that make the call, with non-zero as true.}]>;
  def : Help<"sub_group_non_uniform_reduce_*", "value", [{Combines `value`, by the operation in the name, over the
    work-items of the sub-group that make the call. Floats are combined in no fixed order.}]>;
  def : Help<"sub_group_non_uniform_scan_{in,ex}clusive_logical_*", "predicate",
    "The running logical and, or or xor over the work-items of the sub-group that make the call.", ScanningNote>;
  def : Help<"sub_group_non_uniform_scan_*", "value", [{The running result of the operation in the name, over the
    work-items of the sub-group that make the call.}], ScanningNote>;

  defvar absent = " The result is undefined if that work-item does not exist or does not make the call.";
  def : Help<"sub_group_shuffle", "value, index",
    "The `value` of work-item `index` of the sub-group; each caller may name another."#absent>;
  def : Help<"sub_group_shuffle_xor", "value, mask",
    "The `value` of the work-item whose index in the sub-group is the caller's xor `mask`."#absent>;
  def : Help<"sub_group_shuffle_{up,down}", "value, delta", [{The `value` of the work-item whose index in the sub-group
    is `delta` lower (`up`) or higher (`down`), without wrapping.}]#absent>;
}

let chapter = InOpenCLC<"Sub-group clusters", "sub-group-clustered-reduction-functions"> in {
  defvar size = " `clustersize` must be a constant power of two, no greater than the largest sub-group.";
  def : Help<"sub_group_clustered_reduce_logical_*", "predicate, clustersize",
    "The logical and, or or xor over the callers in this run of `clustersize` work-items."#size>;
  def : Help<"sub_group_clustered_reduce_*", "value, clustersize",
    "Combines `value`, by the operation in the name, over the callers in this run of `clustersize` work-items."#size>;
}

let chapter = InOpenCLC<"Sub-group rotation", "sub-group-rotate-functions"> in {
  def : Help<"sub_group_rotate", "value, delta", [{The `value` of the work-item `delta` places higher, wrapping at the
    maximum sub-group size. `delta` must be the same for all, and the result is undefined if that work-item does not
    make the call.}]>;
  def : Help<"sub_group_clustered_rotate", "value, delta, clustersize", [{The `value` of the work-item `delta` places
    higher, wrapping within a run of `clustersize`. That must be a constant power of two, no greater than the largest
    sub-group, and `delta` the same for all.}]>;
}

let chapter = InOpenCLC<"Sub-group ballots", "sub-group-ballot-functions"> in {
  def : Help<"sub_group_non_uniform_broadcast", "value, index", [{The `value` of work-item `index`, which must make the
    call. Not all need make it, but those that do must give the same `index`.}]>;
  def : Help<"sub_group_broadcast_first", "value",
    "The `value` of the lowest work-item of the sub-group that makes the call.">;
  def : Help<"sub_group_ballot", "predicate", [{A bit for each work-item of the sub-group, set if it makes the call with
    a non-zero `predicate`. Work-item 0 has the lowest bit of `x`, and work-item 32 that of `y`.}]>;
  def : Help<"sub_group_inverse_ballot", "value", [{Non-zero if the caller's own bit is set in the ballot `value`, which
    must be the same for all callers.}]>;
  def : Help<"sub_group_ballot_bit_extract", "value, index", [{Non-zero if the bit of work-item `index` is set in the
    ballot `value`. Undefined beyond the sub-group's size.}]>;
  def : Help<"sub_group_ballot_bit_count", "value",
    "Counts the set bits of a ballot, below the maximum sub-group size.">;
  def : Help<"sub_group_ballot_{in,ex}clusive_scan", "value", [{Counts the set bits of a ballot below the caller's own.
    The inclusive form counts that one too.}]>;
  def : Help<"sub_group_ballot_find_{lsb,msb}", "value", [{The lowest (`lsb`) or the highest (`msb`) work-item whose bit
    is set in a ballot. Undefined if there is none.}]>;
  def : Help<"get_sub_group_{eq,ge,gt,le,lt}_mask", "", [{A ballot of the work-items whose index in the sub-group is
    `==`, `>=`, `>`, `<=` or `<` the caller's.}]>;
}
