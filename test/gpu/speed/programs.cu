// Whole algorithms, as textbooks give them.

KERNEL(matrixProduct, float, float, 16384) {
  __shared__ float left[16][16], right[16][16];
  const int x = threadIdx.x % 16, y = threadIdx.x / 16, width = n / 32768;
  const int row = blockIdx.x / 128 * 16 + y, column = blockIdx.x % 128 * 16 + x;
  float s = 0;
  for (int t = 0; t < width / 8; t += 16) {
    left[y][x] = a[row * width + t + x];
    right[y][x] = b[(t + y) * width + column];
    __syncthreads();
    for (int k = 0; k < 16; k++)
      s += left[y][k] * right[k][x];
    __syncthreads();
  }
  o[row * width + column] = s;
}

KERNEL(matrixProductInRegisters, float, float, 1024) {
  __shared__ float left[16][64], right[16][64];
  const int x = threadIdx.x % 16 * 4, y = threadIdx.x / 16 * 4, top = blockIdx.x / 32 * 64, side = blockIdx.x % 32 * 64;
  float s[4][4] = {};
  for (int t = 0; t < n / 131072; t += 16) {
    for (int j = threadIdx.x; j < 1024; j += 256) {
      left[j / 64][j % 64] = a[(t + j / 64) * 2048 + top + j % 64];
      right[j / 64][j % 64] = b[(t + j / 64) * 2048 + side + j % 64];
    }
    __syncthreads();
    for (int k = 0; k < 16; k++)
      for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
          s[i][j] += left[k][y + i] * right[k][x + j];
    __syncthreads();
  }
  for (int i = 0; i < 4; i++)
    for (int j = 0; j < 4; j++)
      o[(top + y + i) * 2048 + side + x + j] = s[i][j];
}

template <class Operation> __device__ float overWarp(float x, Operation operation) {
  for (int d = 16; d; d /= 2)
    x = operation(x, __shfl_xor_sync(~0u, x, d));
  return x;
}

KERNEL(softmax, float, float, 4096) {
  const int width = n / 65536, first = THREAD / 32 * width, lane = threadIdx.x % 32;
  float most = -1e30f, total = 0;
  for (int j = lane; j < width; j += 32)
    most = fmaxf(most, a[first + j]);
  most = overWarp(most, [](float x, float y) { return fmaxf(x, y); });
  for (int j = lane; j < width; j += 32)
    total += expf(a[first + j] - most);
  total = overWarp(total, [](float x, float y) { return x + y; });
  for (int j = lane; j < width; j += 32)
    o[first + j] = expf(a[first + j] - most) / total;
}

KERNEL(rmsNorm, float, float, 4096) {
  const int width = n / 65536, first = THREAD / 32 * width, lane = threadIdx.x % 32;
  float squares = 0;
  for (int j = lane; j < width; j += 32)
    squares += a[first + j] * a[first + j];
  const float scale = rsqrtf(overWarp(squares, [](float x, float y) { return x + y; }) / width + 1e-5f);
  for (int j = lane; j < width; j += 32)
    o[first + j] = a[first + j] * scale * b[j];
}

KERNEL(gelu, float, float, 262144) {
  const float x = a[THREAD];
  o[THREAD] = 0.5f * x * (1 + tanhf(0.7978846f * (x + 0.044715f * x * x * x)));
}

KERNEL(bodies, float4, float4, 1056) {
  __shared__ float4 others[256];
  const float4 self = a[THREAD];
  float3 pull = {0, 0, 0};
  for (int t = 0; t < n / 65536; t += 256) {
    others[threadIdx.x] = a[t + threadIdx.x];
    __syncthreads();
    for (int j = 0; j < blockDim.x; j++) {
      const float4 other = others[j];
      const float x = other.x - self.x, y = other.y - self.y, z = other.z - self.z;
      const float inverse = rsqrtf(x * x + y * y + z * z + 0.01f), weight = other.w * inverse * inverse * inverse;
      pull.x += x * weight, pull.y += y * weight, pull.z += z * weight;
    }
    __syncthreads();
  }
  o[THREAD] = make_float4(pull.x, pull.y, pull.z, 0);
}

KERNEL(optionPrices, float2, float2, 65536) {
  const float price = a[THREAD].x * 30, strike = a[THREAD].y * 30, years = b[THREAD].x, spread = 0.3f * sqrtf(years);
  const float upper = (logf(price / strike) + 0.065f * years) / spread, today = strike * expf(-0.02f * years);
  const float call = price * normcdff(upper) - today * normcdff(upper - spread);
  o[THREAD] = {call, call - price + today};
}

