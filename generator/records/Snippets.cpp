#include "records/Snippets.h"

#include "model/Braces.h"
#include "records/Parts.h"
#include "records/TextArguments.h"
#include "support/Names.h"
#include "support/Strings.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include <fmt/core.h>

namespace devhdr {
namespace {

/// `head` is the macro's name and any parameter list.
Item macro(Item item, const std::string &head, const std::string &value) {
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
  item.declares = {name};
  item.content = Snippet{"#define " + head + (body.empty() ? "" : " ") +
                             replaceAll(body.str(), "\n", " \\\n    "),
                         /*isMacro=*/true};
  return item;
}

std::string macroName(const Record &record, const Place &place) {
  if (record.isSubClassOf("Macro"))
    return stringField(record, "macro");
  if (record.isAnonymous())
    throw Error(place, "this record needs a name: it is its macro");
  return nameOf(record);
}

std::vector<Part> readCode(RecordReader &reader, const Record &record,
                           const Place &place) {
  Part whole{
      TextArguments(record, place)
          .applyTo(record.isSubClassOf("Fragment")
                       ? reader.fragment(stringField(record, "file"), place)
                       : codeField(record, "text")),
      stringsField(record, "declares")};
  if (record.isSubClassOf("Declarations"))
    return splitIntoParts(whole, stringField(record, "file"), place);
  return {std::move(whole)};
}

} // namespace

void loadSnippet(RecordReader &reader, const Record &record, const Item &common,
                 Model &model) {
  std::vector<Item> &items = model.items;
  if (record.isSubClassOf("Code")) {
    for (Part &part : readCode(reader, record, common.place)) {
      Item &item = items.emplace_back(common);
      item.declares = std::move(part.declares);
      item.content = Snippet{std::move(part.text)};
    }
  } else if (record.isSubClassOf("Enumeration")) {
    int64_t value = intField(record, "start");
    for (const std::string &name :
         expandBraces(stringField(record, "names"), common.place)) {
      items.push_back(macro(common, name,
                            value < 16 ? std::to_string(value)
                                       : fmt::format("0x{:X}", value)));
      value += intField(record, "stride");
    }
  } else if (record.isSubClassOf("Constant")) {
    items.push_back(macro(common, macroName(record, common.place),
                          codeField(record, "value")));
  } else if (record.isSubClassOf("DeviceMacro")) {
    const std::string name = macroName(record, common.place);
    Item fallback = macro(common, name, stringField(record, "value"));
    fallback.guard = common.guard & !Condition::defined(name);
    if (!stringField(record, "value").empty())
      items.push_back(std::move(fallback));
  } else {
    throw Error(common.place, "this item is of no class in devhdr/headers.td");
  }
}

} // namespace devhdr
