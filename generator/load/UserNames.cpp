// TableGen has no namespaces, and no way to ask which names a file would
// define. So this file, and no other, edits its maps and reads the wording of
// its errors. test/lit/defs/own-names.py fails if a new LLVM changes either.
#include "load/UserNames.h"

#include "load/Embedded.h"
#include "records/Record.h"
#include "support/Names.h"

namespace devhdr {
namespace {

using llvm::SMDiagnostic;
using llvm::StringRef;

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

StringRef wordAt(const SMDiagnostic &diagnostic) {
  return diagnostic.getLineContents()
      .substr(std::max(diagnostic.getColumnNo(), 0))
      .take_while(isNameCharacter);
}

/// The name that `diagnostic` says is defined twice, or nothing.
StringRef redefinedName(const SMDiagnostic &diagnostic) {
  StringRef message = diagnostic.getMessage();
  if (message.consume_front("def already exists: "))
    return message;
  const bool isClass =
      message.starts_with("Class '") && message.ends_with("already defined");
  const bool isType = message.starts_with("type of this name");
  return isClass || isType || message.starts_with("def or global variable")
             ? wordAt(diagnostic)
             : "";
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

std::string UserNames::wantedBy(const SMDiagnostic &diagnostic) const {
  const StringRef name = redefinedName(diagnostic);
  return offered.contains(name) ? name.str() : "";
}

std::string UserNames::noteOn(const SMDiagnostic &diagnostic) const {
  const StringRef message = diagnostic.getMessage();
  const StringRef name = wordAt(diagnostic);
  const bool isUnknown = message.starts_with("Variable not defined") ||
                         message.contains("find class");
  const bool isHidden =
      hiddenClasses.contains(name) || hiddenDefs.contains(name) ||
      (ourVariables.contains(name) && !offered.contains(name));
  if (!isUnknown || !isHidden)
    return "";
  return "note: devhdr's own '" + name.str() +
         "' is not in the prelude; copy its definition from "
         "share/devhdr/defs\n";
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
