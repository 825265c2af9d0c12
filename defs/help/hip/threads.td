include "devhdr/defs/help/chapters.td"

let chapter = InCudaGuide<"Qualifiers", "C++ Language Extensions"> in {
  def : Help<"__global__", "", "Marks a kernel: a function that the host launches on the device. It must return void.">;
  def : Help<"__device__", "", [{Marks a function that runs on the device, or a variable that lives in its global
    memory.}]>;
  def : Help<"__host__", "", "Marks a function that runs on the host. With `__device__`, it is compiled for both.">;
  def : Help<"__shared__", "", [{Marks a variable of which each block has one copy, in fast memory. It cannot have an
    initialiser; an `extern` array gets its size at the launch.}]>;
  def : Help<"__constant__", "", "Marks a variable that kernels only read, and that the host may set.">;
}
let chapter = InCudaGuide<"Qualifiers", "Launch Bounds"> in
  def : Help<"__launch_bounds__", "", [{Promises the most threads in a block, so that the compiler can budget registers.
    A second number asks for that many blocks on a multiprocessor (NVIDIA), or waves on an execution unit (AMD).}]>;

let chapter = InCudaGuide<"Where a thread is", "Built-in Variables"> in {
  def : Help<"threadIdx", "", "This thread's index within its block, from 0, in `x`, `y` and `z`.">;
  def : Help<"blockIdx", "", "The index of this thread's block within the grid, from 0, in `x`, `y` and `z`.">;
  def : Help<"blockDim", "", "The number of threads in a block, along `x`, `y` and `z`.">;
  def : Help<"gridDim", "", "The number of blocks, not threads, in the grid, along `x`, `y` and `z`.">;
  def : Help<"warpSize", "", "The number of lanes in a warp: 32 on NVIDIA's processors, and 32 or 64 on AMD's.">;
  def : Help<"dim3", "", "The three extents of a block or a grid. Those that are not given are 1.">;
}

