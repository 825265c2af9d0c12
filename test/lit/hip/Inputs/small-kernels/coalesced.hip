extern "C" __global__ void k(int *p) {
  if (p[threadIdx.x] > 0) {
    const auto group = cooperative_groups::coalesced_threads();
    p[threadIdx.x] = group.shfl(p[0], 0) + group.thread_rank() + group.size();
  }
}
