#include "slice/CompilerOptions.h"

#include "support/Error.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>
#include <utility>

namespace devhdr {
namespace {

using Group = SearchFolder::Group;

enum class Meaning : std::uint8_t {
  Define,
  Undefine,
  Include,
  Config,
  Language,
  Sysroot,
  QuotedFolder,
  AngledFolder,
  SystemFolder,
  LateFolder,
  /// For some languages only.
  LanguageFolder,
  /// Its value is for another tool, and may look like an option.
  Skipped,
  /// It may bring in text, or change how text is split, in a way that is not
  /// followed.
  Opaque
};

struct Option {
  std::string_view spelling;
  Meaning meaning;
};

/// From the option tables of Clang 22, NVRTC and hipRTC. The first whose
/// spelling starts an argument counts; its value is the rest, or else the next
/// argument.
constexpr auto known = [] {
  using enum Meaning;
  return std::to_array<Option>({
      {"-D", Define},
      {"--define-macro", Define},
      {"-U", Undefine},
      {"--undefine-macro", Undefine},
      {"-I-", Opaque},
      {"-I", AngledFolder},
      {"--include-directory-after", LateFolder},
      {"--include-directory", AngledFolder},
      {"--include-path", AngledFolder},
      {"-iquote", QuotedFolder},
      {"-isystem-after", LanguageFolder},
      {"-isystem", SystemFolder},
      {"-idirafter", LateFolder},
      {"-internal-isystem", LanguageFolder},
      {"-internal-externc-isystem", LanguageFolder},
      {"-c-isystem", LanguageFolder},
      {"-cxx-isystem", LanguageFolder},
      {"-stdlib++-isystem", LanguageFolder},
      {"-isysroot", Sysroot},
      {"--sysroot", Sysroot},
      {"-include-pch", Opaque},
      {"--include-", Opaque},
      {"-include", Include},
      {"--include", Include},
      {"--pre-include", Include},
      {"-imacros", Include},
      {"--imacros", Include},
      {"--config-", Opaque},
      {"--config", Config},
      {"-x", Language},
      {"--language", Language},
      {"-mllvm", Skipped},
      {"-Xassembler", Skipped},
      {"-Xcuda-fatbinary", Skipped},
      {"-Xcuda-ptxas", Skipped},
      {"-Xlinker", Skipped},
      // More options.
      {"@", Opaque},
      {"--options-file", Opaque},
      {"-optf", Opaque},
      {"--driver-mode=cl", Opaque},
      // Other ways to find a file.
      {"-F", Opaque},
      {"-iframework", Opaque},
      {"-internal-iframework", Opaque},
      {"-iwith", Opaque},
      {"-ivfsoverlay", Opaque},
      {"-vfsoverlay", Opaque},
      {"--vfsoverlay", Opaque},
      {"-remap-file", Opaque},
      {"-working-directory", Opaque},
      // Text that no source includes.
      {"--use-pch", Opaque},
      {"-use-pch", Opaque},
      {"-chain-include", Opaque},
      {"-ast-merge", Opaque},
      {"-fmodules", Opaque},
      {"-fmodule-file", Opaque},
      {"-fmodule-map-file", Opaque},
      {"-fprebuilt-module-path", Opaque},
      {"-foffload-via-llvm", Opaque},
      {"--hipstdpar", Opaque},
      {"-fplugin", Opaque},
      {"-load", Opaque},
      // Other preprocessors.
      {"-fms-compatibility", Opaque},
      {"-fms-extensions", Opaque},
      {"-traditional", Opaque},
      {"--traditional", Opaque},
      {"-preamble-bytes", Opaque},
  });
}();

const Option *optionOf(std::string_view argument) {
  for (const Option &option : known)
    if (argument.starts_with(option.spelling))
      return &option;
  return nullptr;
}

struct Argument {
  std::string_view text;
  /// The driver moves it, or gives it to some of its compiles only.
  bool isForwarded = false;
};

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (size_t end = 0; end != std::string_view::npos;
       text.remove_prefix(end + 1))
    parts.push_back(text.substr(0, end = text.find(separator)));
  return parts;
}

/// Without the options that only pass another on.
std::vector<Argument> unwrap(std::span<const std::string> options) {
  std::vector<Argument> arguments;
  bool isForwarded = false;
  for (std::string_view option : options) {
    // NVRTC does not mind spaces in front.
    option.remove_prefix(
        std::min(option.find_first_not_of(' '), option.size()));
    if (option == "-Xclang" || option == "-Xpreprocessor" ||
        option.starts_with("-Xarch_") ||
        option.starts_with("-Xopenmp-target")) {
      isForwarded = true;
    } else if (option.starts_with("-Xclang=")) {
      arguments.push_back({option.substr(option.find('=') + 1), true});
    } else if (option.starts_with("-Wp,")) {
      for (const std::string_view part :
           split(option.substr(option.find(',') + 1), ','))
        arguments.push_back({part, true});
    } else {
      arguments.push_back({option, std::exchange(isForwarded, false)});
    }
  }
  return arguments;
}

class OptionReader {
public:
  explicit OptionReader(Program &program) : program(program) {}