let chapter = InCudaGuide<"Barriers", "Synchronization Functions"> in {
  def : Help<"__syncthreads", "", [{Waits for all threads of the block, and makes their earlier writes to shared and
    global memory visible to it. Every thread of the block must reach the same call.}]>;
  def : Help<"{__,}syncthreads_count", "predicate", [{A barrier like `__syncthreads` that returns how many threads of
    the block gave a non-zero `predicate`. All must reach the call.}]>;
  def : Help<"{__,}syncthreads_{and,or}", "predicate", [{A barrier like `__syncthreads` that returns non-zero if all
    (`and`) or any (`or`) of the block's threads gave a non-zero `predicate`. All must reach the call.}]>;
  def : Help<"__syncwarp", "mask", [{Waits for the lanes in `mask`, by default the whole warp, and orders memory
    accesses among them. Each of them must make the call with the same mask.}]>;
  def : Help<"__barrier_sync{,_count}", "id, cnt", [{Waits at the block's barrier number `id`, from 0 to 15, for the
    whole block or for `cnt` threads. `cnt` must be a multiple of the warp's size.}]>;
}

let chapter = InCudaGuide<"Fences", "Memory Fence Functions"> in
  def : Help<"__threadfence{,_block,_cluster,_system}", "", [{Makes other threads see this thread's earlier accesses
    before its later ones: those of the device, or with a suffix those of the block, the cluster, or the host and all
    devices. It waits for no other thread.}]>;

defvar InMaskNote = " Every lane in `mask`, which must include the caller, has to make the call with the same mask.";

let chapter = InCudaGuide<"Votes", "Warp Vote Functions"> in {
  def : Help<"__{all,any}_sync", "mask, predicate",
    "Non-zero if `predicate` is non-zero in all, or in any, of the lanes in `mask`.", InMaskNote>;
  def : Help<"__uni_sync", "mask, predicate",
    "Non-zero if the lanes in `mask` agree on whether `predicate` is zero.", InMaskNote>;
  def : Help<"__ballot_sync", "mask, predicate", [{A mask with bit n set if lane n is in `mask` and its `predicate` is
    non-zero; 64 bits on AMD's processors, and 32 on NVIDIA's.}], InMaskNote>;
  def : Help<"__activemask", "", [{A mask of the lanes that are running this call together. It does not make lanes
    converge, so it may lack some that take the same branch.}]>;
}
let chapter = InHipManual<"Votes", "HIP C++ language extensions"> in {
  def : Help<"__all __any", "predicate", [{Non-zero if `predicate` is non-zero in all, or in any, of the warp's active
    lanes.}]>;
  def : Help<"__ballot __ballot64", "predicate", [{A mask with bit n set if lane n is active and its `predicate` is
    non-zero. It has 64 bits on AMD's processors, and 32 on NVIDIA's.}]>;
}

let chapter = InCudaGuide<"Shuffles", "Warp Shuffle Functions"> in {
  defvar parts = " `width`, a power of two up to `warpSize`, splits the warp into parts that shuffle apart.";
  defvar active = " The result is undefined unless the lane that is read makes the call too.";
  defvar masked = " `mask` must hold the caller and the lane that is read, and all in it must call with the same mask.";
  defvar direct = "The `var` of lane `srcLane % width` of the caller's part of the warp.";
  defvar up = "The `var` of the lane `delta` below; the first `delta` lanes of each part keep their own.";
  defvar down = "The `var` of the lane `delta` above; the last `delta` lanes of each part keep their own.";
  defvar flipped = "The `var` of the lane whose number is the caller's xor `laneMask`.";
  def : Help<"__shfl_sync", "mask, var, srcLane, width", direct#parts, masked>;
  def : Help<"__shfl_up_sync", "mask, var, delta, width", up#parts, masked>;
  def : Help<"__shfl_down_sync", "mask, var, delta, width", down#parts, masked>;
  def : Help<"__shfl_xor_sync", "mask, var, laneMask, width", flipped#parts, masked>;
  def : Help<"__shfl", "var, srcLane, width", direct#parts#active>;
  def : Help<"__shfl_up", "var, delta, width", up#parts#active>;
  def : Help<"__shfl_down", "var, delta, width", down#parts#active>;
  def : Help<"__shfl_xor", "var, laneMask, width", flipped#parts#active>;
}

let chapter = InCudaGuide<"Matches", "Warp Match Functions"> in {
  def : Help<"__match{,32,64}_any_sync", "mask, value",
    "The lanes in `mask` that have the same `value` as the caller.", InMaskNote>;
  def : Help<"__match{,32,64}_all_sync", "mask, value, pred",
    "Returns `mask` and sets `*pred` if all its lanes have the same `value`; otherwise both are 0.", InMaskNote>;
}
let chapter = InHipManual<"Matches", "HIP C++ language extensions"> in {
  def : Help<"__match_any", "value", "A mask of the active lanes that have the same `value` as the caller.">;
  def : Help<"__match_all", "value, pred", [{Returns the mask of the active lanes and sets `*pred` if they all have the
    same `value`; otherwise both are 0.}]>;
}

let chapter = InCudaGuide<"Reductions", "Warp Reduce Functions"> in
  def : Help<"__reduce_{add,min,max,and,or,xor}_sync", "mask, value",
    "Combines `value` over the lanes in `mask`, by the operation in the name, and gives each the result.", InMaskNote>;

let chapter = InHipManual<"Lanes", "HIP C++ language extensions"> in {
  def : Help<"__lane_id", "", "This thread's number within its warp, from 0 to `warpSize - 1`.">;
  def : Help<"__lanemask_{eq,lt,gt,le,ge}", "", [{A mask of the lanes whose number compares so with the caller's: `lt`
    has those below it. It does not matter which are active.}]>;
  def : Help<"__smid", "", [{A number for the compute unit or multiprocessor that runs this thread. The numbers may have
    gaps, and a thread may move.}]>;
}

let chapter = CxxChapter<"AMD's instructions", "AMD's instruction set reference for the processor."> in {
  def : Help<"__mbcnt_{lo,hi}", "x, y", [{`y` plus the number of set bits in `x` that stand for lanes below the caller.
    `x` stands for lanes 0 to 31 in `lo`, and 32 to 63 in `hi`.}]>;
  def : Help<"__named_sync", "", "Waits for all waves of the block. Unlike `__syncthreads`, it is no memory fence.">;
  def : Help<"__hip_ds_bpermute{,f}", "index, src", [{Fetches the `src` of lane `index / 4`: the index counts bytes. An
    inactive lane gives 0.}]>;
  def : Help<"__hip_ds_permute{,f}", "index, src", [{Sends `src` to lane `index / 4`, and returns what was sent to this
    lane, or 0. The index counts bytes.}]>;
  def : Help<"__hip_ds_swizzle{,f}{,_N}", "src", [{The `src` of the lane that a constant pattern chooses, within a run
    of 32 lanes. The pattern is the offset field of `ds_swizzle_b32`.}]>;
  def : Help<"__hip_move_dpp{,_N}", "src", [{The `src` of the lane that a constant DPP control chooses, as in a shift of
    a row. Two masks say which rows and banks are written, and a flag whether a missing lane reads as 0.}]>;
  def : Help<"__llvm_amdgcn_{sin,cos}_*", "x", [{The hardware's approximate sine or cosine. `x` counts whole turns, not
    radians.}]>;
  def : Help<"__llvm_amdgcn_{rcp,rsq}_*", "x", "The hardware's approximate `1 / x` (`rcp`) or `1 / sqrt(x)` (`rsq`).">;
}

let chapter = InCudaGuide<"Clusters of blocks", "Thread Block Clusters"> in {
  def : Help<"__clusterDim", "", "The number of blocks in a cluster, along `x`, `y` and `z`.">;
  def : Help<"__clusterSizeInBlocks", "", "The number of all blocks in a cluster.">;
  def : Help<"__clusterDimIsSpecified", "", "Non-zero if the kernel was launched with a size for its clusters.">;
  def : Help<"__clusterIdx", "", "The index of this cluster within the grid, in `x`, `y` and `z`.">;
  def : Help<"__clusterGridDimInClusters", "", "The number of clusters in the grid, along `x`, `y` and `z`.">;
  def : Help<"__clusterRelativeBlock{Idx,Rank}", "", [{This block's place within its cluster: in three dimensions
    (`Idx`), or as one number (`Rank`).}]>;
  def : Help<"__cluster_barrier_arrive{,_relaxed}", "", [{Says that this thread has reached the cluster's barrier,
    without waiting; all its threads must, and then call `__cluster_barrier_wait`. Unless `_relaxed`, it releases
    earlier writes.}]>;
  def : Help<"__cluster_barrier_wait", "", [{Waits until every thread of the cluster has arrived at its barrier. The
    caller must have arrived first.}]>;
  def : Help<"__cluster_map_shared_rank", "ptr, target_block_rank", [{The address that the shared variable at `ptr` has
    in another block of the cluster. That block must be running while it is used.}]>;
  def : Help<"__cluster_query_shared_rank", "ptr",
    "The rank, within the cluster, of the block whose shared memory holds `ptr`.">;
  def : Help<"__is{Cta,Cluster}Shared", "ptr", [{Non-zero if `ptr` points into the shared memory of this block (`Cta`),
    or of any block of its cluster.}]>;
}

let chapter = InCudaGuide<"Time", "C++ Language Extensions"> in {
  def : Help<"clock clock64", "", [{A counter of the cycles of this multiprocessor or compute unit. A difference
    includes the time that other threads ran, and the rate follows the clock speed.}]>;
  def : Help<"__prof_trigger", "", [{Adds 1, for each warp, to the profiler's counter of this constant number, from 0 to
    7.}]>;
}
let chapter = InHipManual<"Time", "HIP C++ language extensions"> in
  def : Help<"wall_clock64", "", [{A counter that runs at a constant rate. On AMD's processors the attribute
    `hipDeviceAttributeWallClockRate` gives that in kHz; on NVIDIA's it counts nanoseconds.}]>;
let chapter = InCudaGuide<"Time", "Nanosleep Function"> in
  def : Help<"__nanosleep", "ns", [{Suspends the thread for roughly `ns` nanoseconds: on NVIDIA's processors from none
    to twice that, and about a millisecond at most.}]>;

let chapter = InCudaGuide<"Printing and stopping", "C++ Language Extensions"> in {
  def : Help<"printf", "format", [{Formats text into a buffer that the host prints, at the latest when it next
    synchronises. Each thread prints for itself, in no fixed order.}]>;
  def : Help<"assert", "", [{If the condition is false, prints it with its place and ends the kernel with an error.
    `NDEBUG` switches it off.}]>;
  def : Help<"__assert_fail __assertfail", "assertion, file, line, function, charSize",
    "What a failed `assert` calls: it prints the condition and its place, and ends the kernel.">;
  def : Help<"abort __trap", "", "Ends the whole kernel at once, and the host gets an error.">;
  def : Help<"__brkpt", "", "Stops at a breakpoint, for a debugger.">;
}

let chapter = CxxChapter<"OpenMP offload", "docs/hip.md in devhdr's manual."> in
  def : Help<"devhdr_aligned_barrier", "", [{Waits for all threads of the team, which must reach this very call
    together. In C++, LLVM may remove it where it orders nothing.}]>;
