// C++ for device headers. What varies by type or target is a record; a one-off
// class is ordinary C++ in a Fragment.
include "devhdr/wrappers.td"

// A wrapper whose parameters have names:
//
//   Function<"__shfl", AnyValue, (ins AnyValue:$value, Int:$lane), [...]>
//
// A lowering says `$lane`, and the header `__lane`.
def ins;
class Function<string pattern, Type returns, dag takes, list<Lowering> ways>
    : Wrapper<pattern, returns,
              !foreach(i, !range(!size(takes)), !getdagarg<Type>(takes, i)),
              ways> {
  let parameterNames = !foreach(i, !range(!size(takes)), !getdagname(takes, i));
}

// No source names an operator, so a slice keeps it with the classes that it
// takes, and always if it takes none.
class Operator<string symbol, Type returns, dag takes, list<Lowering> ways>
    : Function<"operator"#symbol, returns, takes, ways>;

// A parameter of `type` with more to it. They nest.
class Parameter<Type type> : Type {
  Type of = type;
  list<Attribute> attributes = [];
  string fallback = "";
}
class Default<Type type, string value> : Parameter<type> {
  let fallback = value;
}
class Attributed<Type type, Attribute attribute> : Parameter<type> {
  let attributes = [attribute];
}

class Reference<Type type, string cv = ""> : Type {
  Type of = type;
  string qualifiers = cv;
}
class ConstReference<Type type> : Reference<type, "const">;

// A type that a Fragment declares, for use in signatures.
class CxxType<string spelling> : Scalar<spelling> { let isOpenCL = false; }

// A plain structure, `Struct<"int2", (ins Int:$x, Int:$y)>`. The record is a
// type too.
class Struct<string spelling, dag members> : CxxType<spelling>, Item {
  dag fields = members;
  // In bytes; 0 leaves it to the fields.
  int alignment = 0;
  // Written as C needs it, `typedef struct { ... } name;`.
  bit isTypedef = false;
}

// Another name for a type. The record is a type too.
class Typedef<string spelling, Type type> : CxxType<spelling>, Item {
  Type aliased = type;
}

// `typedef enum name { ... } name;`.
class Enumerator<string spelling, int number, Condition condition = Always> {
  string name = spelling;
  int value = number;
  Condition when = condition;
}
// One more than the enumerator before it, or 0.
class NextEnumerator<string spelling, Condition condition = Always>
    : Enumerator<spelling, 0, condition> {
  let value = ?;
}
class Enum<string spelling, list<Enumerator> members> : Scalar<spelling>, Item {
  list<Enumerator> enumerators = members;
  let irName = "i32";
}

// The text of a file, found as an `include` finds it.
class Fragment<string path, list<string> names, dag values = (with)>
    : Code<""> {
  string file = path;
  let declares = names;
  let textArguments = values;
}

// A Fragment of which a slice takes only the parts that it needs. A part is a
// paragraph outside all braces and conditionals that is the first to mention
// one of the names, with the paragraphs after it that mention no new one.
class Declarations<string path, list<string> names, dag values = (with)>
    : Fragment<path, names, values>;

// An #include of another of our headers, at the top of this one, or at its very
// end if that header builds on this one.
class Include<Header other> : Item {
  Header included = other;
  bit atEnd = false;
}
