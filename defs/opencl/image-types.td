// The image types, and what their shapes mean for a built-in's signature.

include "devhdr/defs/opencl/types.td"

def Sampler : Opaque<"sampler_t", HasImages>;

// Clang's own header has depth images in 3.0 even on the GPU targets that do
// not claim the extension, so there only an override removes them.
def HasDepthImages
    : Or<[cl_khr_depth_images,
          And<[CL3_0, Or<[IsAMDGPU, IsNVPTX]>,
               Not<Overridden<cl_khr_depth_images>>]>]>;

// The tables of Clang 16 to 22 ask for the macro even where it is core.
def DepthIsInTable : Or<[Claimed<cl_khr_depth_images>, Not<cl_khr_depth_images>,
                         ClangBefore<16>, ClangFrom<23>]>;

class ImageType<string access, string shape, list<Condition> conditions, Condition inTable = Always>
    : Opaque<access#" image"#shape#"_t", And<[HasImages]#conditions>> {
  let inTableIf = !if(!eq(!find(shape, "depth"), -1), inTable, DepthIsInTable);
}

// An array's index follows the coordinates, and three are padded to four.
class Image<string shape, int coordinateCount, int gradientCount,
            list<Condition> conditions = []> {
  bit isDepth = !ne(!find(shape, "depth"), -1);
  int coordinates = coordinateCount;
  int gradients = gradientCount;
  Condition writableIf = !if(!eq(shape, "3d"), cl_khr_3d_image_writes, Always);

  Scalar readOnly = ImageType<"__read_only", shape, conditions>;
  Scalar writeOnly = ImageType<"__write_only", shape, conditions#[writableIf]>;
  // The table has none of its overloads where it cannot be written.
  Scalar readWrite = ImageType<"__read_write", shape,
                               conditions#[__opencl_c_read_write_images], writableIf>;
}

def Image1D : Image<"1d", 1, 1>;
def Image1DBuffer : Image<"1d_buffer", 1, 1>;
def Image1DArray : Image<"1d_array", 2, 1>;
def Image2D : Image<"2d", 2, 2>;
def Image2DArray : Image<"2d_array", 4, 2>;
def Image3D : Image<"3d", 4, 4>;
def Depth2D : Image<"2d_depth", 2, 2, [HasDepthImages]>;
def Depth2DArray : Image<"2d_array_depth", 4, 2, [HasDepthImages]>;
def Msaa2D : Image<"2d_msaa", 2, 2, [cl_khr_gl_msaa_sharing]>;
def Msaa2DArray : Image<"2d_array_msaa", 4, 2, [cl_khr_gl_msaa_sharing]>;
def MsaaDepth2D : Image<"2d_msaa_depth", 2, 2, [cl_khr_gl_msaa_sharing]>;
def MsaaDepth2DArray
    : Image<"2d_array_msaa_depth", 4, 2, [cl_khr_gl_msaa_sharing]>;

class Readable<Image image> : Generic<[image.readOnly, image.readWrite]>;
class Writable<Image image> : Generic<[image.writeOnly, image.readWrite]>;
class AnyAccess<list<Image> images>
    : Generic<!listflatten(!foreach(
          image, images, [image.readOnly, image.writeOnly, image.readWrite]))>;
