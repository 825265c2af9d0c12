include "devhdr/defs/attributes.td"
include "devhdr/defs/opencl/vendor/extensions.td"
include "devhdr/defs/opencl/types.td"

def : Topic<"Sub-group functions">;

// Clang 14's table knows only cl_khr_subgroups.
let when = HasSubGroups, inTableIf = Or<[ClangFrom<15>, cl_khr_subgroups]> in {
  def : Standard<["get_{,max_}sub_group_size", "get_num_sub_groups", "get_sub_group_{,local_}id"], UInt, []>;
  def : Standard<["get_enqueued_num_sub_groups"], UInt, []> { let when = And<[HasSubGroups, CL2_0]>; }

  let attributes = [Convergent] in {
    def : Standard<["sub_group_barrier"], Void, [FenceFlags]>;
    def : Standard<["sub_group_barrier"], Void, [FenceFlags, MemoryScope]>;
    def : Standard<["sub_group_{all,any}"], Int, [Int]>;
    def : Standard<["sub_group_broadcast"], Reducible, [Reducible, UInt]>;
    def : Standard<["sub_group_{reduce,scan_{in,ex}clusive}_{add,min,max}"], Reducible, [Reducible]>;
  }
}

def SmallInteger : Generic<[Char, UChar, Short, UShort]>;

let attributes = [Convergent], when = And<[HasSubGroups, cl_khr_subgroup_extended_types]>,
    inTableIf = Claimed<cl_khr_subgroup_extended_types> in {
  def : Standard<["sub_group_broadcast"], SmallInteger, [SmallInteger, UInt]>;
  def : Standard<["sub_group_broadcast"], NumberVector, [NumberVector, UInt]>;
  def : Standard<["sub_group_{reduce,scan_{in,ex}clusive}_{add,min,max}"], SmallInteger, [SmallInteger]>;
}

def : Topic<"Sub-group votes and ballots">;

let when = cl_khr_subgroup_non_uniform_vote in {
  def : Standard<["sub_group_elect"], Int, []>;
  def : Standard<["sub_group_non_uniform_{all,any}"], Int, [Int]>;
  def : Standard<["sub_group_non_uniform_all_equal"], Int, [AnyNumber]>;
}

let when = cl_khr_subgroup_ballot in {
  def : Standard<["sub_group_non_uniform_broadcast"], GenNumber, [GenNumber, UInt]>;
  def : Standard<["sub_group_broadcast_first"], AnyNumber, [AnyNumber]>;
  def : Standard<["sub_group_ballot"], UInt4, [Int]>;
  def : Standard<["sub_group_ballot_{{in,ex}clusive_scan,find_{lsb,msb}}"], UInt, [UInt4]>;
  let attributes = [Const] in {
    def : Standard<["sub_group_inverse_ballot"], Int, [UInt4]>;
    def : Standard<["sub_group_ballot_bit_extract"], Int, [UInt4, UInt]>;
    def : Standard<["sub_group_ballot_bit_count"], UInt, [UInt4]>;
    def : Standard<["get_sub_group_{eq,ge,gt,le,lt}_mask"], UInt4, []>;
  }
}

def : Topic<"Sub-group scans and reductions">;

multiclass Arithmetic<string prefix, list<Type> more> {
  def : Standard<[prefix#"_{add,mul,min,max}"], AnyNumber, [AnyNumber]#more>;
  def : Standard<[prefix#"_{and,or,xor}"], AnyInteger, [AnyInteger]#more>;
  def : Standard<[prefix#"_logical_{and,or,xor}"], Int, [Int]#more>;
}
let when = cl_khr_subgroup_non_uniform_arithmetic in
  defm : Arithmetic<"sub_group_non_uniform_{reduce,scan_{in,ex}clusive}", []>;
let when = cl_khr_subgroup_clustered_reduce in defm : Arithmetic<"sub_group_clustered_reduce", [UInt]>;

def : Topic<"Sub-group shuffles and rotation">;

let when = cl_khr_subgroup_shuffle, inTableIf = Claimed<cl_khr_subgroup_shuffle> in
  def : Standard<["sub_group_shuffle{,_xor}"], AnyNumber, [AnyNumber, UInt]>;
let when = cl_khr_subgroup_shuffle_relative, inTableIf = Claimed<cl_khr_subgroup_shuffle_relative> in
  def : Standard<["sub_group_shuffle_{up,down}"], AnyNumber, [AnyNumber, UInt]>;

let attributes = [Convergent], when = cl_khr_subgroup_rotate,
    inTableIf = And<[ClangFrom<15>, Claimed<cl_khr_subgroup_rotate>]> in {
  def : Standard<["sub_group_rotate"], AnyNumber, [AnyNumber, Int]>;
  def : Standard<["sub_group_clustered_rotate"], AnyNumber, [AnyNumber, Int, UInt]>;
}
