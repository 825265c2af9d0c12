include "devhdr/defs/attributes.td"
include "devhdr/defs/opencl/types.td"

// OpenCL C 3.0, section 6.15.4.
def : Topic<"Common functions">;

def FloatElement : ElementOf<FloatVector>;

let attributes = [Const] in {
  def : Standard<["degrees", "radians", "sign"], GenFloat, [GenFloat]>;
  def : Standard<["max", "min", "step"], GenFloat, [GenFloat, GenFloat]>;
  def : Standard<["clamp", "mix", "smoothstep"], GenFloat, [GenFloat, GenFloat, GenFloat]>;

  def : Standard<["max", "min"], FloatVector, [FloatVector, FloatElement]>;
  def : Standard<["clamp"], FloatVector, [FloatVector, FloatElement, FloatElement]>;
  def : Standard<["mix"], FloatVector, [FloatVector, FloatVector, FloatElement]>;
  def : Standard<["step"], FloatVector, [FloatElement, FloatVector]>;
  def : Standard<["smoothstep"], FloatVector, [FloatElement, FloatElement, FloatVector]>;
}
