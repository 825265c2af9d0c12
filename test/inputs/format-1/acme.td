// acme.td
def cl_acme_blend : Extension<"Acme's blending unit">;

let when = cl_acme_blend in {
  def CLK_ACME_OPAQUE : Constant<"1.0f">;
  let attributes = [Const] in {
    def : Builtins<["acme_blend", "acme_{darken,lighten}"], GenFloat, [GenFloat, GenFloat, Float]>;
    def : Builtins<["acme_luma"], Float, [Vector<Float, 3>]>;
  }
}
