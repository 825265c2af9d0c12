include "devhdr/defs/attributes.td"
include "devhdr/defs/opencl/image-types.td"

defvar Sampled = [Image1D, Image1DArray, Image2D, Image2DArray, Image3D, Depth2D, Depth2DArray];
defvar Multisampled = [Msaa2D, Msaa2DArray, MsaaDepth2D, MsaaDepth2DArray];

// What read_image<letter> returns. A depth image has one float channel.
class Texel<string tag, Type value> {
  string letter = tag;
  Type type = value;
}
class Texels<Image image, list<Texel> more = []> {
  list<Texel> all = !if(image.isDepth, [Texel<"f", Float>],
                        [Texel<"f", Float4>, Texel<"i", Int4>, Texel<"ui", Vector<UInt, 4>>]#more);
}
defvar AndHalf = [Texel<"h", Vector<Half, 4>>];

class IntCoord<Image image> : Vector<Int, image.coordinates>;
class FloatCoord<Image image> : Vector<Float, image.coordinates>;

def : Topic<"Image read functions">;

let attributes = [Pure] in {
  foreach image = Sampled in {
    foreach texel = Texels<image, AndHalf>.all in
      def : Standard<["read_image"#texel.letter], texel.type,
                     [image.readOnly, Sampler, Generic<[Int, Float], [image.coordinates]>]>;

    defvar sampled = [Readable<image>, Sampler, FloatCoord<image>];
    defvar gradient = Vector<Float, image.gradients>;
    foreach texel = Texels<image>.all in let when = cl_khr_mipmap_image in {
      def : Standard<["read_image"#texel.letter], texel.type, sampled#[Float]>;
      def : Standard<["read_image"#texel.letter], texel.type, sampled#[gradient, gradient]>;
    }
  }

  foreach image = Sampled#[Image1DBuffer] in
    foreach texel = Texels<image, AndHalf>.all in let when = CL1_2 in
      def : Standard<["read_image"#texel.letter], texel.type, [Readable<image>, IntCoord<image>]>;

  foreach image = Multisampled in
    foreach texel = Texels<image>.all in
      def : Standard<["read_image"#texel.letter], texel.type, [Readable<image>, IntCoord<image>, Int]>;
}

def : Topic<"Image write functions">;

foreach image = Sampled#[Image1DBuffer] in
  foreach texel = Texels<image, AndHalf>.all in let when = image.writableIf in
    def : Standard<["write_image"#texel.letter], Void, [Writable<image>, IntCoord<image>, texel.type]>;

foreach image = Sampled in
  foreach texel = Texels<image>.all in let when = And<[cl_khr_mipmap_image_writes, image.writableIf]> in
    def : Standard<["write_image"#texel.letter], Void, [Writable<image>, IntCoord<image>, Int, texel.type]>;

def : Topic<"Image query functions">;

defvar Planar = [Image2D, Image2DArray, Depth2D, Depth2DArray]#Multisampled;

let attributes = [Const] in {
  def : Standard<["get_image_{width,channel_data_type,channel_order}"], Int,
                 [AnyAccess<Sampled#[Image1DBuffer]#Multisampled>]>;
  def : Standard<["get_image_height"], Int, [AnyAccess<Planar#[Image3D]>]>;
  def : Standard<["get_image_depth"], Int, [AnyAccess<[Image3D]>]>;
  def : Standard<["get_image_dim"], Int2, [AnyAccess<Planar>]>;
  def : Standard<["get_image_dim"], Int4, [AnyAccess<[Image3D]>]>;
  def : Standard<["get_image_array_size"], Size,
                 [AnyAccess<[Image1DArray, Image2DArray, Depth2DArray, Msaa2DArray, MsaaDepth2DArray]>]>;
  def : Standard<["get_image_num_samples"], Int, [AnyAccess<Multisampled>]>;
}
def : Standard<["get_image_num_mip_levels"], Int, [AnyAccess<Sampled>]> { let when = cl_khr_mipmap_image; }
