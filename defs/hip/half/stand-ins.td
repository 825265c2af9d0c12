// The SDKs' headers for the 16-bit formats. Either vendor's works on every target.
include "devhdr/defs/hip/half/classes.td"
include "devhdr/defs/hip/half/hip-bfloat16.td"

def : PartOf<HalfAdditionsHeader, HalfHeader>;
def : PartOf<Bfloat16Header, HalfAdditionsHeader>;

def CudaFp16 : PartStandIn<"cuda_fp16.h", "__CUDA_FP16_H__">;
def CudaBf16 : PartStandIn<"cuda_bf16.h", "__CUDA_BF16_H__">;
def HipFp16 : PartStandIn<"hip/hip_fp16.h", "HIP_INCLUDE_HIP_HIP_FP16_H">;
def HipBf16 : PartStandIn<"hip/hip_bf16.h", "HIP_INCLUDE_HIP_HIP_BF16_H">;
def HipOldBfloat16 : PartStandIn<"hip/hip_bfloat16.h", "HIP_INCLUDE_HIP_HIP_BFLOAT16_H">;

def : PartOf<CudaFp16, HalfAdditionsHeader>;
def : PartOf<CudaBf16, CudaFp16>;
def : PartOf<CudaBf16, Bfloat16Header>;
def : PartOf<HipFp16, HalfAdditionsHeader>;
def : PartOf<HipBf16, Bfloat16Header>;
def : PartOf<HipOldBfloat16, HipBfloat16Header>;

// CUDA Math API, "Half Arithmetic Constants" and "Bfloat16 Arithmetic Constants".
multiclass Constants16<Header into, string vendor, Format f, string ending, Condition test = Always> {
  foreach constant = [["INF", ""#f.infinity], ["NAN", "0x7fff"], ["MIN_DENORM", "1"],
                      ["MAX_NORMAL", ""#!sub(f.infinity, 1)], ["NEG_ZERO", "0x8000"], ["ZERO", "0"],
                      ["ONE", ""#f.one]] in
    let header = into, when = test in
      def : Macro<vendor#"_"#constant[0]#"_"#ending, "__ushort_as_"#f.word#"("#constant[1]#")">;
}
defm : Constants16<CudaFp16, "CUDART", Binary16, "FP16">;
defm : Constants16<CudaBf16, "CUDART", Bfloat16, "BF16">;
defm : Constants16<HalfHeader, "HIPRT", Binary16, "FP16", Hip7>;
defm : Constants16<HipFp16, "HIPRT", Binary16, "FP16", Not<Hip7>>;
defm : Constants16<HipBf16, "HIPRT", Bfloat16, "BF16">;

// Libraries test these before they use the types.
def : Macro<"__CUDA_FP16_TYPES_EXIST__", ""> { let header = CudaFp16; }
def : Macro<"__CUDA_BF16_TYPES_EXIST__", ""> { let header = CudaBf16; }

foreach tag = ["", "2"] in {
  foreach ending = [tag, tag#"_raw"] in {
    def : OtherName<CudaFp16, "__nv_half"#ending, "__half"#ending>;
    def : OtherName<CudaBf16, "__nv_bfloat16"#ending, "__hip_bfloat16"#ending, HipDialect>;
  }
  def : OtherName<CudaFp16, "nv_half"#tag, "__half"#tag, Not<Defined<"CUDA_NO_HALF">>>;
  def : OtherName<CudaBf16, "nv_bfloat16"#tag, "__nv_bfloat16"#tag, Not<Defined<"CUDA_NO_BFLOAT16">>>;
}
