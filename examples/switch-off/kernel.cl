#ifdef cl_khr_fp64
typedef double real;
#else
typedef float real;
#endif

kernel void total(global const real *values, global real *sums) {
#ifdef __opencl_c_work_group_collective_functions
  const real sum = work_group_reduce_add(values[get_global_id(0)]);
#else
  real sum = 0;
  for (size_t i = 0; i < get_local_size(0); ++i)
    sum += values[get_group_id(0) * get_local_size(0) + i];
#endif
  sums[get_group_id(0)] = sum;
}
