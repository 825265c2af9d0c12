// HIP's C++ language extensions, "Built-in vector types". NVIDIA has no operators: kernels bring their own. These are
// all templates, so on AMD a kernel's own are preferred. A scalar operand is first converted to the element type.
include "devhdr/defs/hip/idioms.td"
include "devhdr/defs/hip/part.td"
include "devhdr/defs/hip/vectors.td"

def VectorOperatorsHeader : HipPart<"vector_operators", "the operators of AMD's vector types.">;

def : Topic<"Vector operators">;

class VectorOperator<string kind, string symbol, string assignment = "">
    : Fragment<"devhdr/defs/hip/vectors/"#kind#"-operator.h", [], (with symbol:$Symbol, assignment:$Assign)> {
  let header = VectorOperatorsHeader;
  let when = HipDialect;
}

foreach symbol = ["+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"] in
  def : VectorOperator<"binary", symbol, symbol#"=">;
def : VectorOperator<"unary", "-">;
def : VectorOperator<"unary", "~">;
def : VectorOperator<"equality", "==">;
def : VectorOperator<"equality", "!=">;
