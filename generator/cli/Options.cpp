#include "cli/Options.h"

#include "index/BuiltIn.h"
#include "select/Describe.h"
#include "select/ModelCatalog.h"
#include "support/Spelling.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

namespace devhdr {
namespace {

const Profile &profileNamed(const Model &model, const std::string &name) {
  std::vector<std::string> known;
  const Profile *found = nullptr;
  for (const Profile &profile : model.profiles) {
    known.push_back(profile.name);
    if (profile.name == name)
      return profile;
    if (foldName(profile.name) == foldName(name))
      found = &profile;
  }
  if (found != nullptr)
    return *found;
  if (suggestionFor(name, known).empty())
    throw Error("unknown profile '" + name +
                "'; give a name from 'devhdr profiles' or a .td file, which "
                "'devhdr import-clinfo' can write");
  throw unknownName("profile", name, known);
}

/// The one profile in `file` that no other there extends.
const Profile &profileIn(const Model &model, const std::string &file) {
  std::map<std::string, const Profile *> leaves;
  for (const Profile &profile : model.profiles)
    if (profile.place.file == file ||
        llvm::sys::fs::equivalent(profile.place.file, file)) {
      leaves.erase(profile.base);
      leaves[profile.name] = &profile;
    }
  if (leaves.empty())
    throw Error({file}, "the file defines no Profile");
  if (leaves.size() > 1)
    throw Error({file}, "the file defines several profiles (" +
                            llvm::join(keysOf(leaves), ", ") +
                            "); pass it with --defs and name one with "
                            "--profile");
  return *leaves.begin()->second;
}

} // namespace

void CommandLine::parse() const {
  const auto printHelp = [](const bool &) {
    cl::PrintHelpMessage();
    std::exit(0);
  };
  cl::opt<bool> help("help", cl::desc("Print this help"),
                     cl::callback(printHelp));
  const cl::alias shortHelp("h", cl::aliasopt(help));
  if (!cl::ParseCommandLineOptions(static_cast<int>(arguments.size()),
                                   arguments.data(), summary, &llvm::errs()))
    throw UsageError(std::string("bad usage; see '") + arguments.front() +
                     " --help'");
}

std::vector<std::string> CommandLine::takeAfterDashes() {
  const auto dashes = llvm::find(arguments, llvm::StringRef("--"));
  if (dashes == arguments.end())
    return {};
  std::vector<std::string> rest(dashes + 1, arguments.end());
  arguments.erase(dashes, arguments.end());
  return rest;
}

std::vector<std::string> namesIn(const cl::list<std::string> &option,
                                 llvm::StringRef prefix) {
  std::vector<std::string> names;
  llvm::SmallVector<llvm::StringRef> words;
  for (const std::string &list : option)
    llvm::SplitString(list, words);
  for (llvm::StringRef name : words) {
    name.consume_front(prefix);
    if (!name.empty())
      names.push_back(name.str());
  }
  if (names.empty() && option.getNumOccurrences() != 0)
    throw UsageError("--" + option.ArgStr.str() + " needs at least one name");
  return names;
}

LoadedDefs DefsOptions::load(Texts texts, Extent extent) const {
  return loadDefs({files.begin(), files.end()},
                  {includeFolders.begin(), includeFolders.end()}, texts,
                  extent);
}

Catalog DefsOptions::loadCatalog() const {
  return files.empty() ? readCatalog(builtInIndex().catalog())
                       : catalogOf(load().model);
}

ProfileOptions::Loaded ProfileOptions::load(Texts texts, Extent extent) const {
  const bool isFile = foldName(profile).ends_with(".td") ||
                      profile.find('/') != std::string::npos;
  std::vector<std::string> all(files.begin(), files.end());
  if (isFile)
    all.push_back(profile);
  Loaded loaded{loadDefs(all, {includeFolders.begin(), includeFolders.end()},
                         texts, extent),
                {}};
  // An empty name, as from an unset variable, must not mean "no profile".
  if (hasProfile())
    loaded.device = describeDevice(
        loaded.model.features, isFile ? profileIn(loaded.model, profile)
                                      : profileNamed(loaded.model, profile));
  if (loaded.device)
    for (const std::string &note : loaded.device->notes)
      llvm::errs() << note << "\n";
  return loaded;
}

std::pair<Catalog, std::optional<Device>> ProfileOptions::loadCatalog() const {
  if (!hasProfile())
    return {DefsOptions::loadCatalog(), {}};
  const Loaded loaded = load(Texts::WithoutHelp, Extent::Profiles);
  return {loaded.extent == Extent::All ? catalogOf(loaded.model)
                                       : readCatalog(builtInIndex().catalog()),
          loaded.device};
}

} // namespace devhdr
