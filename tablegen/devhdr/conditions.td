// Something that the preprocessor can decide. The generator simplifies
// conditions and writes every `#if` from them.
class Condition;

class And<list<Condition> terms> : Condition {
  list<Condition> operands = terms;
}
class Or<list<Condition> terms> : Condition {
  list<Condition> operands = terms;
}
class Not<Condition term> : Condition { Condition operand = term; }

def Always : And<[]>;
def Never : Or<[]>;

// The macro `name` is defined.
class Defined<string name> : Condition { string macro = name; }

// A macro, or a call such as `__has_feature(x)`, is `value` or more.
class AtLeast<string expression, int value> : Condition {
  string subject = expression;
  int minimum = value;
}

// The compiler is this major version of Clang or a later one.
class ClangFrom<int major> : AtLeast<"__clang_major__", major>;

// An OpenCL language version; as a condition, that version or a later one.
class Language<int version, string name> : AtLeast<"__OPENCL_C_VERSION__", version> {
  // The value of `-cl-std=`.
  string standard = name;
  // A device of a newer version need not build it.
  bit isOptional = false;
  // The oldest Clang that knows `standard`.
  int firstClang = 14;
}

def CL1_0 : Language<100, "CL1.0">;
def CL1_1 : Language<110, "CL1.1">;
def CL1_2 : Language<120, "CL1.2">;
def CL2_0 : Language<200, "CL2.0"> { let isOptional = true; }
def CL3_0 : Language<300, "CL3.0">;
def CL3_1 : Language<310, "CL3.1"> { let firstClang = 23; }
// C++ for OpenCL counts as the OpenCL C version that it builds on.
def CLCpp1_0 : Language<200, "CLC++1.0"> { let isOptional = true; }
def CLCpp2021 : Language<300, "CLC++2021">;
