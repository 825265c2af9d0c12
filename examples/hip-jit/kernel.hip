// Written for hipRTC, which gives it all of this without an #include.
extern "C" __global__ void sumOfSquares(float *total, const __half2 *pairs,
                                        size_t count) {
  float sum = 0;
  for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < count;
       i += gridDim.x * blockDim.x) {
    const float2 pair = __half22float2(pairs[i]);
    const float2 squares = pair * pair;
    sum += squares.x + squares.y;
  }
  for (int distance = warpSize / 2; distance > 0; distance /= 2)
    sum += __shfl_down(sum, distance);
  if (threadIdx.x % warpSize == 0)
    atomicAdd(total, sum);
}
