def : Topic<"Work-group collective functions">;

defvar Collective = "{reduce,scan_inclusive,scan_exclusive}";
def Reducible : Generic<[Int, UInt, Long, ULong, Float, Double, Half]>;

let attributes = [Convergent], when = __opencl_c_work_group_collective_functions in {
  def : Builtins<["work_group_{all,any}"], Int, [Int]>;
  def : Builtins<["work_group_"#Collective#"_{add,min,max}"], Reducible, [Reducible]>;
  foreach dimensions = 1...3 in
    def : Builtins<["work_group_broadcast"], Reducible, [Reducible]#!listsplat(Size, dimensions)>;
}

let attributes = [Convergent], when = cl_khr_work_group_uniform_arithmetic, inTableIf = Never in {
  def : Builtins<["work_group_"#Collective#"_logical_{and,or,xor}"], Int, [Int]>;
  def : Builtins<["work_group_"#Collective#"_{and,or,xor}"], Countable, [Countable]>;
  def : Builtins<["work_group_"#Collective#"_mul"], Reducible, [Reducible]>;
}
