include "devhdr/defs/help/opencl/groups.td"

let chapter = InExtension<"AMD's media operations", "cl_amd_media_ops and cl_amd_media_ops2"> in {
  defvar three = "src0, src1, src2";
  def : Help<"amd_pack", "src", [{Converts four floats to bytes, limited to 0 to 255, and packs them with the first
    lowest.}]>;
  def : Help<"amd_unpack{0,1,2,3}", "src",
    "The byte that the name numbers, from the lowest, as a float from 0 to 255.">;
  def : Help<"amd_{bit,byte}align", three, [{Joins `src0` above `src1`, shifts the 64 bits right and returns the low 32.
    The shift is `src2 & 31` bits, or `src2 & 3` bytes.}]>;
  def : Help<"amd_lerp", three, [{The mean of each byte of `src0` and `src1`. It rounds up where the lowest bit of that
    byte of `src2` is set.}]>;
  def : Help<"amd_sad amd_sadhi", three, [{`src2` plus the sum of the distances between the bytes of `src0` and `src1`.
    `amd_sadhi` first shifts that sum left by 16.}]>;
  def : Help<"amd_sad4", three, "`src2` plus the sum of the distances between all 16 bytes of `src0` and `src1`.">;
  def : Help<"amd_msad", three, [{`src2` plus the sum of the distances between the bytes of `src0` and `src1`, leaving
    out those where `src1` has 0.}]>;
  def : Help<"amd_sadw amd_sadd", three, [{`src2` plus the distances between `src0` and `src1`, taken as two 16-bit
    halves (`w`) or as one 32-bit number (`d`).}]>;
  def : Help<"amd_qsad amd_mqsad", three, [{Four results of `amd_sad` or `amd_msad`, in 16 bits each. They compare
    `src1` with the four bytes of `src0` from byte 0, 1, 2 and 3, and add the matching quarter of `src2`.}]>;
  def : Help<"amd_bfm", "src0, src1", "A mask of `src0` set bits from bit `src1` up. Both count modulo 32.">;
  def : Help<"amd_bfe", three, [{The `src2` bits of `src0` from bit `src1` up, extended with their sign if `src0` is
    signed. Offset and width count modulo 32, so a width of 32 gives 0.}]>;
  def : Help<"amd_{min,median,max}3", three, "The least, the middle or the greatest of three values.">;
}

let chapter = InExtension<"Arm's dot products", "cl_arm_integer_dot_product"> in {
  def : Help<"arm_dot", "a, b", "The dot product of two vectors of four bytes, as a 32-bit integer.">;
  def : Help<"arm_dot_acc{,_sat}", "a, b, acc", [{`acc` plus the dot product of two small integer vectors. With `_sat`,
    that addition saturates.}]>;
}
let chapter = InExtension<"Arm's compute units", "cl_arm_core_id"> in
  def : Help<"arm_get_core_id", "", [{The number of the compute unit that runs this work-group. The numbers may have
    gaps, so it can exceed the count of units.}]>;
let chapter = InExtension<"Arm's early termination", "cl_arm_controlled_kernel_termination"> in
  def : Help<"arm_terminate_kernel", "reason", [{Ends the whole launch of the kernel, as a success or a failure. Other
    work-items may still run for a while.}]>;

let chapter = InExtension<"Imagination's bit operations", "cl_img_bitwise_ops"> in
  def : Help<"img_bit_interleave", "a, b", [{Interleaves the lower halves of two integers: `a` gives the even bits of
    the result, and `b` the odd ones.}]>;
