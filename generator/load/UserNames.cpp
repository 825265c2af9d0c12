#include "load/UserNames.h"

#include "load/Embedded.h"
#include "load/RecordReader.h"

namespace devhdr {
namespace {

/// RecordKeeper can add a name but not remove one.
template <typename Map> Map &editable(const Map &map) {
  return const_cast<Map &>(map);
}

bool isPublic(const Record &record) {
  return placeOf(record).file.starts_with(schemaFolder) ||
         (!record.isClass() &&
          (record.isSubClassOf("Feature") || record.isSubClassOf("Profile") ||
           record.isSubClassOf("DeviceMacro")));
}

} // namespace

UserNames::UserNames(llvm::RecordKeeper &records)
    : classes(editable(records.getClasses())),
      defs(editable(records.getDefs())),
      variables(editable(records.getGlobals())) {
  for (const Record *list : records.getAllDerivedDefinitions("Prelude"))
    for (const llvm::StringRef name : list->getValueAsListOfStrings("names"))
      offered.emplace(name);
  for (const Records *group : {&classes, &defs})
    for (const auto &[name, record] : *group) {
      newestOfOurs = std::max(newestOfOurs, record->getID());
      if (!record->isAnonymous() && isPublic(*record))
        offered.insert(name);
    }
  for (const auto &[name, value] : variables)
    ourVariables.insert(name);
  hideAllButOffered();
}

bool UserNames::isHidden(llvm::StringRef name) const {
  return hiddenClasses.contains(name) || hiddenDefs.contains(name) ||
         (ourVariables.contains(name) && !offered.contains(name));
}

void UserNames::hideAllButOffered() {
  for (const auto &[from, to] :
       {std::pair{&classes, &hiddenClasses}, std::pair{&defs, &hiddenDefs}})
    for (auto next = from->begin(); next != from->end();)
      if (const auto entry = next++; !offered.contains(entry->first))
        to->insert(from->extract(entry));
  std::erase_if(variables, [&](const auto &entry) {
    return !offered.contains(entry.first) ||
           !ourVariables.contains(entry.first);
  });
}

void UserNames::giveUp(const std::string &name) {
  for (Records *group : {&classes, &defs})
    for (auto entry = group->begin(); entry != group->end();)
      if (entry->second->getID() > newestOfOurs) {
        forgotten.push_back(std::move(entry->second));
        entry = group->erase(entry);
      } else {
        ++entry;
      }
  offered.erase(name);
  hideAllButOffered();
}

void UserNames::restore() {
  // The loader knows a class by its name, so the user's must lose it.
  for (auto &[name, record] : hiddenClasses) {
    std::unique_ptr<Record> &slot = classes[name];
    if (slot) {
      slot->setName(llvm::StringInit::get(slot->getRecords(), "your " + name));
      forgotten.push_back(std::move(slot));
    }
    slot = std::move(record);
  }
  for (auto &[name, record] : hiddenDefs)
    defs[defs.contains(name) ? "our " + name : name] = std::move(record);
}

} // namespace devhdr
