include "devhdr/defs/help/chapters.td"

let chapter = InOpenCLC<"Vector loads and stores", "vector-data-load-and-store-functions"> in {
  def : Help<"vload{2,3,4,8,16}", "offset, p", [{Reads n elements from `p + offset * n`: the offset counts vectors. `p`
    need only be aligned for one element.}]>;
  def : Help<"vstore{2,3,4,8,16}", "data, offset, p", [{Writes n elements to `p + offset * n`: the offset counts
    vectors. `p` need only be aligned for one element.}]>;
  def : Help<"vload_half*", "offset, p", [{Reads n halves from `p + offset * n` and returns them as floats. `p` need
    only be aligned for one half, and the device need not have half arithmetic.}]>;
  def : Help<"vloada_half*", "offset, p", [{Reads n halves from `p + offset * n`, which must be aligned for the whole
    vector, and returns them as floats. A vector of 3 is placed and aligned as one of 4.}]>;
  defvar rounding = " It rounds to nearest even unless `_rtz`, `_rtp` or `_rtn` says towards zero, up or down.";
  def : Help<"vstore_half*", "data, offset, p", "Writes n values as halves to `p + offset * n`."#rounding>;
  def : Help<"vstorea_half*", "data, offset, p", [{Writes n values as halves to `p + offset * n`, which must be aligned
    for the whole vector; one of 3 is placed as one of 4.}]#rounding>;
}

let chapter = InOpenCLC<"Fences of OpenCL 1", "legacy-mem-fence-functions"> in
  def : Help<"{,read_,write_}mem_fence", "flags", [{Keeps this work-item's earlier accesses (for `read_` its loads, for
    `write_` its stores) before its later ones, in the memories that `flags` names. It waits for no other work-item, and
    reaches only the work-group.}]>;

let chapter = InOpenCLC<"Address spaces", "address-space-qualifier-functions"> in {
  def : Help<"get_fence", "ptr", "The fence flags that cover the memory to which a generic pointer points.">;
  def : Help<"to_{global,local,private}", "", [{The generic pointer as one into the address space in the name, or `NULL`
    if it points elsewhere.}]>;
}

let chapter = InOpenCLC<"Asynchronous copies", "async-copies"> in {
  defvar together = " Every work-item of the work-group must make the call, with the same arguments.";
  def : Help<"async_work_group_copy", "dst, src, num_gentypes, event", [{Starts to copy `num_gentypes` elements between
    global and local memory, and returns an event for `wait_group_events`: `event` itself, unless that is
    0.}]#together>;
  def : Help<"async_work_group_strided_copy", [{local dst, src, num_gentypes, src_stride, event; dst, src, num_gentypes,
    dst_stride, event}], [{Starts a copy that gathers from global memory or scatters to it, and returns an event for
    `wait_group_events`. The stride counts elements, on the global side, and cannot be 0.}]#together>;
  def : Help<"wait_group_events", "num_events, event_list", [{Waits for the asynchronous copies of these events, and
    releases the events. A kernel must wait for all its copies before it ends.}]#together>;
  def : Help<"prefetch", "p, num_gentypes", [{Asks for `num_gentypes` elements of global memory to be brought into the
    cache. It never changes a result.}]>;
  def : Help<"async_work_group_copy_fence", "flags", [{Makes the work-group's earlier asynchronous copies finish with
    the memories that `flags` names before later ones start on them.}]#together>;
  def : Help<"async_work_group_copy_2D2D", [{dst, dst_offset, src, src_offset, num_bytes_per_element,
    num_elements_per_line, num_lines, src_total_line_length, dst_total_line_length, event}], [{Starts to copy a
    rectangle between global and local memory, and returns an event. Offsets and line lengths count elements, not
    bytes.}]#together>;
  def : Help<"async_work_group_copy_3D3D", [{dst, dst_offset, src, src_offset, num_bytes_per_element,
    num_elements_per_line, num_lines, num_planes, src_total_line_length, src_total_plane_area, dst_total_line_length,
    dst_total_plane_area, event}], [{Starts to copy a box between global and local memory, and returns an event.
    Offsets, line lengths and plane areas count elements, not bytes.}]#together>;
}

