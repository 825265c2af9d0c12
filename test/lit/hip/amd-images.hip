// What textures.py cannot compare with hipRTC: the calls that hipRTC gets wrong, and texture references.
// RUN: %hip --no-offload-arch=gfx90a --offload-arch=gfx1100 -O2 -S -emit-llvm %s -o - | FileCheck %s
// RUN: not %hip -DCUBE -fsyntax-only %s 2>errors
// RUN: grep -q "texCubemapGrad has no lowering" errors
// RUN: grep -q "tex2DLayeredLod has no lowering" errors
// RUN: grep -q "tex2Dgather has no lowering" errors
// RUN: not grep -q "tex2D has no lowering" errors
// RUN: not %hip --no-offload-arch=gfx90a --offload-arch=gfx942 -fsyntax-only %s 2>errors
// RUN: grep -q "tex2D has no lowering" errors

// CHECK: @picture = {{.*}}externally_initialized
texture<uchar4, hipTextureType2D, hipReadModeNormalizedFloat> picture;
texture<short> line;
// As the runtime's textureReference.
static_assert(sizeof line == 88 && __builtin_offsetof(decltype(line), textureObject) == 72, "");

// CHECK-LABEL: @sample(
extern "C" __global__ void sample(float4 *out, hipTextureObject_t object) {
  // CHECK: @__ockl_image_sample_lod_2Da({{.*}}<float 1.0{{.*}}, float 2.0{{.*}}, float 3.0{{.*}}>, float {{.*}}4.0
  out[0] = tex2DLayeredLod<float4>(object, 1, 2, 3, 4);
  // CHECK: @__ockl_image_gather4r_2D(
  out[1] = tex2Dgather<float4>(object, 1, 2);
  // CHECK: @__ockl_image_gather4a_2D(
  out[2] = tex2Dgather<float4>(object, 1, 2, 3);
  // CHECK: @__ockl_image_sample_2D({{.*}}<float 5.0{{.*}}, float 6.0
  out[3] = tex2D(picture, 5, 6);
  // CHECK: @__ockl_image_load_1Db({{.*}}, i32 {{.*}}7)
  out[4].x = tex1Dfetch(line, 7);
  static_assert(__is_same(decltype(tex1Dfetch(line, 7)), short), "");
  static_assert(__is_same(decltype(tex2Dgather(picture, 0, 0)), float4), "");
#ifdef CUBE
  out[5] = texCubemapGrad<float4>(object, 1, 2, 3, out[0], out[1]);
#endif
}

// x counts bytes. The library's functions that tell the element's size stand in for an image of float2.
extern "C" __device__ int __ockl_image_channel_data_type_1D(unsigned __attribute__((address_space(4))) *) { return 15; }
extern "C" __device__ int __ockl_image_channel_order_1D(unsigned __attribute__((address_space(4))) *) { return 3; }

// CHECK-LABEL: @copy(
extern "C" __global__ void copy(float *out, hipSurfaceObject_t object) {
  // CHECK: @__ockl_image_load_2Da({{.*}}<i32 5, i32 2, i32 3, i32 0>)
  surf2DLayeredread(out, object, 40, 2, 3);
  // CHECK: @__ockl_image_store_2D({{.*}}<i32 6, i32 2>, {{.*}}<float 7.0{{.*}}, float 8.0{{.*}}, float 0.0{{.*}}, float 0.0
  surf2Dwrite(float2(7, 8), object, 48, 2);
}
