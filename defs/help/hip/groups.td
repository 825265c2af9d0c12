include "devhdr/defs/help/chapters.td"

class GroupHelp<string pattern, string forms, code description>
    : Help<"cooperative_groups::"#pattern, forms, description>;

let chapter = InCudaGuide<"Cooperative groups", "Cooperative Groups"> in {
  defvar all = " Every thread of the group must make the call.";
  def : GroupHelp<"this_thread_block", "scratch", "The group of all threads in this block.">;
  def : GroupHelp<"this_grid", "", [{The group of all threads in the grid. It can synchronise only after a cooperative
    launch.}]>;
  def : GroupHelp<"this_multi_grid", "", "The group of all threads in a cooperative launch on several devices.">;
  def : GroupHelp<"this_cluster", "", "The group of all threads in this cluster of blocks.">;
  def : GroupHelp<"this_thread", "", "The group that holds the calling thread alone.">;
  def : GroupHelp<"coalesced_threads", "", [{The group of the warp's lanes that are running this call together. It may
    lack some that take the same branch.}]>;
  def : GroupHelp<"tiled_partition", "parent, tilesz", [{Splits a group into tiles of consecutive ranks, and returns the
    caller's. The size must be a power of two that divides the parent's, and one that is given at run time no greater
    than a warp.}]#all>;
  def : GroupHelp<"binary_partition", "g, pred", [{Splits a tile or a coalesced group in two by `pred`, and returns the
    caller's part.}]#all>;
  def : GroupHelp<"labeled_partition", "g, label",
    "The group of those threads of `g` that give the same `label` as the caller."#all>;
  def : GroupHelp<"{,*::}sync", "g", [{Waits for all threads of the group, and makes their earlier writes visible to
    it.}]#all>;
  def : GroupHelp<"*::barrier_arrive", "", [{Says that this thread has reached the group's barrier, and returns a token
    for `barrier_wait`.}]#all>;
  def : GroupHelp<"*::barrier_wait", "token", "Waits until all threads of the group have called `barrier_arrive`."#all>;
  def : GroupHelp<"{,*::}is_valid", "g", [{Whether the group can synchronise. A grid can only after a cooperative
    launch.}]>;
  def : GroupHelp<"{,*::}thread_rank", "g", "The caller's number within the group, from 0.">;
  def : GroupHelp<"{group_size,*::size,*::num_threads}", "g", "The number of threads in the group.">;
  def : GroupHelp<"*::{thread,block,cluster}_index", "", [{The place of the caller's thread, block or cluster within the
    group, in three dimensions.}]>;
  def : GroupHelp<"*::group_index", "", "The place of this block within the grid: `blockIdx`.">;
  def : GroupHelp<"*::dim_{threads,blocks,clusters}", "",
    "The group's extent in threads, blocks or clusters, in three dimensions.">;
  def : GroupHelp<"*::group_dim", "", [{A block's extent in threads, or a grid's in blocks. For a grid, hipRTC 6 gives
    the block's instead.}]>;
  def : GroupHelp<"*::num_{blocks,clusters,grids}", "", "The number of blocks, clusters or grids in the group.">;
  def : GroupHelp<"*::{block,cluster,grid}_rank", "",
    "The number of the caller's block, cluster or grid within the group, from 0.">;
  def : GroupHelp<"*::meta_group_{rank,size}", "", [{Which of its parent's parts this group is (`rank`), or how many
    there are (`size`).}]>;
  def : GroupHelp<"*::query_shared_rank", "addr", "The rank of the block whose shared memory holds `addr`.">;
  def : GroupHelp<"*::map_shared_rank", "addr, rank",
    "The address that a shared variable has in the cluster's block of this rank.">;

  def : GroupHelp<"*::shfl", "var, src_rank", "The `var` of the group's thread of this rank."#all>;
  def : GroupHelp<"*::shfl_{up,down}", "var, delta", [{The `var` of the thread whose rank is `delta` lower (`up`) or
    higher (`down`), or the caller's own if there is none.}]#all>;
  def : GroupHelp<"*::shfl_xor", "var, laneMask",
    "The `var` of the thread whose rank is the caller's xor `laneMask`."#all>;
  def : GroupHelp<"*::{any,all}", "predicate", [{Non-zero if `predicate` is non-zero in any, or in all, of the group's
    threads.}]#all>;
  def : GroupHelp<"*::ballot", "predicate", "A mask with a bit for each rank, set where `predicate` is non-zero."#all>;
  def : GroupHelp<"*::match_any", "val", "A mask of the ranks that have the same `val` as the caller."#all>;
  def : GroupHelp<"*::match_all", "val, pred", [{Returns a mask of all ranks and sets `pred` if they have the same
    `val`; otherwise both are 0.}]#all>;

  def : GroupHelp<"reduce", "group, val, op", [{Combines `val` over a tile or a coalesced group with `op`, such as
    `plus<int>()`, and gives each the result.}]#all>;
  def : GroupHelp<"{in,ex}clusive_scan", "group, val, op", [{The running result of `op`, by default a sum, in the order
    of the ranks. An exclusive scan leaves out the caller's own value.}]#all>;
  def : GroupHelp<"{plus,bit_and,bit_or,bit_xor}", "", [{The sum, or the bitwise and, or or xor, as an operation for
    `reduce` and the scans.}]>;
  def : GroupHelp<"{less,greater}", "", [{An operation for `reduce` and the scans. Unlike `std::less`, it returns the
    lesser or greater value.}]>;
  def : GroupHelp<"invoke_one{,_broadcast}", "group, fn, args", [{Calls `fn` in just one thread of the group;
    `_broadcast` gives all its result.}]#all>;
  def : GroupHelp<"memcpy_async", "group, dst, src, shape; group, dst, dstLayout, src, srcLayout", [{Copies with all
    threads of the group; call `wait` before reading. One size counts bytes, but two count elements, and the lesser is
    copied.}]#all>;
  def : GroupHelp<"wait{,_prior}", "group", [{Waits for the group's copies by `memcpy_async`, and synchronises it.
    `wait_prior` may leave the latest few unfinished.}]#all>;
}

let chapter = CxxChapter<"From the C++ library", "the C++ standard, [utility] and [intseq]."> in {
  def : Help<"std::move", "t", "Casts to an rvalue reference, so that `t` may be moved from.">;
  def : Help<"std::forward", "t", "Passes on a template's argument as the kind of reference that it came as.">;
  def : Help<"declval", "", "Stands for a value of a type, in an expression that is never evaluated.">;
  def : Help<"*::integer_sequence::size", "", "The number of integers in the sequence.">;
}
let chapter = CxxChapter<"From the C++ library", "the C++ standard, [support.initlist]."> in
  def : Help<"std::initializer_list::{size,begin,end}", "", [{The number of the list's elements, or a pointer to the
    first or past the last.}]>;
