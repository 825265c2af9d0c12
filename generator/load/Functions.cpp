#include "load/Functions.h"

#include "load/Snippets.h"
#include "model/Names.h"

#include <utility>

namespace devhdr {
namespace {

/// A function exists only where the types in its signature do.
Condition guardOf(const Signature &signature, const Condition &when) {
  std::vector<Condition> terms{when};
  for (const Type &type : signature.types()) {
    terms.push_back(type.element->availableIf);
    if (type.space)
      terms.push_back(type.space->availableIf);
  }
  return Condition::all(terms);
}

Builtin asBuiltin(Declaration declaration, const Condition &inTableIf) {
  std::vector<Condition> terms{inTableIf};
  for (const Type &type : declaration.signature.types()) {
    if (!type.element->isOpenCL)
      throw Error(declaration.place,
                  "bad type: OpenCL C has no '" + type.element->name + "'");
    terms.push_back(type.element->inTableIf);
  }
  return {std::move(declaration), Condition::all(terms)};
}

void requireArguments(const std::string &text, const Declaration &wrapper) {
  const size_t count = wrapper.signature.parameters.size();
  for (size_t at = text.find('$'); at != std::string::npos;
       at = text.find('$', at + 1)) {
    const llvm::StringRef rest = llvm::StringRef(text).substr(at + 1);
    const llvm::StringRef digits = rest.take_while(llvm::isDigit);
    if (digits.size() != 1 || std::cmp_greater_equal(digits[0] - '0', count))
      throw Error(wrapper.place, "'$" + rest.take_while(llvm::isAlnum).str() +
                                     "' stands for nothing in '" +
                                     wrapper.names.front() + "', which has " +
                                     std::to_string(count) +
                                     " parameters, counted from $0");
  }
}

Lowering::Kind kindOf(const Record &lowering) {
  if (lowering.isSubClassOf("Alias"))
    return Lowering::Kind::Alias;
  return lowering.isSubClassOf("Native") ? Lowering::Kind::Native
                                         : Lowering::Kind::Body;
}

Wrapper asWrapper(Declaration declaration, const Record &record,
                  const Instance &instance, const Header &header) {
  Wrapper wrapper{std::move(declaration), {}, stringsField(record, "defaults")};
  if (wrapper.defaults.size() > wrapper.signature.parameters.size())
    throw Error(wrapper.place, "there are more defaults than parameters");
  for (const Record *way : record.getValueAsListOfDefs("lowerings")) {
    const Lowering lowering{
        kindOf(*way), instance.substitute(codeField(*way, "text"), Dialect::C)};
    requireArguments(lowering.text, wrapper);
    for (const std::string &target : namesField(*way, "targets")) {
      if (std::ranges::count(header.targets, target, &Target::name) == 0)
        throw Error(wrapper.place,
                    header.file + " has no target '" + target + "'");
      wrapper.lowerings.try_emplace(target, lowering);
    }
  }
  return wrapper;
}

/// Only the OpenCL headers can spell a type such as an image.
void requireCTypes(const Declaration &declaration) {
  for (const Type &type : declaration.signature.types())
    if (type.element->irName.empty() &&
        type.element->templateParameters.empty())
      throw Error(declaration.place, "bad type: '" + type.element->name +
                                         "' is for OpenCL built-ins only");
}

} // namespace

std::vector<std::string> expandNames(const Record &record, const Place &place) {
  std::vector<std::string> names;
  for (const std::string &pattern : stringsField(record, "names"))
    llvm::append_range(names, expandBraces(pattern, place));
  if (names.empty())
    throw Error(place, "the list of names is empty");
  return names;
}

void loadFamily(RecordReader &reader, const Record &record, const Item &item,
                Model &model) {
  std::vector<TypePatternRef> types{
      reader.type(*record.getValueAsDef("result"))};
  for (const Record *parameter : record.getValueAsListOfDefs("parameters"))
    types.push_back(reader.type(*parameter));
  std::vector<AttributeRef> attributes;
  for (const Record *attribute : record.getValueAsListOfDefs("attributes"))
    attributes.push_back(reader.attribute(*attribute));
  const std::vector<std::string> names = expandNames(record, item.place);
  const bool isBuiltin = record.isSubClassOf("Builtins");

  for (const Instance &instance : instantiate(types, item.place)) {
    Declaration declaration{item, names, instance.signature, attributes};
    for (std::string &name : declaration.names) {
      name = instance.substitute(std::move(name), Dialect::OpenCL);
      requireIdentifier(name, item.place);
    }
    if (isBuiltin) {
      declaration.guard = guardOf(instance.signature, item.guard);
      model.builtins.push_back(asBuiltin(
          std::move(declaration), reader.conditionField(record, "inTableIf")));
      continue;
    }
    requireCTypes(declaration);
    if (record.isSubClassOf("Wrapper")) {
      for (const std::string &name : std::exchange(declaration.names, {})) {
        declaration.names = {name};
        model.wrappers.push_back(asWrapper(declaration, record, instance,
                                           model.header(item.header)));
      }
    } else {
      model.libraryFunctions.push_back(
          {std::move(declaration),
           stringField(*record.getValueAsDef("library"), "prefix")});
    }
  }
}

} // namespace devhdr
