extern "C" __global__ void k(float *p) {
  namespace cg = cooperative_groups;
  const auto tile = cg::tiled_partition<16>(cg::this_thread_block());
  float x = p[threadIdx.x];
  for (int d = 8; d != 0; d /= 2)
    x += tile.shfl_down(x, d);
  if (tile.thread_rank() == 0)
    p[threadIdx.x] = x;
}
