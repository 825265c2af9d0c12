#include "help/Subjects.h"

#include "emit/Text.h"
#include "emit/TypeDefinitions.h"
#include "emit/Wrappers.h"
#include "support/Strings.h"

#include <fmt/ranges.h>

namespace devhdr {
namespace {

std::vector<Declaration> declarationsOf(const Item &item, Dialect dialect) {
  std::vector<Declaration> declarations;
  if (const auto *builtin = item.as<Builtin>()) {
    Declaration declaration{.name = "", .isFunction = true};
    for (const Type &type : builtin->signature.parameters)
      declaration.parameters.push_back({type.spell(Dialect::OpenCL), ""});
    for (const std::string &name : item.declares)
      declarations.emplace_back(declaration).name = name;
  } else if (item.isMacro()) {
    declarations.push_back({.name = item.name()});
  } else if (item.as<LibraryFunction>() == nullptr) {
    declarations = outline(textOf(item, dialect), item.declares);
  }
  return declarations;
}

} // namespace

std::string textOf(const Item &item, Dialect dialect) {
  if (const auto *snippet = item.as<Snippet>())
    return snippet->text;
  if (item.as<Wrapper>() != nullptr)
    return defineWrapper(item);
  Item unguarded = item;
  unguarded.guard = {};
  Writer writer;
  writeTypeDefinition(unguarded, dialect, writer);
  return writer.finish();
}

std::string spellPrototype(const Item &item,
                           const std::vector<std::string> &names) {
  const Wrapper &wrapper = *item.as<Wrapper>();
  const ScalarRef deduced = wrapper.signature.deduced();
  const std::vector<std::string> types = wrapper.signature.spellWith(
      deduced && deduced->instances.size() == 1
          ? deduced->instances.front()
          : std::make_shared<Scalar>(Scalar{"T", "T"}));
  std::vector<std::string> parameters;
  parameters.reserve(wrapper.parameters.size());
  for (const Wrapper::Parameter &parameter : wrapper.parameters)
    parameters.push_back(
        declarator(types[parameters.size() + 1],
                   parameters.size() < names.size() ? names[parameters.size()]
                                                    : parameter.name) +
        (parameter.fallback.empty() ? "" : " = " + parameter.fallback));
  const std::string scope =
      item.inNamespace.empty() ? "" : item.inNamespace + "::";
  return replaceAll(fmt::format("{}({})",
                                declarator(types.front(), scope + item.name()),
                                fmt::join(parameters, ", ")),
                    "__devhdr_bool", "bool");
}

std::vector<Subject> subjectsOf(const Item &item, const Model &model,
                                const Manual &manual) {
  std::vector<Subject> subjects;
  if (item.isDerived)
    return subjects;
  const Dialect dialect = model.header(item.header).dialect();
  for (Declaration &declaration : declarationsOf(item, dialect)) {
    const std::string ownName = declaration.ownName();
    if (ownName.starts_with(helperPrefix))
      continue;
    if (!item.inNamespace.empty())
      declaration.name = replaceAll(item.inNamespace, helperPrefix, "") +
                         "::" + declaration.name;
    std::vector<std::string> types;
    std::vector<std::string> names;
    for (const Declaration::Parameter &parameter : declaration.parameters) {
      types.push_back(parameter.type);
      const auto *wrapper = item.as<Wrapper>();
      names.push_back(wrapper != nullptr &&
                              names.size() < wrapper->parameters.size()
                          ? wrapper->parameters[names.size()].name
                          : parameter.name);
    }
    Manual::Match match = manual.find(dialect, declaration.name, types);
    if (match.help == nullptr && !declaration.isMember)
      match = manual.find(dialect, ownName, types);
    if (match.form != nullptr)
      for (size_t i = 0; i < names.size(); ++i)
        names[i] = (*match.form)[i].name;
    subjects.push_back({std::move(declaration), match.help, std::move(names)});
  }
  return subjects;
}

} // namespace devhdr
