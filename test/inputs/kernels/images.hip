// Textures and surfaces. The CPU model of AMDGPU has none.
#ifdef OURS
#include <devhdr_hip.h>

#include <cuda_runtime.h>
#endif

#ifdef __CUDA_ARCH__
enum { Line, Plane, Volume, Lines, Planes, Cube, Cubes, Shapes };

// test/gpu/cuda_driver.py makes them, 8 elements to a side.
struct Images {
  cudaTextureObject_t textures[Shapes];
  cudaSurfaceObject_t surfaces[Shapes];
  cudaTextureObject_t linear;
  float4 *memory;
};

#define EACH_ELEMENT                                                           \
  const int x = THREAD % 8, y = THREAD / 8 % 8, z = THREAD / 64;               \
  const int at = x * sizeof(float4);                                           \
  const cudaSurfaceObject_t *s = images.surfaces

KERNEL imageWrites(int *unused, Images images) {
  EACH_ELEMENT;
  const float4 value = make_float4(x, y * y, z + 0.5f, THREAD);
  if (THREAD < 8) {
    images.memory[x] = value;
    surf1Dwrite(value, s[Line], at);
  }
  if (z == 0) {
    surf2Dwrite(value, s[Plane], at, y);
    surf1DLayeredwrite(value, s[Lines], at, y);
  }
  if (z < 8) {
    surf3Dwrite(value, s[Volume], at, y, z);
    surf2DLayeredwrite(value, s[Planes], at, y, z);
  }
  if (z < 6)
    surfCubemapwrite(value, s[Cube], at, y, z);
  if (z < 12)
    surfCubemapLayeredwrite(value, s[Cubes], at, y, z);
}

KERNEL imageReads(float4 *out, Images images) {
  EACH_ELEMENT;
  float4 pointed;
  surf2Dread(&pointed, s[Plane], at, y);
  STORE(pointed, surf1Dread<float4>(s[Line], at),
        surf2Dread<float4>(s[Plane], at, z, cudaBoundaryModeClamp),
        surf2Dread<float4>(s[Plane], at, z, cudaBoundaryModeZero),
        surf3Dread<float4>(s[Volume], at, y, z % 8),
        surf1DLayeredread<float4>(s[Lines], at, y),
        surf2DLayeredread<float4>(s[Planes], at, y, z % 8),
        surfCubemapread<float4>(s[Cube], at, y, z % 6),
        surfCubemapLayeredread<float4>(s[Cubes], at, y, z % 12));
}

KERNEL imageSamples(float4 *out, Images images) {
  const cudaTextureObject_t *t = images.textures;
  const int n = THREAD % 8;
  const float x = THREAD % 11 * 0.75f, y = THREAD % 13 * 0.625f - 1,
              z = THREAD % 7 * 1.25f - 2;
  const float2 slope = make_float2(0.5f, 0.25f);
  float4 pointed;
  tex2D(&pointed, t[Plane], x, y);
  const float2 two = tex2D<float2>(t[Plane], x, y);
  STORE(pointed, make_float4(two.x, two.y, tex1D<float>(t[Line], x), 0),
        tex1Dfetch<float4>(images.linear, n), tex1D<float4>(t[Line], x),
        tex3D<float4>(t[Volume], x, y, z), tex1DLayered<float4>(t[Lines], x, n),
        tex2DLayered<float4>(t[Planes], x, y, n),
        texCubemap<float4>(t[Cube], x, y, z),
        texCubemapLayered<float4>(t[Cubes], x, y, z, n % 2),
        tex2Dgather<float4>(t[Plane], x, y),
        tex2Dgather<float4>(t[Plane], x, y, 3), tex1DLod<float4>(t[Line], x, 0),
        tex2DLod<float4>(t[Plane], x, y, 0),
        tex3DLod<float4>(t[Volume], x, y, z, 0),
        tex2DLayeredLod<float4>(t[Planes], x, y, n, 0),
        tex1DGrad<float4>(t[Line], x, 1, 1),
        tex2DGrad<float4>(t[Plane], x, y, slope, slope));
}
#endif
