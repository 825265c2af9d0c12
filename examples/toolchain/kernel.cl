// Clang's own header refuses this, so it shows whose header was read.
constant float missing = NAN;

#ifdef __opencl_c_work_group_collective_functions
#error "the override was lost"
#endif

kernel void clear(global float *values) { values[get_global_id(0)] = missing; }
