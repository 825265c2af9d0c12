// Neither runtime's own header honours this override.
#ifdef cl_khr_local_int32_extended_atomics
#error "the runtime's own header was read"
#endif

// For each input: a sine, a saturated conversion, and its neighbour in the group.
kernel void run(global const float *in, global float *out, global int *count) {
  local float shared[64];
  const size_t i = get_global_id(0);
  shared[get_local_id(0)] = in[i];
  barrier(CLK_LOCAL_MEM_FENCE);
  const float3 results = {sin(in[i] * M_PI_F), convert_uchar_sat_rte(in[i] * 100),
                          shared[get_local_id(0) ^ 1]};
  vstore3(results, i, out);
  atomic_add(count, popcount((uint)i));
}
