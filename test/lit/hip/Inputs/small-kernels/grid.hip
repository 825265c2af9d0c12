extern "C" __global__ void k(int *p) {
  const auto grid = cooperative_groups::this_grid();
  p[grid.thread_rank()] = grid.size();
  grid.sync();
}
