#include "records/Wrappers.h"

#include "records/TextArguments.h"
#include "support/Names.h"

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace devhdr {
namespace {

using Kind = Lowering::Kind;

Kind kindOf(const Record &lowering) {
  if (lowering.isSubClassOf("Alias"))
    return Kind::Alias;
  return lowering.isSubClassOf("Native") ? Kind::Native : Kind::Body;
}

/// Takes the conditions off a lowering, which `Where` may have added.
Condition unwrap(RecordReader &reader, const Record *&lowering) {
  Condition when;
  for (; lowering->isSubClassOf("Where");
       lowering = lowering->getValueAsDef("lowering"))
    when = when & reader.conditionField(*lowering, "condition");
  return when;
}

} // namespace

WrapperReader::WrapperReader(RecordReader &reader, const Record &record,
                             const Item &common, Model &model)
    : common(common) {
  shared.templateParameters = stringField(record, "templateParameters");
  shared.specifiers = stringField(record, "specifiers");
  readParameters(reader, record);
  readLowerings(reader, record, model);
}

void WrapperReader::readParameters(RecordReader &reader, const Record &record) {
  for (const Record *type : record.getValueAsListOfDefs("parameters")) {
    Wrapper::Parameter &parameter = shared.parameters.emplace_back();
    for (; type->isSubClassOf("Parameter"); type = type->getValueAsDef("of")) {
      llvm::append_range(parameter.attributes,
                         reader.attributesField(*type, "attributes"));
      if (parameter.fallback.empty())
        parameter.fallback = stringField(*type, "fallback");
    }
  }

  std::set<std::string> taken;
  for (const auto [parameter, name] : llvm::zip(
           shared.parameters, *record.getValueAsListInit("parameterNames")))
    if (const auto *given = llvm::dyn_cast<llvm::StringInit>(name)) {
      parameter.name = given->getValue();
      if (!isIdentifier(parameter.name) || !taken.insert(parameter.name).second)
        throw Error(common.place, "'" + parameter.name +
                                      "' names two parameters, or is not a "
                                      "valid identifier");
    }

  const std::vector<std::string> defaults = stringsField(record, "defaults");
  if (defaults.size() > shared.parameters.size())
    throw Error(common.place, "there are more defaults than parameters");
  for (const auto [parameter, value] :
       llvm::zip(llvm::reverse(shared.parameters), llvm::reverse(defaults)))
    parameter.fallback = value;
}

void WrapperReader::readLowerings(RecordReader &reader, const Record &record,
                                  Model &model) {
  const Header &header = model.header(common.header);
  const std::string name = stringsField(record, "names").front();
  const TextArguments arguments(record, common.place);
  // The targets that no unconditional lowering has taken yet.
  std::vector<Target> open = reader.targetsUnder(header, common.guard);
  const bool servesAll = open.size() == header.targets.size();
  std::vector<Condition> terms{common.guard, reader.anyOf(open)};

  for (const Record *way : record.getValueAsListOfDefs("lowerings")) {
    const Condition when = unwrap(reader, way);
    const std::vector<std::string> listed = namesField(*way, "targets");
    for (const std::string &target : listed)
      if (std::ranges::count(header.targets, target, &Target::name) == 0)
        throw Error(common.place,
                    header.file + " has no target '" + target + "'");
    const auto isListed = [&](const Target &target) {
      return llvm::is_contained(listed, target.name);
    };
    const auto chosen = llvm::filter_to_vector(open, isListed);
    if (when.isAlways())
      std::erase_if(open, isListed);

    // Our classes share lowerings between wrappers that one vendor alone has.
    if (chosen.empty() && !servesAll && !common.isUsers)
      continue;

    Lowering lowering{kindOf(*way),
                      arguments.with(*way).applyTo(codeField(*way, "text")),
                      {},
                      reader.anyOf(chosen) & when};
    for (const Target &target : chosen)
      lowering.targets.push_back(target.name);
    if ((lowering.condition & common.guard).isNever() ||
        llvm::any_of(shared.lowerings, [&](const Lowering &earlier) {
          return lowering.condition.implies(earlier.condition);
        })) {
      if (!record.getValueAsBit("hasSpareLowerings"))
        model.remark(common.place, "warning",
                     "a lowering of '" + name +
                         "' can never be chosen: each target takes the first "
                         "that lists it");
      continue;
    }
    if (lowering.kind == Kind::Native)
      terms.push_back(!lowering.condition);
    shared.lowerings.push_back(std::move(lowering));
  }

  if (shared.lowerings.empty() && !common.guard.isNever())
    throw Error(common.place, "'" + name + "' has no lowering for any target");
  for (const Target &target : open)
    shared.lowerings.push_back(
        {Kind::Missing, "", {target.name}, target.selectedBy});
  guard = Condition::all(terms);
}

std::string WrapperReader::withArguments(llvm::StringRef text, const Item &item,
                                         const Instance &instance) const {
  std::string replaced;
  for (size_t at = text.find('$'); at != llvm::StringRef::npos;
       at = text.find('$')) {
    replaced += text.take_front(at);
    text = text.drop_front(at + 1);
    if (text.consume_front("$")) {
      replaced += '$';
      continue;
    }
    const llvm::StringRef digits = text.take_while(llvm::isDigit);
    const llvm::StringRef word =
        digits.empty() ? text.take_while(isNameCharacter) : digits;
    text = text.drop_front(word.size());

    const size_t index = digits.size() == 1
                             ? digits[0] - '0'
                             : std::ranges::find(shared.parameters, word.str(),
                                                 &Wrapper::Parameter::name) -
                                   shared.parameters.begin();
    const std::string value =
        index < shared.parameters.size() && !word.empty()
            ? shared.reservedName(index)
            : instance.substitute("$" + word.str(), Dialect::C);
    if (value.starts_with('$'))
      throw Error(item.place, "'" + value + "' stands for nothing in '" +
                                  item.name() + "', which has " +
                                  std::to_string(shared.parameters.size()) +
                                  " parameters, counted from $0");
    replaced += value;
  }
  return replaced + text.str();
}

void WrapperReader::complete(
    Item &item, const Instance &instance,
    const std::vector<AttributeRef> &attributes) const {
  Wrapper wrapper = shared;
  wrapper.signature = instance.signature;
  wrapper.attributes = attributes;
  if (const ScalarRef deduced = instance.signature.deduced();
      deduced && wrapper.templateParameters.empty())
    wrapper.templateParameters = deduced->templateParameters;
  for (Lowering &lowering : wrapper.lowerings)
    lowering.text = withArguments(lowering.text, item, instance);
  item.guard = guard;
  item.content = std::move(wrapper);
}

} // namespace devhdr
