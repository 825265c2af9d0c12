// Every Clang knows each option of cuda.cfg and hip.cfg.
// CLANG: 19 20 21 22 23
// RUN: %cudacfg -Werror -S %s -o - | grep '.entry k'
// RUN: %hipcfg -Werror -S %s -o - | grep '.amdhsa_kernel k'
extern "C" __global__ void k(int *out) { out[threadIdx.x] = 1; }
