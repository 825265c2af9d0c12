include "devhdr/defs/amdgpu/ockl.td"

// The image functions of ROCm's kernel library. A shape's name ends in "a" for
// an array, "b" for a buffer and "d" for depth; "CM" is a cube map.
def : Topic<"Images">;

// An image or a sampler.
def Descriptor : Pointer<UInt, [ConstantSpace]>;

// `face` is the extra argument that loads and stores of a cube map take.
multiclass OcklTexels<string half, Type texel, string shape, int coordinates,
                      int gradients, list<Type> face> {
  defvar at = [Descriptor, Vector<Int, coordinates>]#face;
  defvar sampled = [Descriptor, Descriptor, Vector<Float, !if(!empty(face), coordinates, 4)>];

  def : Ockl<"image_store"#half#"_"#shape, Void, at#[texel]>;
  let attributes = [Pure] in
    def : Ockl<"image_load"#half#"_"#shape, texel, at>;
  if !ne(shape, "1Db") then {
    def : Ockl<"image_store"#half#"_lod_"#shape, Void, at#[Int, texel]>;
    let attributes = [Pure] in {
      def : Ockl<"image_load"#half#"_lod_"#shape, texel, at#[Int]>;
      def : Ockl<"image_sample"#half#"_"#shape, texel, sampled>;
      def : Ockl<"image_sample"#half#"_lod_"#shape, texel, sampled#[Float]>;
      if !ne(gradients, 0) then
        def : Ockl<"image_sample"#half#"_grad_"#shape, texel, sampled#!listsplat(Vector<Float, gradients>, 2)>;
    }
  }
}

multiclass OcklColour<string shape, int coordinates, int gradients = 0, list<Type> face = []> {
  defm : OcklTexels<"", Float4, shape, coordinates, gradients, face>;
  defm : OcklTexels<"h", Vector<Half, 4>, shape, coordinates, gradients, face>;
}

defm : OcklColour<"1D", 1, 1>;
defm : OcklColour<"1Da", 2, 1>;
defm : OcklColour<"1Db", 1>;
defm : OcklColour<"2D", 2, 2>;
defm : OcklColour<"2Da", 4, 2>;
defm : OcklColour<"3D", 4, 4>;
defm : OcklColour<"CM", 2, 0, [Int]>;
defm : OcklColour<"CMa", 4, 0, [Int]>;
defm : OcklTexels<"", Float, "2Dd", 2, 2, []>;
defm : OcklTexels<"", Float, "2Dad", 4, 2, []>;

let attributes = [Pure] in {
  def : Ockl<"image_gather4{r,g,b,a}_2D", Float4, [Descriptor, Descriptor, Float2]>;
  def : Ockl<"image_{width,channel_{data_type,order}}_{1D{,a,b},2D{,a,ad,d},3D,CM{,a}}", Int, [Descriptor]>;
  def : Ockl<"image_num_mip_levels_{1D{,a},2D{,a,ad,d},3D,CM{,a}}", Int, [Descriptor]>;
  def : Ockl<"image_height_{2D{,a,ad,d},3D,CM{,a}}", Int, [Descriptor]>;
  def : Ockl<"image_{depth_3D,array_size_{1Da,2Da{,d},CMa}}", Int, [Descriptor]>;
}
