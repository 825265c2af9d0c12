include "devhdr/defs/attributes.td"
include "devhdr/defs/opencl/types.td"

// OpenCL C 3.0, section 6.15.5.
def : Topic<"Geometric functions">;

def Point : Generic<Floats, [1, 2, 3, 4]>;
def FloatPoint : Generic<[Float], [1, 2, 3, 4]>;
def SpatialPoint : Generic<Floats, [3, 4]>;

let attributes = [Const] in {
  def : Standard<["cross"], SpatialPoint, [SpatialPoint, SpatialPoint]>;
  def : Standard<["dot", "distance"], ElementOf<Point>, [Point, Point]>;
  def : Standard<["length"], ElementOf<Point>, [Point]>;
  def : Standard<["normalize"], Point, [Point]>;
  def : Standard<["fast_distance"], Float, [FloatPoint, FloatPoint]>;
  def : Standard<["fast_length"], Float, [FloatPoint]>;
  def : Standard<["fast_normalize"], FloatPoint, [FloatPoint]>;
}
