#include "load/Defs.h"

#include "input/Watchdog.h"
#include "load/Parse.h"
#include "load/PlainProfile.h"
#include "passes/Headerless.h"
#include "passes/Link.h"
#include "passes/Order.h"
#include "passes/Precedence.h"
#include "passes/TableCorrections.h"
#include "passes/Validate.h"
#include "records/Configs.h"
#include "records/Features.h"
#include "records/Help.h"
#include "records/Items.h"
#include "records/KnownText.h"
#include "records/Profiles.h"
#include "records/Table.h"

#include <llvm/Support/BuryPointer.h>
#include <llvm/TableGen/Error.h>

#include <ctime>
#include <functional>

namespace devhdr {
namespace {

/// The best guess at where TableGen is: the user's newest record.
std::optional<Watchdog::Position>
newestPosition(const llvm::RecordKeeper &records) {
  const llvm::Record *newest = nullptr;
  for (const auto *group : {&records.getClasses(), &records.getDefs()})
    for (const auto &[name, record] : *group)
      if (newest == nullptr || record->getID() > newest->getID())
        newest = record.get();
  if (newest == nullptr || newest->getLoc().empty())
    return {};
  const llvm::SMLoc location = newest->getLoc().back();
  const unsigned id = llvm::SrcMgr.FindBufferContainingLoc(location);
  if (id == 0)
    return {};
  const llvm::MemoryBuffer &buffer = *llvm::SrcMgr.getMemoryBuffer(id);
  if (buffer.getBufferIdentifier().starts_with(builtInPrefix))
    return {};
  // The source manager would allocate a table of the lines.
  const llvm::StringRef before = buffer.getBuffer().take_front(
      location.getPointer() - buffer.getBufferStart());
  return {{buffer.getBufferIdentifier(), before.count('\n') + 1,
           before.size() - before.rfind('\n')}};
}

void noteReplacedRecords(const RecordReader &reader, Model &model) {
  for (const char *kind : {"Feature", "Profile"})
    for (const Record *record : reader.all(kind)) {
      const Record &winner = reader.winner(*record);
      if (&winner == record)
        continue;
      model.remarkOnReplacement(placeOf(winner), nameOf(winner));
      std::erase_if(model.profiles, [&](const Profile &profile) {
        return profile.name == nameOf(winner) && profile.place.isBuiltIn();
      });
    }
}

Model readModel(RecordReader &reader, Extent extent) {
  Model model;
  model.features = loadFeatures(reader);
  loadProfiles(reader, model);
  noteReplacedRecords(reader, model);
  if (extent == Extent::Profiles)
    return model;
  model.table = loadTable(reader);
  model.extensionsLeftOut = loadExtensionsLeftOut(reader);

  const std::vector<Item> redeclarations = loadItems(reader, model);
  loadConfigs(reader, model);
  moveToUsers(model);
  letUsersWin(model);
  // The build has checked ours.
  if (extent == Extent::All)
    validateItems(model);
  if (extent != Extent::Cxx)
    correctTable(model);
  linkItems(model, redeclarations);
  orderItems(model);
  return model;
}

/// The files of defs/ that start a reading.
std::vector<std::string> rootsOf(Extent extent, Texts texts) {
  if (extent == Extent::Profiles)
    return {"profiles/all.td"};
  if (extent == Extent::OpenCL)
    return {"opencl/all.td", "profiles/all.td"};
  if (extent == Extent::Cxx)
    return {"cxx.td"};
  if (texts == Texts::WithHelp)
    return {"all.td", "help/all.td"};
  return {"all.td"};
}

} // namespace

LoadedDefs loadDefs(const std::vector<std::string> &files,
                    const std::vector<std::string> &includeFolders, Texts texts,
                    Extent extent) {
  std::vector<PlainProfile> profiles;
  if (extent != Extent::All)
    profiles = std::vector<PlainProfile>(files.begin(), files.end());
  if (!llvm::all_of(profiles, std::mem_fn(&PlainProfile::isLikely)))
    return loadDefs(files, includeFolders, texts);
  // Freeing the records would take a tenth of the time to read them.
  ParsedDefs &defs = *new ParsedDefs(files, includeFolders);
  llvm::BuryPointer(&defs);
  const std::clock_t start = std::clock();
  defs.parseOurs(rootsOf(extent, texts));
  for (const PlainProfile &profile : profiles)
    if (!profile.isServedBy(defs.records))
      return loadDefs(files, includeFolders, texts);
  std::optional<Watchdog> watchdog;
  if (!files.empty()) {
    // Our records become the model along with the user's. That takes about as
    // long again as parsing them did, however slow the machine is.
    const time_t grace = 4 * (std::clock() - start) / CLOCKS_PER_SEC;
    watchdog.emplace(
        Watchdog::Position{files.back(), 1, 1},
        Watchdog::Wording{"reading the defs ",
                          " at or after this point; look for a recursive "
                          "class or a runaway loop"},
        [&] { return newestPosition(defs.records); }, grace);
    defs.parseUsers();
  }
  RecordReader reader(
      defs.records,
      std::bind_front(&DefsFileSystem::readFragment, defs.fileSystem.get()));
  Model model = readModel(reader, extent);
  for (const std::string &remark : model.remarks)
    llvm::errs() << remark << "\n";
  LoadedDefs loaded{std::move(model), defs.fileSystem->filesRead(),
                    loadKnownText(reader), extent};
  if (texts == Texts::WithHelp) {
    loaded.manual = loadManual(reader, loaded.model.features);
    loaded.editor = loadEditorSetup(reader);
  }
  return loaded;
}

} // namespace devhdr
