def : Topic<"Common functions">;

def FloatElement : ElementOf<FloatVector>;

let attributes = [Const] in {
  def : Builtins<["degrees", "radians", "sign"], GenFloat, [GenFloat]>;
  def : Builtins<["max", "min", "step"], GenFloat, [GenFloat, GenFloat]>;
  def : Builtins<["clamp", "mix", "smoothstep"], GenFloat, [GenFloat, GenFloat, GenFloat]>;

  def : Builtins<["max", "min"], FloatVector, [FloatVector, FloatElement]>;
  def : Builtins<["clamp"], FloatVector, [FloatVector, FloatElement, FloatElement]>;
  def : Builtins<["mix"], FloatVector, [FloatVector, FloatVector, FloatElement]>;
  def : Builtins<["step"], FloatVector, [FloatElement, FloatVector]>;
  def : Builtins<["smoothstep"], FloatVector, [FloatElement, FloatElement, FloatVector]>;
}
