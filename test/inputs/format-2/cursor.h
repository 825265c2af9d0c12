struct Cursor {
  Cell at;
  __device__ bool isHome() const { return at == Cell{0, 0}; }
};
