extern "C" __global__ void k(unsigned *p) {
  const unsigned x = p[threadIdx.x];
  p[threadIdx.x] = __popc(x) + __clz(x) + __ffs(x) + __brev(x) +
                   __byte_perm(x, p[0], 0x5140) + __bitextract_u32(x, 3, 7);
}
