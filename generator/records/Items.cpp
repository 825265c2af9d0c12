#include "records/Items.h"

#include "passes/Validate.h"
#include "records/Functions.h"
#include "records/Snippets.h"
#include "records/TypeDefinitions.h"
#include "support/Names.h"
#include "support/Spelling.h"

#include <llvm/ADT/StringExtras.h>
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
      {"corrections", Role::Corrections},
      {"wrappers", Role::Wrappers}};
  const auto role = roles.find(stringField(record, "role"));
  if (role == roles.end())
    throw unknownName("role", stringField(record, "role"), keysOf(roles),
                      placeOf(record));
  return {stringField(record, "file"),
          stringField(record, "description"),
          placeOf(record),
          role->second,
          stringField(record, "includeGuard"),
          codeField(record, "prologue"),
          codeField(record, "epilogue"),
          reader.targetsField(record, "targets"),
          record.getValueAsBit("staysWhole") || role->second == Role::Base};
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

/// What the items of one record share.
Item readCommon(RecordReader &reader, const Record &record, Topics &topics,
                const Model &model) {
  const Place place = placeOf(record);
  Item item{.place = place,
            .header = headerOf(record, model),
            .topic = topics.of(record, place),
            .guard = reader.conditionField(record, "when"),
            .inNamespace = stringField(record, "inNamespace"),
            .uses = stringsField(record, "uses"),
            .essential = record.getValueAsBit("essential"),
            .isUsers = !place.isBuiltIn()};
  if (!item.inNamespace.empty())
    for (const llvm::StringRef name : llvm::split(item.inNamespace, "::"))
      requireIdentifier(name.str(), place);
  return item;
}

void loadItem(RecordReader &reader, const Record &record, Item common,
              Model &model) {
  if (record.isSubClassOf("Family")) {
    loadFamily(reader, record, common, model);
  } else if (record.isSubClassOf("Scalar")) {
    model.items.push_back(
        readTypeDefinition(reader, record, std::move(common)));
  } else if (record.isSubClassOf("Include")) {
    common.inNamespace.clear();
    common.content =
        Inclusion{stringField(*record.getValueAsDef("included"), "file"),
                  record.getValueAsBit("atEnd")};
    model.items.push_back(std::move(common));
  } else {
    loadSnippet(reader, record, common, model);
  }
}

/// In the order of definition. But Code need not say what it declares, so a
/// user's goes before their functions and fragments.
std::vector<const Record *> itemRecords(const RecordReader &reader) {
  std::vector<const Record *> records = reader.all("Item");
  const auto users =
      std::ranges::partition_point(records, [](const Record *record) {
        return placeOf(*record).isBuiltIn();
      });
  std::stable_partition(users, records.end(), [](const Record *record) {
    return !record->isSubClassOf("Family") && !record->isSubClassOf("Fragment");
  });
  return records;
}

} // namespace

std::vector<Item> loadItems(RecordReader &reader, Model &model) {
  for (const Record *record : reader.all("Header"))
    model.headers.push_back(readHeader(reader, *record));
  validateHeaders(model.headers);

  // Items are dear to move, and pages that stay unused cost nothing.
  constexpr size_t itemsForEachRecord = 8;
  const std::vector<const Record *> records = itemRecords(reader);
  model.items.reserve(records.size() * itemsForEachRecord);

  Topics topics(reader);
  std::vector<Item> redeclarations;
  for (const Record *record : records) {
    Item common = readCommon(reader, *record, topics, model);
    if (record->isSubClassOf("Redeclare")) {
      common.declares = expandNames(*record, common.place);
      redeclarations.push_back(std::move(common));
      continue;
    }
    const size_t first = model.items.size();
    const Dialect dialect = model.header(common.header).dialect();
    loadItem(reader, *record, std::move(common), model);
    for (Item &item : llvm::drop_begin(model.items, first)) {
      item.findUses(dialect);
      // A user's macro may be there for code that no slice can see.
      item.essential |= item.isUsers && item.isMacro();
    }
  }
  return redeclarations;
}

} // namespace devhdr
