#include "emit/Wrappers.h"

#include "emit/Declarations.h"
#include "emit/Text.h"
#include "model/Names.h"

#include <fmt/format.h>

namespace devhdr {
namespace {

std::string parameterName(size_t index) {
  return index < 26 ? fmt::format("__{:c}", 'a' + static_cast<int>(index))
                    : fmt::format("__a{}", index);
}

std::string prototype(const Wrapper &wrapper, bool namesParameters) {
  const std::vector<Type> &types = wrapper.signature.parameters;
  const size_t required = types.size() - wrapper.defaults.size();
  std::vector<std::string> parameters;
  parameters.reserve(types.size());
  for (size_t i = 0; i < types.size(); ++i)
    parameters.push_back(
        declarator(types[i].spell(Dialect::C),
                   namesParameters ? parameterName(i) : "") +
        (i < required ? "" : " = " + wrapper.defaults[i - required]));
  if (parameters.empty())
    parameters.emplace_back("void");
  return fmt::format(
      "{}({})",
      declarator(wrapper.signature.result.spell(Dialect::C), wrapper.name()),
      fmt::join(parameters, ", "));
}

std::string define(const Wrapper &wrapper, const Target &target) {
  std::string head = spellAttributes(wrapper.attributes);
  if (const ScalarRef deduced = wrapper.signature.deduced())
    head.insert(0, "template <" + deduced->templateParameters + ">\n");

  const auto lowering = wrapper.lowerings.find(target.name);
  if (lowering == wrapper.lowerings.end())
    return fmt::format(
        "{}__devhdr_device {}\n    __attribute__((__unavailable__("
        "\"{} has no lowering for {}\")));",
        head, prototype(wrapper, false), wrapper.name(), target.name);
  if (lowering->second.kind == Lowering::Kind::Native)
    return comment(wrapper.name() + " is a built-in of Clang.");
  if (lowering->second.kind == Lowering::Kind::Alias)
    return fmt::format("{}__devhdr_device {} __asm__({});", head,
                       prototype(wrapper, false),
                       quoted(lowering->second.text));

  std::string body = replaceAll(lowering->second.text, "\n", "\n  ");
  for (size_t i = 0; i < wrapper.signature.parameters.size(); ++i)
    body = replaceAll(std::move(body), fmt::format("${}", i), parameterName(i));
  return fmt::format("{}__devhdr_inline {} {{\n  {}\n}}", head,
                     prototype(wrapper, true), body);
}

} // namespace

void writeWrappers(const std::vector<const Wrapper *> &wrappers,
                   const Target &target, Writer &writer) {
  for (const Wrapper *wrapper : wrappers) {
    writer.section(target.selectedBy.isAlways()
                       ? wrapper->topic
                       : wrapper->topic + " on " + target.name);
    writer.add(define(*wrapper, target), target.selectedBy & wrapper->guard);
  }
}

} // namespace devhdr
