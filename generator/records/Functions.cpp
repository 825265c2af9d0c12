#include "records/Functions.h"

#include "records/Wrappers.h"
#include "support/Names.h"

namespace devhdr {
namespace {

/// A family's record, apart from what its kind adds.
class Family {
public:
  Family(RecordReader &reader, const Record &record, const Item &common)
      : common(common), names(expandNames(record, common.place)),
        attributes(reader.attributesField(record, "attributes")) {
    std::vector<TypePatternRef> types{
        reader.type(*record.getValueAsDef("result"))};
    for (const Record *parameter : record.getValueAsListOfDefs("parameters"))
      types.push_back(reader.type(*parameter));
    instances = instantiate(types, common.place);
  }

  [[nodiscard]] std::vector<std::string>
  namesOf(const Instance &instance) const {
    std::vector<std::string> spelled = names;
    for (std::string &name : spelled) {
      const bool varies = name.find('$') != std::string::npos;
      if (varies)
        name = instance.substitute(std::move(name), Dialect::OpenCL);
      if ((varies || &instance == instances.data()) && !isOperator(name))
        requireIdentifier(name, common.place);
    }
    return spelled;
  }

  /// Adds the item for one signature.
  Item &add(std::vector<std::string> declares, Model &model) const {
    Item &item = model.items.emplace_back(common);
    item.declares = std::move(declares);
    return item;
  }

  const Item &common;
  std::vector<std::string> names;
  std::vector<AttributeRef> attributes;
  std::vector<Instance> instances;
};

/// A built-in exists only where the types in its signature do.
void loadBuiltins(RecordReader &reader, const Record &record,
                  const Family &family, Model &model) {
  const Condition inTableIf = reader.conditionField(record, "inTableIf");
  const std::string passesOn = stringField(record, "passesOn");
  const bool isHelper = record.getValueAsBit("isHelper");
  for (const Instance &instance : family.instances) {
    std::vector<Condition> exists{family.common.guard};
    std::vector<Condition> isInTable{inTableIf};
    for (const Type &type : instance.signature.types()) {
      if (!type.element->isOpenCL || type.isReference)
        throw Error(family.common.place, "bad type: OpenCL C has no '" +
                                             type.spell(Dialect::OpenCL) + "'");
      exists.push_back(type.element->availableIf);
      if (type.space)
        exists.push_back(type.space->availableIf);
      isInTable.push_back(type.element->inTableIf);
    }
    Item &item = family.add(family.namesOf(instance), model);
    item.guard = Condition::all(exists);
    item.isDerived = isHelper;
    item.content = Builtin{{instance.signature, family.attributes},
                           Condition::all(isInTable),
                           passesOn};
  }
}

/// Only the OpenCL headers can spell a type such as an image.
void requireCTypes(const Family &family) {
  for (const Instance &instance : family.instances)
    for (const Type &type : instance.signature.types())
      if (type.element->isOpenCL && type.element->irName.empty())
        throw Error(family.common.place, "bad type: '" + type.element->name +
                                             "' is for OpenCL built-ins only");
}

void loadWrappers(const Family &family, const WrapperReader &wrappers,
                  Model &model) {
  for (const Instance &instance : family.instances)
    for (std::string &name : family.namesOf(instance))
      wrappers.complete(family.add({std::move(name)}, model), instance,
                        family.attributes);
}

} // namespace

void loadFamily(RecordReader &reader, const Record &record, const Item &common,
                Model &model) {
  const Family family(reader, record, common);
  if (record.isSubClassOf("Builtins")) {
    loadBuiltins(reader, record, family, model);
    return;
  }
  requireCTypes(family);
  if (record.isSubClassOf("Wrapper")) {
    loadWrappers(family, WrapperReader(reader, record, common, model), model);
    return;
  }
  const auto library = reader.library(*record.getValueAsDef("library"));
  for (const Instance &instance : family.instances)
    family.add(family.namesOf(instance), model).content =
        LibraryFunction{{instance.signature, family.attributes}, library};
}

} // namespace devhdr
