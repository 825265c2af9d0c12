extern "C" __global__ void k(int *p) {
  const auto block = cooperative_groups::this_thread_block();
  __shared__ int s[256];
  s[block.thread_rank()] = p[block.group_index().x];
  block.sync();
  p[block.thread_rank()] = s[block.size() - 1];
}