let chapter = InExtension<"Imagination's swaps", "cl_img_swap_ops"> in
  def : Help<"img_swap_{x,y}", "value", [{The `value` of the work-item whose linear local ID is the caller's xor 1 (`x`)
    or xor 2 (`y`). All four of such a block must make the call, and the work-group's size must be a multiple of 4.}]>;
let chapter = InExtension<"Imagination's matrix products", "cl_img_matrix_multiply"> in {
  def : Help<"img_dot_interleaved{,_acc}", "a, b, acc", [{Two dot products: of `a` with the even elements of `*b`, and
    with the odd ones. `_acc` adds `acc`.}]>;
  def : Help<"img_matmul_*_1x2_2x2*", "a, b, acc", [{`acc` plus a row of two entries times a 2 by 2 matrix in local
    memory. An entry has 32 bits, and where it holds several numbers, entries multiply as a dot product; `_sat`
    saturates.}]>;
  def : Help<"img_matmul_{,acc_}2x4_4x4*", "a0, a1, b, acc0, acc1", [{The rows `a0` and `a1` times a 4 by 4 matrix of
    halves, stored by rows in local memory, or times its transpose. `acc` adds the rows `acc0` and `acc1`, and the last
    letter chooses a float or a half result.}]>;
}
let chapter = InExtension<"Imagination's cache control", "cl_img_memory_management"> in {
  def : Help<"img_fence", "target", "A data fence for every level of cache up to `target`.">;
  def : Help<"img_cache_{flush,invalidate,flush_invalidate}", "target", [{Writes back, discards, or writes back and
    discards every level of cache up to `target`.}]>;
  def : Help<"img_load", "p, coherence, policy, persistence, is_volatile", [{Reads `*p`, with a level of coherence, a
    policy for the L2 cache, and a priority for staying in the cache.}]>;
  def : Help<"img_store", "p, value, coherence, policy, persistence, is_volatile", [{Writes `value` to `*p`, with a
    level of coherence, a policy for the L2 cache, and a priority for staying in the cache.}]>;
}

let chapter = InExtension<"Intel's sub-groups", "cl_intel_subgroups, and of its forms for char, short and long"> in {
  def : Help<"intel_sub_group_shuffle", "data, sub_group_local_id", [{The `data` of the work-item with this index; each
    caller may name another. Undefined if that one does not make the call.}]>;
  def : Help<"intel_sub_group_shuffle_xor", "data, value", [{The `data` of the work-item whose index is the caller's xor
    `value`. Undefined if that one does not make the call.}]>;
  def : Help<"intel_sub_group_shuffle_down", "current, next, delta", [{The `current` of the work-item `delta` places
    higher. Past the maximum sub-group size it wraps and takes `next` instead; the result is undefined after a second
    wrap, or if that work-item does not make the call.}]>;
  def : Help<"intel_sub_group_shuffle_up", "previous, current, delta", [{The `current` of the work-item `delta` places
    lower. Below 0 it wraps and takes `previous` instead; the result is undefined after a second wrap, or if that
    work-item does not make the call.}]>;
  def : Help<"intel_sub_group_broadcast", "x, sub_group_local_id",
    "Gives all the `x` of the work-item with this index, which must exist and be the same for all.", WholeSubGroupNote>;
  def : Help<"intel_sub_group_reduce_*", "x",
    "The sum, minimum or maximum of `x` over the sub-group.", WholeSubGroupNote>;
  def : Help<"intel_sub_group_scan_*", "x", [{The running sum, minimum or maximum of `x`, in the order of the
    sub-group's IDs.}], !strconcat(ScanningNote, WholeSubGroupNote)>;

  defvar samePlace = " The sub-group must be full, and all of it must make the call, for the same place.";
  def : Help<"intel_sub_group_block_read*", "* p", [{Reads a block: element n of work-item i is
    `p[i + n * get_max_sub_group_size()]`. `p` must be aligned to 4 bytes, or to 16 in local memory.}]#samePlace>;
  def : Help<"intel_sub_group_block_write*", "* p, data", [{Writes a block: element n of work-item i goes to
    `p[i + n * get_max_sub_group_size()]`. `p` must be aligned to 16 bytes.}]#samePlace>;
  def : Help<"intel_sub_group_block_read*", "image, byte_coord", [{Reads a block of an image without converting it, one
    row for each element of the result. `byte_coord.x` counts bytes, and texels may have at most 4.}]#samePlace>;
  def : Help<"intel_sub_group_block_write*", "image, byte_coord, data", [{Writes a block of an image without converting
    it, one row for each element of `data`. `byte_coord.x` counts bytes, and must be a multiple of 4; texels may have at
    most 4 bytes, and smaller ones must be written within bounds.}]#samePlace>;
}
let chapter = InExtension<"Intel's block prefetch", "cl_intel_subgroup_buffer_prefetch"> in
  def : Help<"intel_sub_group_block_prefetch_*", "p", [{Asks for what the matching block read would take to be brought
    into the cache. It never changes a result, but as for that read, a full sub-group must call with the same aligned
    `p`.}]>;

let chapter = InExtension<"Intel's media blocks", "cl_intel_media_block_io"> in {
  defvar limits = [{ The whole sub-group must call, with constant sizes and an `x`, in bytes, that is a multiple of 4.
    `width` counts elements: up to 4, 8, 16 or 32 bytes of them, in steps of 4, allow 64, 32, 16 or 8 rows.}];
  def : Help<"intel_sub_group_media_block_read_*", "src_byte_offset, width, height, image", [{Reads a rectangle of an
    image, unconverted, and deals it out to the sub-group, dropping what does not fit.}]#limits>;
  def : Help<"intel_sub_group_media_block_write_*", "src_byte_offset, width, height, texels, image",
    "Writes the sub-group's values, unconverted, to a rectangle of an image."#limits>;
}

let chapter = InExtension<"Intel's 2D blocks", "cl_intel_subgroup_2d_block_io"> in {
  defvar surface = "base_address, width, height, pitch, coord";
  defvar limits = [{ The name ends in an element's bits, the rows, and the columns times the blocks side by side. It
    needs a full sub-group of 16, a base aligned to 64 bytes, a `width` of 64 to 2^24 bytes in steps of 4, a `pitch` of
    at least that in steps of 16, a `height` of 1 to 2^24, and a `coord`, in elements, that starts on 4 bytes.}];
  def : Help<"intel_sub_group_2d_block_read_transform_*", surface#", destination",
    "Reads blocks of a matrix, and packs a column's elements from neighbouring rows into 32 bits."#limits>;
  def : Help<"intel_sub_group_2d_block_read_transpose_*", surface#", destination",
    "Reads a block of a matrix, and transposes it before dealing it out to the sub-group."#limits>;
  def : Help<"intel_sub_group_2d_block_read_*", surface#", destination", [{Reads blocks of a matrix that is stored by
    rows, and deals them out to the sub-group: by columns, or if they have 8, with alternate rows to its
    halves.}]#limits>;
  def : Help<"intel_sub_group_2d_block_write_*", surface#", value",
    "Writes a block of a matrix that is stored by rows, from the parts that the work-items hold."#limits>;
  def : Help<"intel_sub_group_2d_block_prefetch_*", surface,
    "Asks for blocks of a matrix to be brought into the cache."#limits>;
}

let chapter = InExtension<"Intel's split matrix products", "cl_intel_subgroup_split_matrix_multiply_accumulate"> in
  def : Help<"intel_sub_group_*_split_matrix_mad_k*", "a, b, acc", [{The matrix `a * b + acc`, where two sub-groups each
    give half the rows of `a`. The name has the element types of `a` and `b` and their shared dimension; every work-item
    of both sub-groups must reach the call.}]>;
let chapter = InExtension<"Intel's matrix products",
                          "cl_intel_subgroup_matrix_multiply_accumulate, and of its form for tf32"> in {
  def : Help<"intel_sub_group_*_matrix_mad_k*", "a, b, acc", [{The matrix `a * b + acc`, of which each work-item holds
    one column, as it does of `b`. The name has the element types of `a` and `b` and their shared dimension. The
    sub-group must have the device's smallest size, and all of it must reach the call.}]>;
  def : Help<"intel_convert_tfloat32*", "source", [{Rounds a float, to nearest even, to the 10 mantissa bits of tf32.
    The result is still stored as a float.}]>;
}

let chapter = InExtension<"Intel's bfloat16", "cl_intel_bfloat16_conversions"> in {
  def : Help<"intel_convert_bfloat16*", "source", "Rounds floats to bfloat16, to nearest even, and returns the bits.">;
  def : Help<"intel_convert_as_bfloat16*", "source",
    "Takes each `ushort` as the bits of a bfloat16, and returns it as a float.">;
}

let chapter = InExtension<"Intel's split barrier", "cl_intel_split_work_group_barrier"> in
  def : Help<"intel_work_group_barrier_{arrive,wait}", "flags, scope", [{The two halves of a barrier: `arrive` returns
    at once, and `wait` once the whole work-group has arrived. Every work-item must call both, strictly in turn.}]>;
