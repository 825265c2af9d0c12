#include "help/Families.h"

#include "emit/Ranks.h"
#include "help/Markdown.h"
#include "help/Needs.h"
#include "help/Subjects.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace devhdr {
namespace {

/// A larger family is shown by its patterns.
constexpr size_t mostNamesListed = 100;

/// A member is shown as `.name`: its class may be an internal one.
std::string shownName(const Declaration &declaration) {
  return declaration.isMember ? "." + declaration.ownName() : declaration.name;
}

/// One row of a reference.
class Family {
public:
  void add(const Item &item, const Subject &subject, const Header &home) {
    const std::string name = shownName(subject.declaration);
    const size_t index = ranks[name];
    if (index == members.size())
      members.push_back({name, &home, {}});
    std::vector<Condition> &ways = members[index].ways;
    if (const Condition way = availability(item);
        std::ranges::find(ways, way) == ways.end())
      ways.push_back(way);
    if (const std::string form =
            fmt::format("({})", fmt::join(subject.parameters, ", "));
        subject.declaration.isFunction &&
        std::ranges::find(forms, form) == forms.end())
      forms.push_back(form);
  }

  [[nodiscard]] std::string row(const Help *help, const Manual &manual) const {
    std::vector<std::string> names;
    names.reserve(members.size());
    for (const Member &member : members)
      names.push_back(member.name);
    if (help != nullptr && names.size() > mostNamesListed)
      names = help->patterns;
    return fmt::format(
        "| {} | {} | {} | {} |\n", tableCell(codeList(names)), codeList(forms),
        tableCell(help != nullptr ? help->text : ""), tableCell(needs(manual)));
  }

private:
  struct Member {
    std::string name;
    const Header *header;
    /// Where each of its overloads exists.
    std::vector<Condition> ways;
  };

  /// What the least demanding overload of each name needs.
  [[nodiscard]] std::string needs(const Manual &manual) const {
    std::map<std::string, std::vector<std::string>> names;
    for (const Member &member : members)
      names[spellNeeds(leastOf(member.ways, *member.header), *member.header,
                       manual)]
          .push_back(member.name);
    if (names.size() == 1)
      return names.begin()->first;
    std::vector<std::string> parts;
    for (const auto &[words, some] : names)
      if (!words.empty())
        parts.push_back(fmt::format(
            "{}{}: {}", codeList({some.front()}),
            some.size() == 1 ? ""
                             : fmt::format(" and {} more", some.size() - 1),
            words));
    return fmt::format("{}", fmt::join(parts, "; "));
  }

  std::vector<Member> members;
  Ranks ranks;
  std::vector<std::string> forms;
};

template <typename Visit>
void forEachSubject(const Model &model, const Manual &manual, Dialect dialect,
                    Visit visit) {
  for (const Item &item : model.items)
    if (model.header(item.header).dialect() == dialect)
      for (const Subject &subject : subjectsOf(item, model, manual))
        visit(item, subject);
}

constexpr const char *tableHead =
    "\n| names | parameters | description | needs |\n|---|---|---|---|\n";

} // namespace

std::string emitFunctionReference(const Model &model, const Manual &manual,
                                  Dialect dialect) {
  std::map<const Help *, Family> families;
  std::map<std::string, Family> undescribed;
  forEachSubject(
      model, manual, dialect, [&](const Item &item, const Subject &subject) {
        const Header &header = model.header(item.header);
        if (subject.help != nullptr)
          families[subject.help].add(item, subject, header);
        else if (subject.declaration.isFunction)
          undescribed[subject.declaration.name].add(item, subject, header);
      });

  struct Section {
    const Help::Chapter *chapter;
    std::vector<std::string> remarks;
    std::string rows;
  };
  std::vector<Section> sections;
  Ranks ranks;
  for (const auto &[help, family] : families) {
    const Help::Chapter &chapter = help->chapter;
    const size_t index = ranks[chapter.title];
    if (index == sections.size())
      sections.push_back({&chapter, {}, ""});
    Section &section = sections[index];
    for (const std::string &remark :
         {chapter.note, chapter.source.empty() ? "" : "See " + chapter.source})
      if (!remark.empty() && std::ranges::count(section.remarks, remark) == 0)
        section.remarks.push_back(remark);
    section.rows += family.row(help, manual);
  }

  std::string page =
      dialect == Dialect::OpenCL
          ? pageOpening("OpenCL built-in reference", "builtins")
          : pageOpening("HIP and CUDA wrapper reference", "wrappers");
  page += "A row is a family. `devhdr explain NAME` lists a name's overloads "
          "with their types, and what each needs.\n";
  for (const auto &[chapter, remarks, rows] : sections)
    page += fmt::format(
        "\n## {}\n{}{}{}", chapter->title,
        remarks.empty() ? "" : fmt::format("\n{}\n", fmt::join(remarks, "\n")),
        tableHead, rows);
  if (!undescribed.empty())
    page += std::string("\n## Without a description\n") + tableHead;
  for (const auto &[name, family] : undescribed)
    page += family.row(nullptr, manual);
  return page;
}

std::vector<Error> findUndescribed(const Model &model, const Manual &manual,
                                   Dialect dialect) {
  std::vector<Error> errors;
  std::set<std::string> reported;
  std::set<const Help *> used;
  forEachSubject(
      model, manual, dialect, [&](const Item &item, const Subject &subject) {
        used.insert(subject.help);
        const Declaration &function = subject.declaration;
        const bool isNamed = std::ranges::none_of(
            subject.parameters, [](const std::string &name) {
              return name.empty() || name.starts_with("__");
            });
        if (!function.isFunction || (subject.help != nullptr && isNamed) ||
            !reported.insert(function.name).second)
          return;
        errors.emplace_back(
            item.place,
            subject.help == nullptr
                ? fmt::format("no Help record suits '{}' with {} parameters",
                              function.name, function.parameters.size())
                : fmt::format("a parameter of '{}' has no name",
                              function.name));
      });
  // Users' defs may have taken the place of what one of ours describes.
  const bool hasUsers = std::ranges::any_of(model.items, &Item::isUsers) ||
                        !manual.entries().back().place.isBuiltIn();
  for (const Help &help : manual.entries())
    if (help.chapter.dialect == dialect && !used.contains(&help) &&
        !(hasUsers && help.place.isBuiltIn()))
      errors.emplace_back(help.place, "this record describes nothing");
  return errors;
}

} // namespace devhdr
