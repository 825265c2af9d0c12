#include "model/Model.h"

#include <algorithm>

namespace devhdr {

bool Model::hasDeviceOrUsersBuiltins() const {
  return device || std::ranges::any_of(items, [](const Item &item) {
           return item.isUsers && item.as<Builtin>() != nullptr;
         });
}

const Facts &Model::facts() const {
  return device ? device->facts : Facts::none();
}

const Header &Model::header(Header::Role role) const {
  const auto found = std::ranges::find(headers, role, &Header::role);
  if (found == headers.end())
    throw Error("the defs lack a header for one of the roles");
  return *found;
}

const Header &Model::header(const std::string &file) const {
  return *std::ranges::find(headers, file, &Header::file);
}

std::vector<Condition> Model::guards() const {
  std::vector<Condition> all;
  std::set<Condition> seen;
  const auto add = [&](const Condition &guard) {
    if (seen.insert(guard).second)
      all.push_back(guard);
  };
  for (const Item &item : items) {
    add(item.guard);
    if (const auto *enumeration = item.as<Enumeration>())
      for (const Enumeration::Enumerator &enumerator : enumeration->enumerators)
        add(enumerator.guard);
  }
  return all;
}

void Model::remark(const Place &place, const char *kind,
                   const std::string &message) {
  std::string text = place.text() + ": " + kind + ": " + message;
  if (std::ranges::find(remarks, text) == remarks.end())
    remarks.push_back(std::move(text));
}

} // namespace devhdr
