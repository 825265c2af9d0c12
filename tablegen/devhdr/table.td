include "devhdr/functions.td"

// Where `where` holds, Clang's table has overloads of these built-ins that are
// switched off or misdeclared. A declaration hides the table's overloads of its
// name, so opencl-c-extra.h and a profile's base header declare them there.
class TableFault<list<string> patterns, Condition where> {
  list<string> names = patterns;
  Condition when = where;
  // Many devices have it, so the small header of corrections has it too.
  bit isCommon = false;
}

// The attributes of the declaration that hides a name with no overload left.
class TableStandIn<list<Attribute> given> { list<Attribute> attributes = given; }

// What stands around those declarations in a profile's base header.
class TableBrackets<code before, code after> {
  code opening = before;
  code closing = after;
}