KERNEL(mandelbrot, float, int, 16384) {
  const float re = THREAD % 2048 / 800.f - 2, im = THREAD / 2048 / 800.f - 1.28f;
  float x = 0, y = 0;
  int steps = 0;
  for (; steps < n / 262144 && x * x + y * y < 4; steps++) {
    const float next = x * x - y * y + re;
    y = 2 * x * y + im;
    x = next;
  }
  o[THREAD] = steps;
}

KERNEL(blur, float, float, 65536) {
  const int width = n / 16384, x = THREAD % width, y = THREAD / width;
  float s = 0;
  for (int j = -2; j <= 2; j++)
    for (int i = -2; i <= 2; i++)
      s += a[min(max(y + j, 0), width - 1) * width + min(max(x + i, 0), width - 1)] * b[j * 5 + i + 12];
  o[THREAD] = s;
}

KERNEL(heat, double, double, 65536) {
  const int x = THREAD % 256, y = THREAD / 256 % 256, z = THREAD / 65536, i = THREAD;
  if (x > 0 && x < 255 && y > 0 && y < 255 && z > 0 && z < 255)
    o[i] = a[i] + 0.1 * (a[i - 1] + a[i + 1] + a[i - 256] + a[i + 256] + a[i - 65536] + a[i + 65536] - 6 * a[i]);
}

KERNEL(sparseProduct, unsigned, float, 4096) {
  float s = 0;
  for (int j = THREAD * 24, end = j + 8 + a[THREAD] % 16; j < end; j++)
    s += __uint_as_float(b[j]) * __uint_as_float(b[a[j] % 65536]);
  o[THREAD] = s;
}

KERNEL(bitonicSort, unsigned, unsigned, 16384) {
  __shared__ unsigned keys[256];
  const unsigned self = threadIdx.x;
  keys[self] = a[THREAD];
  __syncthreads();
  for (unsigned size = 2; size <= blockDim.x; size *= 2)
    for (unsigned d = size / 2; d > 0; d /= 2) {
      const unsigned other = self ^ d, mine = keys[self], theirs = keys[other];
      __syncthreads();
      keys[self] = ((self & size) == 0) == (self < other) ? min(mine, theirs) : max(mine, theirs);
      __syncthreads();
    }
  o[THREAD] = keys[self];
}

KERNEL(fourier, float2, float2, 16384) {
  __shared__ float2 points[512];
  for (int j = threadIdx.x; j < 512; j += 256)
    points[__brev(j) >> 23] = a[blockIdx.x * 512 + j];
  for (int span = 1; span < 512; span *= 2) {
    __syncthreads();
    const int k = threadIdx.x % span, at = (threadIdx.x - k) * 2 + k;
    float sine, cosine;
    sincospif(-(float)k / span, &sine, &cosine);
    const float2 p = points[at], q = points[at + span];
    const float x = q.x * cosine - q.y * sine, y = q.x * sine + q.y * cosine;
    points[at] = {p.x + x, p.y + y};
    points[at + span] = {p.x - x, p.y - y};
  }
  __syncthreads();
  for (int j = threadIdx.x; j < 512; j += 256)
    o[blockIdx.x * 512 + j] = points[j];
}

// Most rays miss, and need little of what is computed at the top.
KERNEL(spheres, float4, float, 8192) {
  const float4 ray = a[THREAD];
  float nearest = 1e9f, light = 0;
  for (int j = 0; j < n / 1048576; j++) {
    const float4 ball = b[j];
    const float x = ball.x * 9, y = ball.y * 9, z = ball.z * 9, shade = expf(-ball.w) / (x + y + z);
    const float along = (x * ray.x + y * ray.y + z * ray.z) * rsqrtf(ray.x * ray.x + ray.y * ray.y + ray.z * ray.z);
    if (x * x + y * y + z * z - along * along > 0.01f || along > nearest)
      continue;
    nearest = along;
    light += shade;
  }
  o[THREAD] = light;
}

KERNEL(finiteImpulse, float, float, 16384) {
  __shared__ float taps[48], window[256 + 48];
  for (int j = threadIdx.x; j < 256 + 48; j += 256) {
    window[j] = a[blockIdx.x * 256 + j];
    if (j < 48)
      taps[j] = b[j];
  }
  __syncthreads();
  float s = 0;
  for (int j = 0; j < 48; j++)
    if (THREAD + j < n)
      s += taps[j] * window[threadIdx.x + j];
  o[THREAD] = s;
}

KERNEL(binarySearch, float, int, 16384) {
  int low = 0, high = n / 1024;
  while (low < high) {
    const int middle = (low + high) / 2;
    if (b[middle] < a[THREAD])
      low = middle + 1;
    else
      high = middle;
  }
  o[THREAD] = low;
}
