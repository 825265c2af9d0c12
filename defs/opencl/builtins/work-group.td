include "devhdr/defs/attributes.td"
include "devhdr/defs/opencl/types.td"

def : Topic<"Work-group collective functions">;

let attributes = [Convergent], when = __opencl_c_work_group_collective_functions in {
  def : Standard<["work_group_{all,any}"], Int, [Int]>;
  def : Standard<["work_group_{reduce,scan_{in,ex}clusive}_{add,min,max}"], Reducible, [Reducible]>;
  foreach dimensions = 1...3 in
    def : Standard<["work_group_broadcast"], Reducible, [Reducible]#!listsplat(Size, dimensions)>;
}

let attributes = [Convergent], when = cl_khr_work_group_uniform_arithmetic, inTableIf = Never in {
  def : Standard<["work_group_{reduce,scan_{in,ex}clusive}_logical_{and,or,xor}"], Int, [Int]>;
  def : Standard<["work_group_{reduce,scan_{in,ex}clusive}_{and,or,xor}"], Countable, [Countable]>;
  def : Standard<["work_group_{reduce,scan_{in,ex}clusive}_mul"], Reducible, [Reducible]>;
}
