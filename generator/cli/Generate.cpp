#include "cli/Commands.h"
#include "cli/Depfile.h"
#include "cli/LanguageOption.h"
#include "cli/OutputFiles.h"
#include "emit/BuildFiles.h"
#include "emit/Header.h"
#include "index/Build.h"
#include "index/BuiltIn.h"
#include "index/Subset.h"
#include "select/Flags.h"
#include "select/ModelCatalog.h"
#include "select/Specialise.h"

#include <llvm/Support/BuryPointer.h>

#include <algorithm>
#include <filesystem>

namespace devhdr {
namespace {

std::vector<OutputFile> render(const Model &model) {
  std::vector<OutputFile> files;
  files.reserve(model.headers.size() + model.configs.size() + 1);
  for (const Header &header : model.headers)
    files.push_back({header.file, emitHeader(model, header)});
  files.push_back(
      {clangConfigFile,
       emitClangConfig(model, model.device ? compilerFlags(model.features,
                                                           *model.device, false)
                                           : std::vector<std::string>{})});
  for (const Config &config : model.configs)
    files.push_back({config.file, emitConfig(config)});
  return files;
}

/// Adds the rest of the built-in output to the `files` of OpenCL's `headers`.
void addUniversal(std::vector<OutputFile> &files,
                  const std::vector<Header> &headers) {
  for (OutputFile &file : builtInIndex().whole())
    if (file.path != clangConfigFile &&
        std::ranges::count(headers, file.path, &Header::file) == 0)
      files.push_back(std::move(file));
}

/// The whole output, and its index if that is wanted.
struct Rendering {
  std::vector<OutputFile> files;
  std::string index;
  std::set<std::string> inputs;
};

/// What an index is wanted for.
enum class IndexUse : std::uint8_t { None, Cut, File };

Rendering renderDefs(const ProfileOptions &defs, IndexUse use,
                     SourceLanguage language, const Facts &assumed,
                     const std::vector<std::string> &only) {
  const Extent extent = use == IndexUse::None && language == SourceLanguage::Any
                            ? Extent::OpenCL
                            : Extent::All;
  // Freeing the model would only delay the exit.
  auto &loaded =
      *new ProfileOptions::Loaded(defs.load(Texts::WithoutHelp, extent));
  llvm::BuryPointer(&loaded);
  const std::string catalog =
      use == IndexUse::File ? writeCatalog(catalogOf(loaded.model)) : "";
  // A device does without some of them.
  const std::vector<Header> headers = loaded.model.headers;
  if (loaded.device) {
    requireOnDevice(loaded.model, *loaded.device, only);
    specialise(loaded.model, *loaded.device);
  }
  if (!assumed.defined.empty())
    assume(loaded.model, assumed);
  Rendering rendering{render(loaded.model), "", loaded.filesRead};
  if (language != SourceLanguage::Any)
    dropForeignFiles(rendering.files, loaded.model, language);
  if (loaded.extent != Extent::All)
    addUniversal(rendering.files, headers);
  if (use != IndexUse::None)
    rendering.index =
        buildIndex(loaded.model, rendering.files, loaded.known, catalog);
  return rendering;
}

Facts assumptions(const cl::list<std::string> &defined,
                  const cl::list<std::string> &undefined,
                  SourceLanguage language) {
  Facts facts;
  for (const std::string &macro : defined)
    facts.defined[macro] = true;
  for (const std::string &macro : undefined)
    facts.defined[macro] = false;
  if (!facts.defined.empty() && language != SourceLanguage::Cxx)
    throw UsageError("only the headers of --language hip can assume macros");
  return facts;
}

std::vector<std::string> pathsOf(const std::vector<OutputFile> &files,
                                 const std::filesystem::path &folder) {
  std::vector<std::string> paths;
  paths.reserve(files.size());
  for (const OutputFile &file : files)
    paths.push_back(folder / file.path);
  return paths;
}

} // namespace

int runGenerate(const CommandLine &commandLine) {
  cl::opt<std::string> folder(
      "o", cl::Required, cl::value_desc("DIR"),
      cl::desc("The output folder; unchanged files keep their time stamps"));
  ProfileOptions defs;
  cl::list<std::string> only(
      "only", cl::CommaSeparated, cl::value_desc("NAME,..."),
      cl::desc("Write just these functions and what they need"));
  LanguageOption language;
  // The build writes the index of `devhdr run` with these.
  cl::list<std::string> defined("assume-defined", cl::CommaSeparated,
                                cl::Hidden);
  cl::list<std::string> undefined("assume-undefined", cl::CommaSeparated,
                                  cl::Hidden);
  cl::opt<std::string> index(
      "index", cl::value_desc("FILE"),
      cl::desc("Also write an index of the whole headers, for slices; a .cpp "
               "file gets it as source"));
  cl::opt<std::string> depfile(
      "depfile", cl::value_desc("FILE"),
      cl::desc("Write a Make rule that lists the .td files read"));
  cl::opt<std::string> depfileTarget(
      "depfile-target", cl::value_desc("NAME"),
      cl::desc("That rule's target, instead of the output files"));
  cl::opt<bool> check(
      "check", cl::desc("Write nothing; exit with 1 if the output is stale"));
  cl::opt<bool> force("force",
                      cl::desc("Replace files that devhdr did not write or "
                               "that were edited, and delete nothing"));
  commandLine.parse();
  if (folder.empty())
    throw UsageError("-o needs a folder");
  if (index.getNumOccurrences() != 0 && index.empty())
    throw UsageError("--index needs a file");

  if (!depfileTarget.empty() && depfile.empty())
    throw UsageError("--depfile-target needs --depfile");
  const std::vector<std::string> names = namesIn(only);
  const bool isCut = !names.empty();
  if (isCut && language.get() != SourceLanguage::Any)
    throw UsageError("--only chooses its own files; leave out --language");
  const Facts assumed = assumptions(defined, undefined, language.get());
  IndexUse use = isCut ? IndexUse::Cut : IndexUse::None;
  if (!index.empty())
    use = IndexUse::File;
  // The built-in index already holds the universal headers.
  const bool isBuiltIn = defs.isUniversal() && use != IndexUse::File &&
                         language.get() == SourceLanguage::Any;
  auto [files, indexBytes, inputs] =
      isBuiltIn ? Rendering{}
                : renderDefs(defs, use, language.get(), assumed, names);
  if (isCut)
    files = keepOnly(isBuiltIn ? builtInIndex() : Index(indexBytes), names);
  else if (isBuiltIn)
    files = builtInIndex().whole();
  OutputOptions options{.force = force, .inputs = inputs};
  if (!index.empty()) {
    const std::string file = writeIndexFile(indexBytes);
    options.sideFiles.push_back(
        {index, index.ends_with(".cpp") ? writeIndexSource(file) : file,
         isIndexFile});
  }
  if (check)
    return checkFolder(folder, std::move(files), options) ? 0 : 1;

  if (!depfile.empty())
    options.sideFiles.push_back(makeDepfile(
        depfile,
        depfileTarget.empty() ? pathsOf(files, folder.getValue())
                              : std::vector{depfileTarget.getValue()},
        inputs));
  writeFolder(folder, std::move(files), options);
  if (!depfile.empty())
    linkOddSources(depfile, inputs);
  return 0;
}

} // namespace devhdr
