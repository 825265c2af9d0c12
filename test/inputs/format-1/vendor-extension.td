def cl_acme_blend : Extension<"Acme's blending unit">;

let when = cl_acme_blend, attributes = [Const] in {
  def : Builtins<["acme_blend"], GenFloat, [GenFloat, GenFloat, Float]>;
  def : Builtins<["acme_luma"], Float, [Vector<Float, 3>]>;
}

def acme_one : Profile<"The Acme One"> {
  let base = minimal;
  let features = [cl_acme_blend, cl_khr_fp16];
}
