include "devhdr/defs/help/chapters.td"

let chapter = InCudaMath<"Bits", "Integer Intrinsics"> in {
  def : Help<"__popc{,ll}", "x", "Counts the bits that are set, in 32 bits or with `ll` in 64.">;
  def : Help<"__clz{,ll}", "x", "Counts the zero bits above the highest set one. For 0 it is 32, or with `ll` 64.">;
  def : Help<"__ffs{,ll}", "x", "The position of the lowest set bit, counted from 1. It is 0 if none is set.">;
  def : Help<"__brev{,ll}", "x", "Reverses the order of 32 bits, or with `ll` of 64.">;
  def : Help<"__nv_bswap{16,32,64}", "x", "Reverses the order of the bytes.">;
  def : Help<"__fns{,32,64}", "mask, base, offset", [{The position of the `offset`-th set bit of `mask`, counting up
    from bit `base` inclusive, or down if `offset` is negative; an offset of 0 tests bit `base` alone. All bits are set
    if there is none; `base` must be inside the mask.}]>;
  def : Help<"__funnelshift_l{,c}", "lo, hi, shift", [{Joins `hi` above `lo`, shifts the 64 bits left and returns the
    high 32. The shift counts modulo 32, or with `c` stops at 32.}]>;
  def : Help<"__funnelshift_r{,c}", "lo, hi, shift", [{Joins `hi` above `lo`, shifts the 64 bits right and returns the
    low 32. The shift counts modulo 32, or with `c` stops at 32.}]>;
  def : Help<"__byte_perm", "x, y, s", [{Picks four of the eight bytes of `x` (0 to 3) and `y` (4 to 7). Each of the low
    four hex digits of `s` numbers one, the lowest first.}]>;
}
let chapter = InHipManual<"Bits", "HIP math API"> in {
  def : Help<"__lastbit_u32_u64", "input", [{The position of the lowest set bit, counted from 0. All bits are set if
    there is none.}]>;
  def : Help<"__bitextract_u{32,64}", "src0, src1, src2", [{The `src2` bits of `src0` from bit `src1` up. Offset and
    width count modulo the type's size, so the full width gives 0.}]>;
  def : Help<"__bitinsert_u{32,64}", "src0, src1, src2, src3", [{`src0`, with `src3` bits from bit `src2` up replaced by
    the lowest of `src1`. Offset and width count modulo the type's size.}]>;
}

let chapter = InCudaMath<"Integer arithmetic", "Integer Intrinsics"> in {
  def : Help<"__{,u}mul24", "x, y", [{The low 32 bits of the product of the low 24 bits of `x` and `y`. Their top bytes
    are ignored.}]>;
  def : Help<"__{,u}mul{,64}hi", "x, y", "The upper half of the product, which is computed at twice the width.">;
  def : Help<"__{,u}{,r}hadd", "int x, y; unsigned x, y", [{The mean of two integers, without overflow. It rounds down,
    or with `r` up.}]>;
  def : Help<"__{,u}sad", "x, y, z", "`z` plus the distance between `x` and `y`.">;
  def : Help<"__dp4a", "srcA, srcB, c", "`c` plus the dot product of the four bytes in `srcA` and in `srcB`.">;
  def : Help<"__dp2a_{lo,hi}", "srcA, srcB, c", [{`c` plus the dot product of the two 16-bit halves of `srcA` with the
    two low (`lo`) or high (`hi`) bytes of `srcB`.}]>;
}
let chapter = InHipManual<"Integer arithmetic", "HIP math API"> in
  def : Help<"amd_mixed_dot", "a, b, c, saturate", [{`c` plus the dot product of `a` and `b`, whose elements are
    narrower than the sum. `saturate` clamps the result, and must be a constant.}]>;

def PackedChapter : InCudaMath<"Integers packed in a word", "SIMD Intrinsics"> {
  let note = "The name ends in the number of lanes: 2 of 16 bits, or 4 of 8.";
}
let chapter = PackedChapter in {
  def : Help<"__v{add,sub}{2,4}", "a, b", "`a + b` or `a - b` in each lane, wrapping.">;
  def : Help<"__v{add,sub}{ss,us}{2,4}", "a, b", [{`a + b` or `a - b` in each lane, saturating as signed (`ss`) or
    unsigned (`us`).}]>;
  def : Help<"__v{abs,neg}{,ss}{2,4}", "a", [{The magnitude or the negative of each signed lane. The most negative value
    stays as it is, or with `ss` becomes the greatest.}]>;
  def : Help<"__v{min,max}{s,u}{2,4}", "a, b",
    "The lesser or the greater in each signed (`s`) or unsigned (`u`) lane.">;
  def : Help<"__vavg{s,u}{2,4}", "a, b", [{The mean in each signed (`s`) or unsigned (`u`) lane, with halves rounded
    away from zero.}]>;
  def : Help<"__vhaddu{2,4}", "a, b", "The mean in each unsigned lane, rounded down.">;
  def : Help<"__vabsdiff{s,u}{2,4}", "a, b", [{The distance between `a` and `b` in each signed (`s`) or unsigned (`u`)
    lane.}]>;
  def : Help<"__vsad{s,u}{2,4}", "a, b", [{The sum of the distances between the signed (`s`) or unsigned (`u`) lanes, as
    one number.}]>;
  def : Help<"__vcmp*{2,4}", "a, b", [{Compares each signed (`s`) or unsigned (`u`) lane, and sets all its bits for
    true.}]>;
  def : Help<"__vset*{2,4}", "a, b", [{Compares each signed (`s`) or unsigned (`u`) lane, and makes it 1 for true and 0
    for false.}]>;
}

let chapter = InCudaGuide<"Minima and maxima for dynamic programming", "DPX"> in {
  defvar lanes = " `16x2` works on each half of a word, and `_relu` raises a negative result to 0.";
  def : Help<"__vi{min,max}3_*", "a, b, c", "The least or the greatest of three integers."#lanes>;
  def : Help<"__vi{min,max}_*", "a, b", "The lesser or the greater of two integers."#lanes>;
  def : Help<"__viadd{min,max}_*", "a, b, c", "The lesser or the greater of `a + b` and `c`."#lanes>;
  def : Help<"__vib{min,max}_{s,u}32", "a, b, pred", [{The lesser or the greater of two integers. `*pred` says whether
    that is `a`, which wins a tie.}]>;
  def : Help<"__vib{min,max}_{s,u}16x2", "a, b, pred_hi, pred_lo", [{The lesser or the greater in each half of a word.
    Each flag says whether its half came from `a`, which wins a tie.}]>;
}
