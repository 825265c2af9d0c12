#include "load/Items.h"

#include "load/Features.h"
#include "load/Functions.h"
#include "load/Snippets.h"
#include "model/Link.h"
#include "model/Names.h"

#include <llvm/Support/Path.h>

namespace devhdr {
namespace {

using Role = Header::Role;

Header readHeader(RecordReader &reader, const Record &record) {
  static const std::map<std::string, Role> roles = {
      {"", Role::None},
      {"base", Role::Base},
      {"builtins", Role::Builtins},
      {"extra", Role::Extra},
      {"wrappers", Role::Wrappers}};
  const auto role = roles.find(stringField(record, "role"));
  if (role == roles.end())
    throw unknownName("role", stringField(record, "role"), {}, placeOf(record));
  std::vector<Target> targets;
  for (const Record *target : record.getValueAsListOfDefs("targets"))
    targets.push_back(
        {nameOf(*target), reader.conditionField(*target, "selectedBy")});
  return {stringField(record, "file"),
          stringField(record, "description"),
          placeOf(record),
          role->second,
          stringField(record, "includeGuard"),
          codeField(record, "prologue"),
          codeField(record, "epilogue"),
          std::move(targets)};
}

/// Finds the title that an item stands under.
class Topics {
public:
  explicit Topics(const RecordReader &reader) {
    for (const Record *topic : reader.all("Topic"))
      titles[placeOf(*topic).file][topic->getID()] =
          stringField(*topic, "title");
  }

  std::string of(const Record &item, const Place &place) {
    const std::map<unsigned, std::string> &inFile = titles[place.file];
    const auto next = inFile.upper_bound(item.getID());
    return next == inFile.begin() ? llvm::sys::path::stem(place.file).str()
                                  : std::prev(next)->second;
  }

private:
  /// By file, then by record ID.
  std::map<std::string, std::map<unsigned, std::string>> titles;
};

std::string headerOf(const Record &item, const Model &model) {
  if (const Record *named = item.getValueAsOptionalDef("header"))
    return stringField(*named, "file");
  if (item.isSubClassOf("Builtins"))
    return model.header(Role::Builtins).file;
  return model
      .header(item.isSubClassOf("Wrapper") ? Role::Wrappers : Role::Base)
      .file;
}

} // namespace

void loadItems(RecordReader &reader, Model &model) {
  model.features = loadFeatures(reader);
  for (const Record *record : reader.all("Header"))
    model.headers.push_back(readHeader(reader, *record));

  Topics topics(reader);
  std::vector<Redeclaration> redeclarations;
  for (const Record *record : reader.all("Item")) {
    const Place place = placeOf(*record);
    const Item item{place, headerOf(*record, model), topics.of(*record, place),
                    reader.conditionField(*record, "when")};
    if (record->isSubClassOf("Redeclare"))
      redeclarations.push_back({item, expandNames(*record, place)});
    else if (record->isSubClassOf("Family"))
      loadFamily(reader, *record, item, model);
    else
      loadSnippet(*record, item, model);
  }
  linkLibraryFunctions(model, redeclarations);
}

} // namespace devhdr
