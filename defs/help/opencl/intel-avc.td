include "devhdr/defs/help/chapters.td"

class AvcHelp<string patterns, string forms, code description>
    : Help<"intel_sub_group_avc_"#patterns, forms, description>;

def AvcChapter : InExtension<"Intel's motion estimation", "cl_intel_device_side_avc_motion_estimation"> {
  let note = "Every work-item of a sub-group of 16 must reach the call.";
}

let chapter = AvcChapter in {
  defvar stage = "{mce,ime,ref,sic}_";
  defvar packed = " A U4U4 byte stands for its low four bits, shifted left by its high four.";

  def : AvcHelp<"mce_get_default_{inter_*,intra_luma_*}", "slice_type, qp", [{The default for the cost in the name, in
    U4U4, for a type of slice and a quantisation parameter from 0 to 51.}]#packed>;
  def : AvcHelp<"mce_get_default_{high,medium,low}_penalty_cost_table", "", [{A ready table of motion vector costs, for
    video with much, ordinary or little motion.}]>;
  def : AvcHelp<"mce_get_default_non_dc_luma_intra_penalty", "",
    "The default packed cost of luma intra modes other than DC.">;
  def : AvcHelp<"mce_get_default_intra_chroma_mode_base_penalty", "",
    "The default base cost of chroma modes, in U4U4."#packed>;

  def : AvcHelp<stage#"set_inter_base_multi_reference_penalty", "reference_base_penalty, payload", [{The payload with a
    cost, in U4U4 and within 12 bits, that grows with a reference image's distance from the source.}]#packed>;
  def : AvcHelp<stage#"set_inter_shape_penalty", "packed_shape_penalty, payload", [{The payload with a cost for each
    shape of inter partition, one U4U4 byte each; the top three bytes must be 0.}]#packed>;
  def : AvcHelp<stage#"set_inter_direction_penalty", "direction_cost, payload",
    "The payload with a cost, in U4U4 and within 12 bits, for using a backward reference."#packed>;
  def : AvcHelp<stage#"set_motion_vector_cost_function",
    "packed_cost_center_delta, packed_cost_table, cost_precision, payload", [{The payload with a table of costs by a
    motion vector's distance from a centre, and the unit of that distance.}]>;
  def : AvcHelp<stage#"set_ac_only_haar", "payload", [{The payload set to measure distortion by a Haar transform without
    its DC term, in place of any earlier adjustment.}]>;
  def : AvcHelp<stage#"set_source_interlaced_field_polarity", "src_field_polarity, payload",
    "The payload set to use the top or the bottom field of an interlaced source.">;
  def : AvcHelp<stage#"set_single_reference_interlaced_field_polarity", "ref_field_polarity, payload",
    "The payload set to use the top or the bottom field of its one interlaced reference.">;
  def : AvcHelp<stage#"set_dual_reference_interlaced_field_polarities",
    "fwd_ref_field_polarity, bwd_ref_field_polarity, payload",
    "The payload set to use the top or the bottom field of each of its two interlaced references.">;

  def : AvcHelp<stage#"get_motion_vectors", "result", [{The packed forward and backward motion vectors, one pair for
    each work-item. The partition's shapes and directions say which are valid.}]>;
  def : AvcHelp<stage#"get_inter_distortions", "result",
    "The distortion that goes with each work-item's motion vectors.">;
  def : AvcHelp<stage#"get_best_inter_distortion", "result", "The least inter distortion of the whole macroblock.">;
  def : AvcHelp<stage#"get_inter_major_shape", "result", "How the macroblock was split: 16x16, 16x8, 8x16 or 8x8.">;
  def : AvcHelp<stage#"get_inter_minor_shapes", "result",
    "How each of the four 8x8 blocks was split, in two bits each. Undefined unless the major shape is 8x8.">;
  def : AvcHelp<stage#"get_inter_directions", "result", [{Whether each major partition predicts forward, backward or
    both ways, in two bits each.}]>;
  def : AvcHelp<stage#"get_inter_motion_vector_count", "result",
    "The number of motion vectors in the chosen partition.">;
  def : AvcHelp<stage#"get_inter_reference_ids", "result", [{The reference images of the major partitions: a byte each,
    with the forward one in its low four bits. The backward one is undefined after a single reference.}]>;
  def : AvcHelp<stage#"get_inter_reference_interlaced_field_polarities",
    "packed_reference_ids, packed_reference_parameter_field_polarities, result",
    "Which field of its forward and its backward reference each major partition uses, as packed bits.">;
  def : AvcHelp<"*_convert_to_*_payload", "payload", "Converts between one stage's payload and the common `mce` type.">;
  def : AvcHelp<"*_convert_to_*_result", "result", "Converts between one stage's result and the common `mce` type.">;

  def : AvcHelp<"*_evaluate_with_single_reference{,_stream*}",
    "src_image, ref_image, vme_media_sampler, payload, streamin_components", [{Runs the payload's search or check
    against one reference image. `streamout` also returns the best of each shape, which `streamin` takes into a later
    search.}]>;
  def : AvcHelp<"*_evaluate_with_dual_reference{,_stream*}", [{src_image, fwd_ref_image, bwd_ref_image,
    vme_media_sampler, payload, streamin_components}], [{Runs the payload's search or check against a forward and a
    backward reference. `streamout` also returns the best of each shape, which `streamin` takes into a later search.}]>;
  def : AvcHelp<"*_evaluate_with_multi_reference", [{src_image, packed_reference_ids, vme_media_sampler, payload;
    src_image, packed_reference_ids, packed_reference_field_polarities, vme_media_sampler, payload}], [{Runs the
    payload's refinement or check with a pair of references for each major partition. They are numbered among the
    kernel's image parameters after the source.}]>;

  // Integer search
  def : AvcHelp<"ime_initialize", "src_coord, partition_mask, sad_adjustment", [{A payload for a search in whole pixels,
    for the macroblock whose top left pixel is at `src_coord`. Set its reference window next.}]>;
  def : AvcHelp<"ime_set_single_reference", "ref_offset, search_window_config, payload", [{The payload with the window
    to search in one reference. The offset is from the macroblock, in pixels from -2048 to 2047, and the window must
    touch the image.}]>;
  def : AvcHelp<"ime_set_dual_reference", "fwd_ref_offset, bwd_ref_offset, search_window_config, payload", [{The payload
    with the windows to search in a forward and a backward reference. The offsets are from the macroblock, in pixels
    from -2048 to 2047.}]>;
  def : Help<"intel_sub_group_{,avc_}ime_ref_window_size", "search_window_config, dual_ref", [{The width and height of a
    kind of search window, in pixels. `dual_ref` is 0 for one reference and 1 for two.}]>;
  def : AvcHelp<"ime_adjust_ref_offset", "ref_offset, src_coord, ref_window_size, image_size",
    "The offset of a search window, moved into the image if the window would lie wholly outside.">;
  def : AvcHelp<"ime_set_max_motion_vector_count", "max_motion_vector_count, payload", [{The payload with a limit on the
    macroblock's motion vectors, from 1 to the default of 32. It can change the partition.}]>;
  def : AvcHelp<"ime_set_unidirectional_mix_disable", "payload",
    "The payload set not to mix forward and backward vectors.">;
  def : AvcHelp<"ime_set_early_search_termination_threshold", "threshold, payload", [{The payload set to end a search of
    one reference once the 16x16 distortion is below `threshold`, in U4U4 and within 14 bits. That partition must be
    enabled.}]#packed>;
  def : AvcHelp<"ime_set_weighted_sad", "packed_sad_weights, payload", [{The payload with a weight for each of the
    sixteen 4x4 blocks, which lessens its share of the distortion. It is for forward searches of 16x16 alone.}]>;
  def : AvcHelp<"ime_get_{single,dual}_reference_streamin", "result", [{The vectors and distortions that a search
    streamed out, in the form that the next one takes.}]>;
  def : AvcHelp<"ime_strip_{single,dual}_reference_streamout", "result",
    "The plain result, without what was streamed out.">;
  def : AvcHelp<"ime_get_streamout_major_shape_*", "result, major_shape, direction", [{The streamed-out motion vectors,
    distortions or references of one major shape, one for each of up to four work-items. `major_shape` must be a
    constant.}]>;
  def : AvcHelp<"ime_get_border_reached", "image_select, result", [{A mask of the borders that the winning vectors
    reach, in the forward or the backward reference.}]>;
  def : AvcHelp<"ime_get_truncated_search_indication", "result", [{Whether the limit on motion vectors kept the search
    from its least distortion.}]>;
  def : AvcHelp<"ime_get_unidirectional_early_search_termination", "result",
    "Whether the search ended early because it met its threshold.">;
  def : AvcHelp<"ime_get_weighting_pattern_minimum_*", "result", [{The least weighted 16x16 distortion, or its motion
    vector. The payload must have had weights.}]>;

  // Refinement
  defvar found = "src_coord, motion_vectors, major_shapes, minor_shapes, directions, pixel_resolution, ";
  def : AvcHelp<"fme_initialize", found#"sad_adjustment",
    "A payload that refines a search's vectors to half or quarter pixels.">;
  def : AvcHelp<"bme_initialize", found#"bidirectional_weight, sad_adjustment",
    "A payload that refines a search's vectors, and tries a weighted blend of the forward and the backward reference.">;
  def : AvcHelp<"ref_set_bidirectional_mix_disable", "payload",
    "The payload set not to mix partitions that predict both ways with those that predict one way.">;
  def : AvcHelp<"{ref_set,sic_set_skc}_bilinear_filter_enable", "payload", [{The payload set to interpolate bilinearly,
    not with four taps. It is not for a resolution of whole pixels.}]>;

  // Skip and intra checks
  def : AvcHelp<"sic_initialize", "src_coord", [{A payload for skip and intra checks of the macroblock at `src_coord`,
    which must be even for chroma.}]>;
  def : AvcHelp<"sic_configure_skc", [{skip_block_partition_type, skip_motion_vector_mask, motion_vectors,
    bidirectional_weight, skip_sad_adjustment, payload}], [{The payload set to measure the distortion of the given
    motion vectors. If it is to estimate intra modes too, call this first.}]>;
  defvar luma = [{luma_intra_partition_mask, intra_neighbour_availabilty, left_edge_luma_pixels,
    upper_left_corner_luma_pixel, upper_edge_luma_pixels, upper_right_edge_luma_pixels, }];
  def : AvcHelp<"sic_configure_ipe", luma#"intra_sad_adjustment, payload; "#luma#[{left_edge_chroma_pixels,
    upper_left_corner_chroma_pixel, upper_edge_chroma_pixels, intra_sad_adjustment, payload}], [{The payload set to
    estimate intra modes from the pixels around the macroblock, for luma and perhaps chroma. Each work-item gives one
    pixel of an edge.}]>;
  def : AvcHelp<"sic_get_motion_vector_mask", "skip_block_partition_type, direction",
    "The `skip_motion_vector_mask` for a partition of 16x16 or 8x8 and its directions.">;
  def : AvcHelp<"sic_set_intra_luma_shape_penalty", "packed_shape_cost, payload", [{The payload with U4U4 costs, within
    12 bits, for the intra shapes 16x16, 8x8 and 4x4, in bytes 1 to 3; byte 0 must be 0.}]#packed>;
  def : AvcHelp<"sic_set_intra_luma_mode_cost_function", [{luma_mode_penalty, luma_packed_neighbor_modes,
    luma_packed_non_dc_penalty, payload}], [{The payload with costs for a luma mode that differs from what the
    neighbours predict, and for modes other than DC.}]>;
  def : AvcHelp<"sic_set_intra_chroma_mode_cost_function", "chroma_mode_penalty, payload",
    "The payload with the base cost of chroma modes, in U4U4 and within 12 bits."#packed>;
  def : AvcHelp<"sic_set_skc_forward_transform_enable", "packed_sad_coefficients, payload",
    "The payload set to transform a skip check's differences, and to compare the coefficients with these thresholds.">;
  def : AvcHelp<"sic_set_block_based_raw_skip_sad", "block_based_skip_type, payload",
    "The payload set to report a skip check's worst 4x4 or 8x8 block, not the sum of all.">;
  def : AvcHelp<"sic_evaluate_ipe", "src_image, vme_media_sampler, payload",
    "Runs the payload's estimation of intra modes.">;
  def : AvcHelp<"sic_get_ipe_luma_shape", "result", "The best intra shape for luma: 16x16, 8x8 or 4x4.">;
  def : AvcHelp<"sic_get_best_ipe_{luma,chroma}_distortion", "result",
    "The distortion of the best intra prediction of luma or chroma.">;
  def : AvcHelp<"sic_get_packed_ipe_luma_modes", "result",
    "The intra mode of each luma block of the best shape, in four bits each.">;
  def : AvcHelp<"sic_get_ipe_chroma_mode", "result", "The best intra mode for the 8x8 chroma block.">;
  def : AvcHelp<"sic_get_packed_skc_luma_{count,sum}_threshold", "result", [{For each 8x8 block, the count or the sum of
    the luma coefficients beyond their thresholds. The forward transform must have been enabled.}]>;
  def : AvcHelp<"sic_get_inter_raw_sads", "result", [{A skip check's sum of absolute differences, without any costs: of
    the macroblock, or of its worst block if that was asked for.}]>;
}
