#include "load/Snippets.h"

#include "model/Names.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include <fmt/core.h>

namespace devhdr {
namespace {

/// `head` is the macro's name and any parameter list.
Snippet macro(const Item &item, const std::string &head,
              const std::string &value) {
  static const llvm::Regex parameterList(R"(^(\([A-Za-z0-9_,. ]*\))?$)");
  const std::string name = head.substr(0, head.find('('));
  requireIdentifier(name, item.place);
  if (name != head && !parameterList.match(head.substr(name.size())))
    throw Error(item.place, "'" + head + "' has a bad parameter list");
  const llvm::StringRef body = llvm::StringRef(value).trim();
  const size_t comment = body.rfind("/*");
  if (body.ends_with("\\") || (comment != llvm::StringRef::npos &&
                               !body.substr(comment).contains("*/")))
    throw Error(item.place,
                "the value of '" + name + "' would swallow the lines after it");
  return {item,
          "#define " + head + (body.empty() ? "" : " ") +
              replaceAll(body.str(), "\n", " \\\n    "),
          {name}};
}

std::string macroName(const Record &record, const Place &place) {
  if (record.isSubClassOf("Macro"))
    return stringField(record, "macro");
  if (record.isAnonymous())
    throw Error(place, "this record needs a name: it is its macro");
  return nameOf(record);
}

} // namespace

std::string codeField(const Record &record, llvm::StringRef field) {
  const auto lines =
      llvm::to_vector(llvm::split(record.getValueAsString(field), '\n'));
  size_t indent = llvm::StringRef::npos;
  for (const llvm::StringRef line : llvm::drop_begin(lines))
    indent = std::min(indent, line.find_first_not_of(" \t"));
  std::string text = lines.front().trim().str();
  for (const llvm::StringRef line : llvm::drop_begin(lines))
    text += "\n" + line.substr(indent).rtrim().str();
  return llvm::StringRef(text).trim('\n').str();
}

void loadSnippet(const Record &record, const Item &item, Model &model) {
  if (record.isSubClassOf("Code")) {
    model.snippets.push_back({item, codeField(record, "text"),
                              stringsField(record, "declares"),
                              record.getValueAsBit("essential")});
  } else if (record.isSubClassOf("Enumeration")) {
    int64_t value = intField(record, "start");
    for (const std::string &name :
         expandBraces(stringField(record, "names"), item.place)) {
      model.snippets.push_back(macro(
          item, name,
          value < 16 ? std::to_string(value) : fmt::format("0x{:X}", value)));
      value += intField(record, "stride");
    }
  } else if (record.isSubClassOf("Constant")) {
    model.snippets.push_back(
        macro(item, macroName(record, item.place), codeField(record, "value")));
  } else if (record.isSubClassOf("DeviceMacro")) {
    const std::string name = macroName(record, item.place);
    Snippet fallback = macro(item, name, stringField(record, "value"));
    fallback.guard = item.guard & !Condition::defined(name);
    if (!stringField(record, "value").empty())
      model.snippets.push_back(std::move(fallback));
  } else {
    throw Error(item.place, "this item is of no class in devhdr/headers.td");
  }
}

} // namespace devhdr
