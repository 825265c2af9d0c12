kernel void normalise(global float4 *points, global int *clipped) {
  const size_t i = get_global_id(0);
  const float4 point = points[i];
  if (fmax(fabs(point.x), fabs(point.y)) > M_PI_F)
    atomic_inc(clipped);
  points[i] = clamp(point * M_1_PI_F, -1.0f, 1.0f);
}
