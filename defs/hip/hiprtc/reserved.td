// The names that hipRTC's header takes and ours leaves out: the host's types and its own inner parts. A kernel that
// defines one fails in hipRTC. Under -DDEVHDR_RESERVE_NAMES it fails here too, since nothing shares a namespace's name.
include "devhdr/defs/hip/part.td"
include "devhdr/defs/hip/warp.td"

def ReservedHeader : Header<"devhdr/reserved.h", "the names that hipRTC takes and devhdr_hip.h leaves out.">;
def : BuiltIn<ReservedHeader, And<[AsHipRtc, Defined<"DEVHDR_RESERVE_NAMES">]>>;

// Each of `starts`, followed by each of `middles` and each of `ends`.
multiclass Reserve<list<string> starts, list<string> middles = [""], list<string> ends = [""],
                   Condition where = Always> {
  foreach start = starts in
    foreach middle = middles in
      foreach end = ends in
        let header = ReservedHeader, when = where, declares = [start#middle#end] in
          def : Code<"namespace "#start#middle#end#" {}">;
}

def : Topic<"The host's types">;

defm : Reserve<["hip"], ["Array", "MipmappedArray"], ["", "_t", "_const_t"]>;
defm : Reserve<["hip"], ["Array_Format", "DataType", "Deviceptr_t", "LibraryPropertyType", "Resourcetype", "TexRef",
                         "TextureDesc", "mipmappedArray", "ChannelFormatDesc"]>;
defm : Reserve<["textureReference", "surfaceReference"]>;
defm : Reserve<["hipChannelFormatKind"], ["", "Float", "None", "Signed", "Unsigned"]>;
defm : Reserve<["hipCreateChannelDesc"], ["", "Half", "Half1", "Half2", "Half4"]>;
defm : Reserve<["hipResource"], ["Desc", "ViewDesc", "ViewFormat"]>;
defm : Reserve<["hipResourceType"], ["", "Array", "Linear", "MipmappedArray", "Pitch2D"]>;
defm : Reserve<["hipResViewFormat"], ["None", "SignedBlockCompressed6H", "UnsignedBlockCompressed6H"]>;
defm : Reserve<["hipResViewFormat"], ["Float", "Half", "SignedChar", "SignedShort", "SignedInt", "UnsignedChar",
                                      "UnsignedShort", "UnsignedInt"], ["1", "2", "4"]>;
defm : Reserve<["hipResViewFormatSignedBlockCompressed"], ["4", "5"]>;
defm : Reserve<["hipResViewFormatUnsignedBlockCompressed"], ["1", "2", "3", "4", "5", "7"]>;
defm : Reserve<["HIP"], ["address_mode", "filter_mode", "resourceViewFormat", "resourcetype"], ["", "_enum"]>;
defm : Reserve<["HIP_"], ["ARRAY", "ARRAY3D"], ["_DESCRIPTOR"]>;
defm : Reserve<["HIP_"], ["RESOURCE", "RESOURCE_VIEW", "TEXTURE"], ["_DESC", "_DESC_st"]>;
defm : Reserve<["HIP_AD_FORMAT_"], ["FLOAT", "HALF"]>;
defm : Reserve<["HIP_AD_FORMAT_"], ["SIGNED_INT", "UNSIGNED_INT"], ["8", "16", "32"]>;
defm : Reserve<["HIP_R_", "HIP_C_"], ["4", "8", "16", "32", "64"], ["I", "U"]>;
defm : Reserve<["HIP_R_", "HIP_C_"], ["16BF", "16F", "32F", "64F"]>;
defm : Reserve<["HIP_R_8F_"], ["E4M3", "E5M2"], ["", "_FNUZ"]>;
defm : Reserve<["HIP_R_"], ["4F_E2M1", "6F_E2M3", "6F_E3M2", "8F_UE8M0"], where = Hip7>;
defm : Reserve<["HIP_LIBRARY_"], ["MAJOR_VERSION", "MINOR_VERSION", "PATCH_LEVEL"]>;
defm : Reserve<["HIP_RESOURCE_TYPE_"], ["ARRAY", "LINEAR", "MIPMAPPED_ARRAY", "PITCH2D"]>;
defm : Reserve<["HIP_RES_VIEW_FORMAT_"], ["NONE", "SIGNED_BC4", "SIGNED_BC5", "SIGNED_BC6H"]>;
defm : Reserve<["HIP_RES_VIEW_FORMAT_UNSIGNED_BC"], ["1", "2", "3", "4", "5", "6H", "7"]>;
defm : Reserve<["HIP_RES_VIEW_FORMAT_FLOAT_"], ["1X", "2X", "4X"], ["16", "32"]>;
defm : Reserve<["HIP_RES_VIEW_FORMAT_SINT_", "HIP_RES_VIEW_FORMAT_UINT_"], ["1X", "2X", "4X"], ["8", "16", "32"]>;
defm : Reserve<["HIP_TR_ADDRESS_MODE_"], ["BORDER", "CLAMP", "MIRROR", "WRAP"]>;
defm : Reserve<["HIP_TR_FILTER_MODE_"], ["LINEAR", "POINT"]>;
defm : Reserve<["amd_dbgapi_get_"], ["build_id", "build_name", "git_hash"]>;

def : Topic<"Inner parts">;

defm : Reserve<["Cond_t", "Enable_if_t", "lane_mask", "ucharHolder", "uchar2Holder", "hip_impl", "hip_bfloat16_public",
                "hip_cas_expander", "hip_cas_extrema_expander"]>;
defm : Reserve<["__"], ["2f16", "2i16", "assertfail", "barrier", "work_group_barrier", "cl_mem_fence_flags", "clock",
                        "clock64", "clamp_01", "get_dynamicgroupbaseptr", "amdgcn_get_dynamicgroupbaseptr",
                        "local_to_generic", "to_local", "ockl_bool"]>;
defm : Reserve<["__make_mantissa"], ["", "_base8", "_base10", "_base16"]>;
defm : Reserve<["__hip"], ["", "GetPixelAddr", "MapFrom", "MapTo", "MapVector", "_enable_if", "_readfirstlane"]>;
defm : Reserve<["__hip_builtin_"], ["threadIdx", "blockIdx", "blockDim", "gridDim"], ["_t"]>;
defm : Reserve<["__hip_get_"], ["thread_idx", "block_idx", "block_dim", "grid_dim"], ["_x", "_y", "_z"]>;
defm : Reserve<["__hip_hc_"], ["add8pk", "sub8pk", "mul8pk", "memcpy", "memset"]>;
defm : Reserve<["__hip_is_tex_"], ["normalized", "surf", "surf_scalar"], ["_channel_type"]>;
defm : Reserve<["__hip_"], ["tex", "tex2dgather"], ["_ret", "_ret_t"]>;
defm : Reserve<["_hip_compare", "__llvm_amdgcn_rcp_f16", "__llvm_amdgcn_rcp_2f16"], where = Hip6>;
defm : Reserve<["make_vector_type_impl"], where = Hip7>;
defm : Reserve<["__reduce_op_sync"], where = And<[Hip7, Not<Defined<"HIP_DISABLE_WARP_SYNC_BUILTINS">>]>>;

def : Topic<"Functions of ROCm's libraries">;

defm : Reserve<["__ocml_div_", "__ocml_sqrt_"], ["rte", "rtn", "rtp", "rtz"], ["_f32", "_f64"]>;
defm : Reserve<["__ocml_cvtrtz_"], ["f32_u32", "f32_u64", "f64_u64"]>;
defm : Reserve<["__ockl_image_"], ["load_lod_", "store_lod_"], ["1D", "1Da", "2D", "2Da", "3D", "CM", "CMa"]>;
defm : Reserve<["__ockl_image_channel_"], ["data_type_", "order_"],
               ["1Da", "1Db", "2D", "2Da", "2Dad", "2Dd", "3D", "CM", "CMa"]>;
defm : Reserve<["__ockl_wfred_"], ["add", "min", "max"], ["_f16"], HasMoreReductions>;
defm : Reserve<["__asan_"], ["address_is_poisoned", "region_is_poisoned", "poison_memory_region",
                             "unpoison_memory_region"], where = Hip7>;
