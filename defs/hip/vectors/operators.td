// HIP's C++ language extensions, "Built-in vector types". NVIDIA has no operators: kernels bring their own. A scalar
// operand is first converted to the element type.
include "devhdr/defs/hip/idioms.td"
include "devhdr/defs/hip/part.td"
include "devhdr/defs/hip/vectors.td"

def VectorOperatorsHeader : BuiltInOnAMD<"vector_operators", "the operators of AMD's vector types.">;

def : Topic<"Vector operators">;

// These are all templates, so a kernel's own are preferred.
class VectorOperator<string kind, string symbol, string assignment = "">
    : Fragment<"devhdr/defs/hip/vectors/"#kind#"-operator.h", [], (with symbol:$Symbol, assignment:$Assign)> {
  let header = VectorOperatorsHeader;
  let when = AddsToHip;
}

foreach symbol = ["+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"] in
  def : VectorOperator<"binary", symbol, symbol#"=">;
def : VectorOperator<"unary", "-">;
def : VectorOperator<"unary", "~">;

foreach symbol = ["==", "!="] in
  foreach manner = Manners in
    let when = And<[HipDialect, manner.holds]>,
        textArguments = (with symbol:$Symbol, !if(manner.isTemplate, "__host__ __device__", "__device__"):$Sides) in
      def : VectorOperator<"equality", symbol>;

// hipRTC's, beside the members and friends of its class. `left` and `right` say which operands are vectors.
class ExactVectorOperator<string symbol, bit left, bit right, string returns, string statements> : Code<[{
  template <class __T, unsigned __n$More>
  __device__ $Result operator$Symbol($Left __a, $Right __b) noexcept {
    $Statements
  }
}]> {
  defvar vector = "const HIP_vector_type<__T, __n> &";
  let header = VectorOperatorsHeader;
  let when = AsHipRtc;
  let textArguments = (with symbol:$Symbol, returns:$Result, statements:$Statements, !if(left, vector, "__U"):$Left,
                            !if(right, vector, "__U"):$Right, !if(!and(left, right), "", ", class __U"):$More);
}
class ExactArithmetic<string symbol, bit left, bit right>
    : ExactVectorOperator<symbol, left, right, "HIP_vector_type<__T, __n>",
                          "auto __result = "#!if(left, "__a", "__b.__from(__a)")#";\n  "
                          "return __result.operator"#symbol#"=("#!if(right, "__b", "__a.__from(__b)")#");">;

foreach symbol = ["+", "-", "%", "&", "|", "^", "<<", ">>"] in
  def : ExactArithmetic<symbol, true, true>;
foreach symbol = ["+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"] in
  def : ExactArithmetic<symbol, true, false>;
foreach symbol = ["+", "-", "*", "/", "%", "&", "|", "^", ">>"] in
  def : ExactArithmetic<symbol, false, true>;
