#include "verify/Registry.h"

#include "input/Text.h"
#include "support/Names.h"

#include <llvm/ADT/StringExtras.h>

#include <expat.h>
#include <llvm/ADT/StringRef.h>

#include <memory>
#include <optional>

namespace devhdr {
namespace {

constexpr size_t maxDepth = 32;

llvm::StringRef attribute(const char **pairs, llvm::StringRef name,
                          llvm::StringRef fallback = "") {
  for (; *pairs != nullptr; pairs += 2)
    if (name == pairs[0])
      return pairs[1];
  return fallback;
}

class RegistryReader {
public:
  explicit RegistryReader(std::string path) : path(std::move(path)) {
    XML_SetUserData(parser.get(), this);
    XML_SetElementHandler(
        parser.get(),
        [](void *self, const char *name, const char **attributes) {
          from(self).open(name, attributes);
        },
        [](void *self, const char *) { from(self).elements.pop_back(); });
    // Entities are how a small file grows huge, and no registry has any.
    XML_SetEntityDeclHandler(parser.get(), [](void *self, auto...) {
      from(self).refuse("a registry cannot declare entities");
    });
  }

  std::vector<RegisteredExtension> read() {
    const std::string text = readText(path);
    if (XML_Parse(parser.get(), text.data(), static_cast<int>(text.size()),
                  XML_TRUE) != XML_STATUS_OK)
      throw Error(refusal.value_or(
          Error(here(), std::string("not valid XML: ") +
                            XML_ErrorString(XML_GetErrorCode(parser.get())))));
    return std::move(extensions);
  }

private:
  static RegistryReader &from(void *self) {
    return *static_cast<RegistryReader *>(self);
  }

  [[nodiscard]] Place here() const {
    return {path, static_cast<unsigned>(XML_GetCurrentLineNumber(parser.get())),
            static_cast<unsigned>(XML_GetCurrentColumnNumber(parser.get())) +
                1};
  }

  /// An exception must not pass through the parser, which is C.
  void refuse(const std::string &message) {
    refusal.emplace(here(), message);
    XML_StopParser(parser.get(), XML_FALSE);
  }

  void open(const char *name, const char **attributes) {
    static const std::vector<std::string> pathOfExtension = {
        "registry", "extensions", "extension"};
    elements.emplace_back(name);
    if (elements.size() > maxDepth)
      refuse("elements nest more than " + std::to_string(maxDepth) + " deep");
    else if (elements == pathOfExtension &&
             attribute(attributes, "supported", "opencl").contains("opencl"))
      extensions.push_back({attribute(attributes, "name").str(), here()});
  }

  std::string path;
  /// `readText` has decoded the file, whatever its first line says.
  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser{
      XML_ParserCreate("UTF-8"), XML_ParserFree};
  /// Those that are open, outermost first.
  std::vector<std::string> elements;
  std::vector<RegisteredExtension> extensions;
  std::optional<Error> refusal;
};

} // namespace

std::vector<RegisteredExtension> readRegistry(const std::string &path) {
  std::vector<RegisteredExtension> extensions = RegistryReader(path).read();
  if (extensions.empty())
    throw Error({path}, "it lists no OpenCL extension; the registry is "
                        "xml/cl.xml of KhronosGroup/OpenCL-Docs");
  for (const RegisteredExtension &extension : extensions)
    requireIdentifier(extension.name, extension.place);
  return extensions;
}

std::vector<RegisteredExtension>
unknownExtensions(const Model &model,
                  std::vector<RegisteredExtension> registered) {
  std::erase_if(registered, [&](const RegisteredExtension &extension) {
    return model.features.contains(extension.name) ||
           model.extensionsLeftOut.contains(extension.name);
  });
  return registered;
}

} // namespace devhdr
