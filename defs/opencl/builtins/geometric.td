def : Topic<"Geometric functions">;

def Point : Generic<Floats, [1, 2, 3, 4]>;
def FloatPoint : Generic<[Float], [1, 2, 3, 4]>;
def SpatialPoint : Generic<Floats, [3, 4]>;

let attributes = [Const] in {
  def : Builtins<["cross"], SpatialPoint, [SpatialPoint, SpatialPoint]>;
  def : Builtins<["dot", "distance"], ElementOf<Point>, [Point, Point]>;
  def : Builtins<["length"], ElementOf<Point>, [Point]>;
  def : Builtins<["normalize"], Point, [Point]>;
  def : Builtins<["fast_distance"], Float, [FloatPoint, FloatPoint]>;
  def : Builtins<["fast_length"], Float, [FloatPoint]>;
  def : Builtins<["fast_normalize"], FloatPoint, [FloatPoint]>;
}