let chapter = InOpenCLC<"Atomics", "atomic-functions"> in {
  defvar defaults = " Unless given, the order is sequentially consistent and the scope is the device.";
  def : Help<"atomic_init", "obj, value", [{Gives an atomic object its first value. That store is not atomic itself, so
    nothing else may use the object meanwhile.}]>;
  def : Help<"atomic_work_item_fence", "flags, order, scope", [{Orders this work-item's accesses to the memories that
    `flags` names, as an acquire or release fence within `scope`. It waits for no other work-item.}]>;
  def : Help<"atomic_store{,_explicit}", "object, desired, order, scope",
    "Stores `desired` atomically; the order cannot be acquire or acquire-release."#defaults>;
  def : Help<"atomic_load{,_explicit}", "object, order, scope",
    "Reads the object atomically; the order cannot be release or acquire-release."#defaults>;
  def : Help<"atomic_exchange{,_explicit}", "object, desired, order, scope",
    "Stores `desired` and returns the old value, in one atomic step."#defaults>;
  def : Help<"atomic_compare_exchange_*", "object, expected, desired, success, failure, scope", [{If the object equals
    `*expected`, stores `desired` and returns true; if not, copies the object to `*expected` and returns false. The
    `weak` forms may fail even when they are equal, and the `failure` order cannot release or be stronger than
    `success`.}]>;
  def : Help<"atomic_fetch_*", "object, operand, order, scope", [{Atomically combines the object with `operand` by the
    operation in the name, and returns the old value.}]#defaults>;
  def : Help<"atomic_flag_test_and_set{,_explicit}", "object, order, scope",
    "Sets the flag atomically, and returns whether it was set before."#defaults>;
  def : Help<"atomic_flag_clear{,_explicit}", "object, order, scope",
    "Clears the flag atomically; the order cannot be acquire or acquire-release."#defaults>;
}

let chapter = InOpenCLC<"Atomics of OpenCL 1", "atomic-legacy"> in {
  def : Help<"atom{,ic}_{add,sub,min,max,and,or,xor}", "p, val", [{Atomically combines `*p` with `val` by the operation
    in the name, and returns the old value. It orders no other access.}]>;
  def : Help<"atom{,ic}_{inc,dec}", "p", "Atomically adds 1 to `*p` or takes 1 from it, and returns the old value.">;
  def : Help<"atom{,ic}_xchg", "p, val", "Stores `val` in `*p` and returns the old value, in one atomic step.">;
  def : Help<"atom{,ic}_cmpxchg", "p, cmp, val", [{Atomically stores `val` if `*p` equals `cmp`. It returns the old
    value either way, so it succeeded if that is `cmp`.}]>;
}

defvar ChannelsNote = [{ The last letters must suit the image's format: `f` or `h` for floating-point and normalised
  channels, `i` for signed integers and `ui` for unsigned ones.}];

let chapter = InOpenCLC<"Reading images", "built-in-image-read-functions"> in {
  defvar readers = "read_image{f,h,i,ui}";
  def : Help<readers, "image, sampler_t sampler, coord; image, int coord", [{Reads the texel at `coord`, which has the
    layer of an array last. A sampler sets the coordinates' scale, the filter and what lies beyond the edge, and must
    not filter for integer texels or coordinates; without one, `coord` must be inside the image.}], ChannelsNote>;
  def : Help<readers, "image, sampler_t sampler, coord, lod; image, sampler_t sampler, coord, gradient_x, gradient_y",
    [{Samples a mipmapped image at the level `lod`, or at the level that two gradients imply. The sampler must use
    normalised coordinates.}], ChannelsNote>;
  def : Help<readers, "msaa image, coord, sample", [{Reads one sample of a texel of a multisampled image. `coord` and
    `sample` must be in range.}], ChannelsNote>;
}

let chapter = InOpenCLC<"Writing images", "built-in-image-write-functions"> in
  def : Help<"write_image{f,h,i,ui}", [{depth image, coord, depth; image, coord, color; depth image, coord, lod, depth;
    image, coord, lod, color}], [{Converts a value to the image's format and writes it at `coord`, in the mipmap level
    `lod` if there is one. `coord` counts texels and must be inside the image, and `lod` below the number of levels.}],
    ChannelsNote>;

let chapter = InOpenCLC<"Image queries", "built-in-image-query-functions"> in {
  def : Help<"get_image_{width,height,depth}", "image", "The image's width, height or depth, in texels.">;
  def : Help<"get_image_dim", "image", [{The image's width and height in texels; for a 3D image also its depth, and then
    0.}]>;
  def : Help<"get_image_array_size", "image", "The number of layers in an array of images.">;
  def : Help<"get_image_channel_data_type", "image",
    "How each channel is stored, such as `CLK_UNORM_INT8` or `CLK_FLOAT`.">;
  def : Help<"get_image_channel_order", "image", "Which channels a texel has, and in which order, such as `CLK_RGBA`.">;
  def : Help<"get_image_num_samples", "image", "The number of samples in each texel of a multisampled image.">;
  def : Help<"get_image_num_mip_levels", "image", "The number of levels in the image's mipmap.">;
}

let chapter = InOpenCLC<"Printing", "printf"> in
  def : Help<"printf", "format", [{Formats text, which the host has by the time the kernel ends; `%v4hlf` prints a
    `float4`. `format` must be a literal. Unlike C's, it returns 0 for success and -1 for failure.}]>;

let chapter = InOpenCLC<"Clocks", "kernel-clock-functions"> in
  def : Help<"clock_read_*", "", [{Reads a counter that the device, the work-group or the sub-group shares; the `hilo`
    forms give its low and then its high 32 bits. Its ticks have no fixed length, and it may wrap.}]>;
