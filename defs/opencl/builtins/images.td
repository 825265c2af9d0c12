include "devhdr/defs/attributes.td"
include "devhdr/defs/opencl/image-types.td"

defvar Sampled = [Image1D, Image1DArray, Image2D, Image2DArray, Image3D, Depth2D, Depth2DArray];
defvar Multisampled = [Msaa2D, Msaa2DArray, MsaaDepth2D, MsaaDepth2DArray];

// The functions that read and write one type of texel. A depth image has one float channel.
class Texel<string reader, string writer, Type value> {
  string read = reader;
  string write = writer;
  Type type = value;
}
class Texels<Image image, list<Texel> more = []> {
  list<Texel> all = !if(image.isDepth, [Texel<"read_imagef", "write_imagef", Float>],
                        [Texel<"read_imagef", "write_imagef", Float4>, Texel<"read_imagei", "write_imagei", Int4>,
                         Texel<"read_imageui", "write_imageui", UInt4>]#more);
}
defvar AndHalf = [Texel<"read_imageh", "write_imageh", Vector<Half, 4>>];

defvar ReadWriteMipmapsInTable = ClangFrom<23>;

class IntCoord<Image image> : Vector<Int, image.coordinates>;
class FloatCoord<Image image> : Vector<Float, image.coordinates>;

// OpenCL C 3.0, sections 6.15.15.2 and 6.15.15.3.
def : Topic<"Image read functions">;

let attributes = [Pure] in {
  foreach image = Sampled in {
    foreach texel = Texels<image, AndHalf>.all in
      def : Standard<[texel.read], texel.type,
                     [image.readOnly, Sampler, Generic<[Int, Float], [image.coordinates]>]>;

    defvar gradient = Vector<Float, image.gradients>;
    foreach texel = Texels<image>.all in
      foreach level = [[Float], [gradient, gradient]] in let when = cl_khr_mipmap_image in {
        defvar at = !listconcat([Sampler, FloatCoord<image>], level);
        def : Standard<[texel.read], texel.type, !listconcat([image.readOnly], at)>;
        let inTableIf = ReadWriteMipmapsInTable in
          def : Standard<[texel.read], texel.type, !listconcat([image.readWrite], at)>;
      }
  }

  foreach image = Sampled#[Image1DBuffer] in
    foreach texel = Texels<image, AndHalf>.all in let when = CL1_2 in
      def : Standard<[texel.read], texel.type, [Readable<image>, IntCoord<image>]>;

  foreach image = Multisampled in
    foreach texel = Texels<image>.all in
      def : Standard<[texel.read], texel.type, [Readable<image>, IntCoord<image>, Int]>;
}

// OpenCL C 3.0, section 6.15.15.4.
def : Topic<"Image write functions">;

foreach image = Sampled#[Image1DBuffer] in
  foreach texel = Texels<image, AndHalf>.all in let when = image.writableIf in
    def : Standard<[texel.write], Void, [Writable<image>, IntCoord<image>, texel.type]>;

foreach image = Sampled in
  foreach texel = Texels<image>.all in let when = And<[cl_khr_mipmap_image_writes, image.writableIf]> in {
    def : Standard<[texel.write], Void, [image.writeOnly, IntCoord<image>, Int, texel.type]>;
    let inTableIf = ReadWriteMipmapsInTable in
      def : Standard<[texel.write], Void, [image.readWrite, IntCoord<image>, Int, texel.type]>;
  }

// OpenCL C 3.0, section 6.15.15.5.
def : Topic<"Image query functions">;

defvar Planar = [Image2D, Image2DArray, Depth2D, Depth2DArray]#Multisampled;

let attributes = [Const] in {
  def : Standard<["get_image_width", "get_image_channel_data_type", "get_image_channel_order"],
                 Int, [AnyAccess<Sampled#[Image1DBuffer]#Multisampled>]>;
  def : Standard<["get_image_height"], Int, [AnyAccess<Planar#[Image3D]>]>;
  def : Standard<["get_image_depth"], Int, [AnyAccess<[Image3D]>]>;
  def : Standard<["get_image_dim"], Int2, [AnyAccess<Planar>]>;
  def : Standard<["get_image_dim"], Int4, [AnyAccess<[Image3D]>]>;
  def : Standard<["get_image_array_size"], Size,
                 [AnyAccess<[Image1DArray, Image2DArray, Depth2DArray, Msaa2DArray, MsaaDepth2DArray]>]>;
  def : Standard<["get_image_num_samples"], Int, [AnyAccess<Multisampled>]>;
}
def : Standard<["get_image_num_mip_levels"], Int, [AnyAccess<Sampled>]> { let when = cl_khr_mipmap_image; }
