include "devhdr/defs/help/chapters.td"

let chapter = InCudaGuide<"Atomics", "Atomic Functions"> in {
  defvar scopes = "{,_block,_system}";
  defvar relaxed = [{ It orders no other access, and is atomic within the device, or with a suffix within the block or
    the whole system.}];
  def : Help<"atomicAdd"#scopes, "address, val", [{Atomically adds `val` to `*address` and returns the old value; a pair
    or a vector is atomic only element by element.}]#relaxed>;
  def : Help<"atomicSub"#scopes, "address, val",
    "Atomically subtracts `val` from `*address` and returns the old value."#relaxed>;
  def : Help<"atomic{Min,Max}"#scopes, "address, val",
    "Atomically stores the lesser or the greater of `*address` and `val`, and returns the old value."#relaxed>;
  def : Help<"atomic{And,Or,Xor}"#scopes, "address, val",
    "Atomically combines the bits of `*address` with `val`, and returns the old value."#relaxed>;
  def : Help<"atomicExch"#scopes, "address, val",
    "Stores `val` and returns the old value, in one atomic step."#relaxed>;
  def : Help<"atomicCAS"#scopes, "address, compare, val",
    "Atomically stores `val` if `*address` equals `compare`, and returns the old value either way."#relaxed>;
  def : Help<"atomicInc"#scopes, "address, val", [{Atomically adds 1, but wraps to 0 if the old value, which it returns,
    is `val` or more: `val` is a limit, not a step.}]#relaxed>;
  def : Help<"atomicDec"#scopes, "address, val", [{Atomically subtracts 1, but wraps to `val` if the old value, which it
    returns, is 0 or above `val`: that is a limit, not a step.}]#relaxed>;

  defvar ordered = " `order` and `scope` are constants such as `__NV_ATOMIC_ACQUIRE` and `__NV_THREAD_SCOPE_DEVICE`.";
  def : Help<"__nv_atomic_{fetch_,}{add,sub,and,or,xor,min,max}", "ptr, val, order, scope", [{Atomically combines `*ptr`
    with `val` by the operation in the name; the `fetch` forms return the old value.}]#ordered>;
  def : Help<"__nv_atomic_load_n", "ptr, order, scope", "Reads `*ptr` atomically; the order cannot release."#ordered>;
  def : Help<"__nv_atomic_load", "ptr, ret, order, scope",
    "Reads `*ptr` atomically into `*ret`; the order cannot release."#ordered>;
  def : Help<"__nv_atomic_store{,_n}", "ptr, val, order, scope",
    "Atomically stores `*val`, or for `_n` `val` itself; the order cannot acquire or consume."#ordered>;
  def : Help<"__nv_atomic_exchange_n", "ptr, val, order, scope",
    "Stores `val` and returns the old value, atomically."#ordered>;
  def : Help<"__nv_atomic_exchange", "ptr, val, ret, order, scope",
    "Stores `*val` and puts the old value in `*ret`, atomically."#ordered>;
  def : Help<"__nv_atomic_compare_exchange{,_n}", "ptr, expected, desired, weak, success_order, failure_order, scope",
    [{If `*ptr` equals `*expected`, atomically stores the desired value and returns true; if not, copies `*ptr` to
    `*expected` and returns false. Only `_n` takes that value directly, and `weak` is ignored.}]>;
  def : Help<"__nv_atomic_thread_fence", "order, scope",
    "A fence for this thread's accesses; it waits for no other thread."#ordered>;
}

