#include "records/TypeDefinitions.h"

#include "support/Names.h"

namespace devhdr {
namespace {

Type oneType(RecordReader &reader, const Record &type, const Place &place) {
  const std::vector<Instance> instances =
      instantiate({reader.type(type)}, place);
  if (instances.size() != 1)
    throw Error(place, "bad type: a generic stands for several types here");
  return instances.front().signature.result;
}

Structure readStructure(RecordReader &reader, const Record &record,
                        const Place &place) {
  Structure structure{
      {}, intField(record, "alignment"), record.getValueAsBit("isTypedef")};
  if (structure.alignment != 0 && !llvm::isPowerOf2_32(structure.alignment))
    throw Error(place, "an alignment must be a power of two");
  const llvm::DagInit &fields = *record.getValueAsDag("fields");
  for (unsigned i = 0; i < fields.getNumArgs(); ++i) {
    const auto *type = llvm::dyn_cast<llvm::DefInit>(fields.getArg(i));
    if (type == nullptr || !type->getDef()->isSubClassOf("Type"))
      throw Error(place, "bad type: write each field as 'Int:$name'");
    const std::string name = fields.getArgNameStr(i).str();
    requireIdentifier(name, place);
    structure.fields.push_back({name, oneType(reader, *type->getDef(), place)});
  }
  return structure;
}

Enumeration readEnumeration(RecordReader &reader, const Record &record,
                            Item &item) {
  Enumeration enumeration;
  for (const Record *member : record.getValueAsListOfDefs("enumerators")) {
    const std::string name = stringField(*member, "name");
    requireIdentifier(name, item.place);
    item.declares.push_back(name);
    enumeration.enumerators.push_back(
        {name,
         member->isValueUnset("value")
             ? std::nullopt
             : std::optional(intField(*member, "value")),
         reader.conditionField(*member, "when")});
  }
  if (enumeration.enumerators.empty())
    throw Error(item.place, "the list of enumerators is empty");
  return enumeration;
}

} // namespace

Item readTypeDefinition(RecordReader &reader, const Record &record, Item item) {
  item.declares = {stringField(record, "name")};
  if (!isIdentifier(item.name()))
    throw Error(item.place, "'" + item.name() + "' is not a valid identifier");
  if (record.isSubClassOf("Struct"))
    item.content = readStructure(reader, record, item.place);
  else if (record.isSubClassOf("Enum"))
    item.content = readEnumeration(reader, record, item);
  else
    item.content = TypeAlias{
        oneType(reader, *record.getValueAsDef("aliased"), item.place)};
  return item;
}

} // namespace devhdr
