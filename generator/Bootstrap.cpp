// Stands in for the built-in index in the program that writes it.
#include "index/BuiltIn.h"

std::string_view devhdr::builtInIndexFile() { return {}; }
