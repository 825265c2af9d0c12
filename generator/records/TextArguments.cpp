#include "records/TextArguments.h"

#include "support/Names.h"
#include "support/Spelling.h"

#include <llvm/ADT/StringExtras.h>

namespace devhdr {
namespace {

std::string spell(const llvm::Init *value, const std::string &name,
                  const Place &place) {
  if (const auto *text = llvm::dyn_cast<llvm::StringInit>(value))
    return text->getValue().str();
  if (llvm::isa<llvm::IntInit>(value))
    return value->getAsString();
  if (const auto *def = llvm::dyn_cast<llvm::DefInit>(value);
      def != nullptr && def->getDef()->isSubClassOf("Scalar"))
    return stringField(*def->getDef(), "cName");
  throw Error(place,
              "'$" + name + "' must be a string, an integer or a scalar type");
}

} // namespace

TextArguments::TextArguments(const Record &item, Place place)
    : place(std::move(place)) {
  read(item);
}

TextArguments TextArguments::with(const Record &lowering) const {
  TextArguments both = *this;
  both.read(lowering);
  return both;
}

void TextArguments::read(const Record &record) {
  const llvm::DagInit *given = record.getValueAsDag("textArguments");
  for (unsigned i = 0; i < given->getNumArgs(); ++i) {
    const std::string name = given->getArgNameStr(i).str();
    if (name.empty() || !llvm::isUpper(name.front()) || values.contains(name))
      throw Error(place,
                  "each argument of a text needs a name of its own that "
                  "starts with a capital, as in (with \"float\":$Number)");
    values[name] = spell(given->getArg(i), name, place);
  }
}

std::string TextArguments::applyTo(std::string text) const {
  if (values.empty())
    return text;
  for (size_t at = 0; (at = text.find('$', at)) != std::string::npos;) {
    const llvm::StringRef rest = llvm::StringRef(text).drop_front(at + 1);
    if (rest.empty() || !llvm::isUpper(rest.front())) {
      at += rest.starts_with('$') ? 2 : 1;
      continue;
    }
    const auto argument = llvm::find_if(values, [&](const auto &entry) {
      return rest.starts_with(entry.first);
    });
    if (argument == values.end())
      throw unknownName("argument", rest.take_while(isNameCharacter).str(),
                        keysOf(values), place);
    text.replace(at, argument->first.size() + 1, argument->second);
    at += argument->second.size();
  }
  return text;
}

} // namespace devhdr