  void read(Meaning meaning, std::string_view value, bool isForwarded) {
    const auto addFolder = [&](Group group, bool isCertain = true) {
      // Clang takes a file here for a map of headers.
      if (value.ends_with(".hmap"))
        program.opaqueOptions.emplace_back(value);
      folders.push_back({std::string(value), group, isCertain && !isForwarded});
    };
    switch (meaning) {
    case Meaning::Define:
      program.defines.emplace_back(value);
      break;
    case Meaning::Undefine:
      program.undefines.emplace_back(value);
      break;
    case Meaning::Include:
      program.forcedIncludes.emplace_back(value);
      break;
    case Meaning::Config:
      program.configFiles.emplace_back(value);
      break;
    case Meaning::Language:
      languages.insert(findSourceLanguage(value).value_or(SourceLanguage::Any));
      break;
    case Meaning::Sysroot:
      sysroot = value;
      break;
    case Meaning::QuotedFolder:
      addFolder(Group::Quoted);
      break;
    case Meaning::AngledFolder:
      addFolder(Group::Angled);
      break;
    case Meaning::SystemFolder:
      addFolder(Group::System);
      break;
    case Meaning::LateFolder:
    case Meaning::LanguageFolder:
      addFolder(Group::Late, meaning == Meaning::LateFolder);
      break;
    case Meaning::Skipped:
    case Meaning::Opaque:
      break;
    }
  }

  void finish() {
    if (program.language == SourceLanguage::Any && languages.size() == 1)
      program.language = *languages.begin();
    for (SearchFolder &folder : folders) {
      // Clang puts the sysroot for the `=`, or else takes it for part of the
      // name. NVRTC drops it.
      if (folder.path.starts_with('=')) {
        folder.isCertain = false;
        program.folders.push_back(folder);
        folder.path.replace(0, 1, sysroot.empty() ? "" : sysroot + "/");
      }
      program.folders.push_back(std::move(folder));
    }
  }

private:
  Program &program;
  std::vector<SearchFolder> folders;
  std::set<SourceLanguage> languages;
  std::string sysroot;
};

bool isFolder(Meaning meaning) {
  return meaning >= Meaning::QuotedFolder && meaning <= Meaning::LanguageFolder;
}

} // namespace

void readCompilerOptions(std::span<const std::string> options,
                         Program &program) {
  const std::vector<Argument> arguments = unwrap(options);
  OptionReader reader(program);
  for (size_t at = 0; at < arguments.size(); ++at) {
    std::string_view value = arguments[at].text;
    const Option *option = optionOf(value);
    if (option == nullptr)
      continue;
    if (option->meaning == Meaning::Opaque) {
      program.opaqueOptions.emplace_back(value);
      continue;
    }
    value.remove_prefix(option->spelling.size());
    if (value.empty() && ++at == arguments.size())
      throw Error(std::string(option->spelling) + " needs a value");
    if (value.empty())
      value = arguments[at].text;
    else if (value.starts_with(' ') ||
             (value.starts_with('=') && (option->spelling.starts_with("--") ||
                                         !isFolder(option->meaning))))
      value.remove_prefix(1);
    reader.read(option->meaning, value, arguments[at].isForwarded);
  }
  reader.finish();
}

void readEnvironment(Program &program) {
#ifdef _WIN32
  constexpr char separator = ';';
#else
  constexpr char separator = ':';
#endif
  // Only the driver reads these, and a runtime may not use it.
  for (const auto &[name, group] : {std::pair{"CPATH", Group::Angled},
                                    {"C_INCLUDE_PATH", Group::Late},
                                    {"CPLUS_INCLUDE_PATH", Group::Late}})
    if (const char *list = std::getenv(name); list != nullptr && *list != '\0')
      for (const std::string_view folder : split(list, separator))
        program.folders.push_back({std::string(folder), group, false});
  if (std::getenv("CCC_OVERRIDE_OPTIONS") != nullptr)
    program.opaqueOptions.emplace_back("CCC_OVERRIDE_OPTIONS");
}

std::vector<std::string> optionsInConfig(std::string_view text) {
  std::vector<std::string> options(1);
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '#')
      at = std::min(text.find('\n', at), text.size());
    else if (text[at] == '\\' && at + 1 < text.size())
      options.back() += text[++at];
    else if (text[at] != ' ' && text[at] != '\n')
      options.back() += text[at];
    else
      options.emplace_back();
  }
  std::erase(options, "");
  return options;
}

} // namespace devhdr
