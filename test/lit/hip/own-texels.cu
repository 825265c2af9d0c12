// A kernel reads its own type from a texture or a surface by overloading the form that takes a pointer.
// RUN: %python %root/test/harness/vendors.py nvrtc %s
// RUN: %cudacfg -S %s -o - | FileCheck %s
struct Colour {
  float red, green, blue;
};
__device__ void tex2D(Colour *colour, cudaTextureObject_t image, float x, float y) {
  const float4 texel = tex2D<float4>(image, x, y);
  *colour = {texel.x, texel.y, texel.z};
}
__device__ void surf1Dread(Colour *colour, cudaSurfaceObject_t image, int x, cudaSurfaceBoundaryMode mode) {
  colour->red = colour->green = colour->blue = surf1Dread<float>(image, x, mode);
}
template <class T> struct Split {
  int2 halves;
};
template <class T> __device__ void tex1Dfetch(Split<T> *split, cudaTextureObject_t image, int x) {
  split->halves = tex1Dfetch<int2>(image, x);
}

// CHECK: tex.2d.v4.f32.f32
// CHECK: suld.b.1d.b32.trap
// CHECK: tex.1d.v4.s32.s32
extern "C" __global__ void k(Colour *out, Split<double> *wide, cudaTextureObject_t image) {
  out[0] = tex2D<Colour>(image, 1, 2);
  out[1] = surf1Dread<Colour>(image, 4);
  *wide = tex1Dfetch<Split<double>>(image, 3);
}