let chapter = InHipManual<"Safe and unsafe atomics", "HIP C++ language extensions"> in {
  def : Help<"unsafeAtomic{Add,Min,Max}", "addr, value", [{An atomic floating-point sum, minimum or maximum that returns
    the old value, by the hardware's instruction where there is one. On AMD's processors that may silently do nothing on
    fine-grained memory, such as the host's.}]>;
  def : Help<"safeAtomic{Add,Min,Max}", "addr, value", [{An atomic floating-point sum, minimum or maximum that returns
    the old value. It is right on every kind of memory, whatever the compiler's options.}]>;
  def : Help<"atomicAddNoRet", "address, val", [{Atomically adds a float and returns nothing. AMD has deprecated it for
    `atomicAdd`.}]>;
}

let chapter = InCudaGuide<"Loads and stores with a cache hint", "C++ Language Extensions"> in {
  def : Help<"__ldg", "address", [{Reads global memory through the read-only cache. Nothing may write that memory while
    the kernel runs.}]>;
  def : Help<"__ld{ca,cg,cs,lu,cv}", "address", [{Reads global memory with a hint for NVIDIA's caches: keep it at all
    levels (`ca`) or only in L2 (`cg`), expect one use (`cs`) or no more (`lu`), or fetch it anew (`cv`).}]>;
  def : Help<"__nv_associate_access_property", "ptr, property", [{Returns `ptr`. NVRTC attaches a hint for the L2 cache
    to it, which Clang cannot do.}]>;
  def : Help<"__st{wb,cg,cs,wt}", "address, value", [{Writes global memory with a hint for NVIDIA's caches: write back
    (`wb`), keep it only in L2 (`cg`), expect no reuse (`cs`), or write through to system memory (`wt`).}]>;
}

let chapter = InCudaGuide<"Address spaces", "C++ Language Extensions"> in {
  def : Help<"__is{Global,Shared,Constant,Local,GridConstant}", "ptr", [{Non-zero if `ptr` points into the memory in the
    name. Local memory is a thread's own stack, not what OpenCL calls local.}]>;
  def : Help<"__cvta_generic_to_*", "ptr", [{The address of `ptr` within the memory in the name, as an integer for
    inline assembly. It must point into that memory.}]>;
  def : Help<"__cvta_*_to_generic", "rawbits", "The ordinary pointer for an address within the memory in the name.">;
  def : Help<"__nvvm_get_smem_pointer", "ptr",
    "The 32-bit address of `ptr` within shared memory, for inline assembly.">;
}

let chapter = InCudaGuide<"The heap", "Dynamic Global Memory Allocation and Operations"> in {
  def : Help<"malloc", "size", [{Allocates `size` bytes of the device's heap for the calling thread, or returns null.
    They last beyond the kernel, until device code frees them.}]>;
  def : Help<"__nv_aligned_device_malloc", "size, align", [{As `malloc`, at an address that is a multiple of `align`,
    which must be a power of two. `free` releases it.}]>;
  def : Help<"free", "ptr", [{Frees what `malloc` gave to any thread on the device. It cannot free what the host
    allocated.}]>;
  def : Help<"memcpy", "dest, src, size", [{Copies `size` bytes, all in the calling thread, and returns `dest`. They
    must not overlap.}]>;
  def : Help<"memset", "ptr, value, size", [{Sets `size` bytes to the lowest byte of `value`, all in the calling thread,
    and returns `ptr`.}]>;
}

// A form returns the texel or stores it, and may also say whether a sparse texture has it.
class FetchHelp<string name, string at, code description, string after = "">
    : Help<name, "* ptr, texObj, "#at#", * isResident"#after#"; * ptr, texObj, "#at#after#"; "#
                 "texObj, "#at#", * isResident"#after#"; texObj, "#at#after, description>;

let chapter = InCudaGuide<"Textures", "Texture Functions"> in {
  defvar sampled = [{ The texture sets the filter, what lies beyond the edge, and whether coordinates run from 0 to 1;
    if not, the centre of texel i is at i + 0.5.}];
  defvar level = " The mipmap's `level` may lie between two.";
  defvar slopes = [{ The mipmap's level follows from `dPdx` and `dPdy`, the coordinates' change from one pixel to the
    next.}];
  def : FetchHelp<"tex1Dfetch", "x", "Reads element `x` of a texture over linear memory, without filtering.">;
  def : FetchHelp<"tex1D", "x", "Samples a 1D texture."#sampled>;
  def : FetchHelp<"tex2D", "x, y", "Samples a 2D texture."#sampled>;
  def : FetchHelp<"tex3D", "x, y, z", "Samples a 3D texture."#sampled>;
  def : FetchHelp<"tex1DLayered", "x, layer",
    "Samples one layer of an array of 1D textures; layers are never blended."#sampled>;
  def : FetchHelp<"tex2DLayered", "x, y, layer",
    "Samples one layer of an array of 2D textures; layers are never blended."#sampled>;
  def : FetchHelp<"texCubemap{,Layered}", "x, y, z, layer",
    "Samples a cube map, or one of an array, in a direction from its centre.">;
  def : FetchHelp<"tex1DLod", "x, level", "Samples a mipmapped 1D texture."#level>;
  def : FetchHelp<"tex2DLod", "x, y, level", "Samples a mipmapped 2D texture."#level>;
  def : FetchHelp<"tex{3D,Cubemap}Lod", "x, y, z, level",
    "Samples a mipmapped 3D texture, or a cube map in a direction."#level>;
  def : FetchHelp<"tex1DLayeredLod", "x, layer, level",
    "Samples one layer of an array of mipmapped 1D textures."#level>;
  def : FetchHelp<"tex2DLayeredLod", "x, y, layer, level",
    "Samples one layer of an array of mipmapped 2D textures."#level>;
  def : FetchHelp<"texCubemapLayeredLod", "x, y, z, layer, level",
    "Samples one of an array of mipmapped cube maps."#level>;
  def : FetchHelp<"tex1DGrad", "x, dPdx, dPdy", "Samples a mipmapped 1D texture."#slopes>;
  def : FetchHelp<"tex2DGrad", "x, y, dPdx, dPdy", "Samples a mipmapped 2D texture."#slopes>;
  def : FetchHelp<"tex{3D,Cubemap}Grad", "x, y, z, dPdx, dPdy",
    "Samples a mipmapped 3D texture, or a cube map in a direction."#slopes>;
  def : FetchHelp<"tex1DLayeredGrad", "x, layer, dPdx, dPdy",
    "Samples one layer of an array of mipmapped 1D textures."#slopes>;
  def : FetchHelp<"tex2DLayeredGrad", "x, y, layer, dPdx, dPdy",
    "Samples one layer of an array of mipmapped 2D textures."#slopes>;
  def : FetchHelp<"texCubemapLayeredGrad", "x, y, z, layer, dPdx, dPdy",
    "Samples one of an array of mipmapped cube maps."#slopes>;
  def : FetchHelp<"tex2Dgather", "x, y", [{Gives one component, from 0 to 3, of each of the four texels that a bilinear
    filter would blend at this place.}], ", comp">;
}

multiclass SurfaceHelp<string stem, string at, string what> {
  defvar bytes = [{ `x` counts bytes, not texels; on NVIDIA's processors, a place outside traps unless `boundaryMode`
    says otherwise.}];
  def : Help<stem#"read", "* data, surfObj, "#at#", boundaryMode; surfObj, "#at#", boundaryMode",
             "Reads a texel of "#what#", without converting it."#bytes>;
  def : Help<stem#"write", "data, surfObj, "#at#", boundaryMode",
    "Writes a texel of "#what#", without converting it."#bytes>;
}

let chapter = InCudaGuide<"Surfaces", "Surface Functions"> in {
  defm : SurfaceHelp<"surf1D", "x", "a 1D surface">;
  defm : SurfaceHelp<"surf2D", "x, y", "a 2D surface">;
  defm : SurfaceHelp<"surf3D", "x, y, z", "a 3D surface">;
  defm : SurfaceHelp<"surf1DLayered", "x, layer", "one layer of an array of 1D surfaces">;
  defm : SurfaceHelp<"surf2DLayered", "x, y, layer", "one layer of an array of 2D surfaces">;
  defm : SurfaceHelp<"surfCubemap", "x, y, face", "one face, from 0 to 5, of a cube map">;
  defvar cubes = [{an array of cube maps. `x` counts bytes, and NVIDIA's `layerFace` is 6 times the layer plus the face;
    AMD takes them apart.}];
  def : Help<"surfCubemapLayeredread", [{* data, hip surfObj, x, y, face, layer; * data, surfObj, x, y, layerFace,
    boundaryMode; surfObj, x, y, layerFace, boundaryMode}], "Reads a texel of "#cubes>;
  def : Help<"surfCubemapLayeredwrite", [{data, hip surfObj, x, y, face, layer; data, surfObj, x, y, layerFace,
    boundaryMode}], "Writes a texel of "#cubes>;
}
