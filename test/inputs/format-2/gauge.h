struct Gauge {
  __device__ int read() const { return 7; }
};
