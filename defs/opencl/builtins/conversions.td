def : Topic<"Explicit conversions">;

defvar Rounding = "{,_rte,_rtz,_rtp,_rtn}";

let attributes = [Const] in {
  def : Builtins<["convert_$type{,_sat}"#Rounding], GenInteger, [SameWidth<AnyNumber>]>;
  def : Builtins<["convert_$type"#Rounding], GenFloat, [SameWidth<AnyNumber>]>;
}
