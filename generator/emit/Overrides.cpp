#include "emit/Overrides.h"

#include "emit/Ranks.h"
#include "emit/Text.h"
#include "model/Table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

namespace devhdr {
namespace {

/// Defined from a loss that Clang's table gets wrong to the header's end.
constexpr const char *needsExtra = "__devhdr_needs_extra";

std::string define(const std::string &macro, const std::string &value = "1") {
  return fmt::format("#define {} {}", macro, value);
}

/// The same diagnostic as #error, but Clang spell-checks every #error it skips.
std::string error(const std::string &message) {
  return "#pragma GCC error " + stringLiteral(message);
}

std::string contradiction(const std::string &fact) {
  return error("flags contradict the profile: " + fact);
}

void writeClaims(const Features &features, Writer &writer) {
  writer.section("Features that Clang leaves to this header");
  // Equal guards side by side leave Clang fewer lines to evaluate or skip.
  std::multimap<std::vector<size_t>, std::pair<Condition, std::string>> byGuard;
  Ranks ranks;
  for (const Feature &feature : features)
    for (const Condition &guard :
         (feature.claimedIn | feature.coreIn).disjuncts())
      byGuard.emplace(ranks.ofTerms(guard), std::pair{guard, feature.name});

  // Most claims are for old Clangs, and a new one should not pay for those.
  const Facts newClang{{}, {{clangMacro, std::numeric_limits<int>::max()}}};
  Condition isOld = Condition::never();
  Writer forOld;
  for (const auto &[key, claim] : byGuard) {
    std::vector<Condition> terms = claim.first.conjuncts();
    const auto old = std::ranges::find_if(terms, [&](const Condition &term) {
      return term.resolve(newClang).isNever() &&
             (isOld.isNever() || term == isOld);
    });
    if (old == terms.end()) {
      writer.add(define(claim.second), claim.first);
      continue;
    }
    isOld = *old;
    terms.erase(old);
    forOld.add(define(claim.second), Condition::all(terms));
  }
  writer.add(forOld.finish(), isOld);
}

/// An override passes itself on to the features that follow from its own. They
/// come later, so one pass reaches them all.
void writeOverride(const Model &model, const Feature &feature, Writer &writer) {
  const Features &features = model.features;
  const auto passOn = [](const Feature &from, const Feature &to) {
    // What has become core stays when its macro goes, and so do its dependents.
    return from.sameAs == to.name ? languageFrom(from.since) : !from.coreIn;
  };
  const Condition isOverridden = feature.isOverridden();
  if (!feature.sameAs.empty() && &features.at(feature.sameAs) > &feature) {
    const Feature &twin = features.at(feature.sameAs);
    if (!model.device || model.device->features.contains(twin.name))
      writer.add(define(feature.overrideMacro()), twin.isOverridden() &
                                                      !twin.requiredIn &
                                                      passOn(twin, feature));
  }

  Writer effects(model.facts());
  const Condition isClangs =
      feature.owner == Owner::FrontEnd ? !feature.macroOnlyIn : !Condition();
  if (!isClangs.isNever())
    effects.add(error("only Clang can switch it off: pass " +
                      features.offFlag(feature)),
                feature.isOn() & isClangs);
  effects.add("#undef " + feature.name, !isClangs);
  // A device's base header makes the corrections itself.
  effects.add(define(needsExtra),
              model.device ? feature.coreIn
                           : feature.coreIn | faultsWithout(model, feature));
  for (const std::string &name : features.followers(feature))
    if (const Feature &follower = features.at(name); &follower > &feature)
      effects.add(define(follower.overrideMacro()), passOn(feature, follower));
  writer.add(effects.finish(), isOverridden & !feature.requiredIn);
  // Guards may test the override, so one that has no effect must go.
  writer.add("#undef " + feature.overrideMacro(),
             isOverridden & feature.requiredIn);
}

void writeOverrides(const Model &model, Writer &writer) {
  writer.section(
      "-D__undef_<feature> removes a feature and what depends on it");
  Writer overrides(model.facts());
  for (const Feature &feature : model.features)
    if (!model.facts().defined.contains(feature.overrideMacro()))
      writeOverride(model, feature, overrides);
  writer.add(overrides.finish());
}

void writeLosses(const Model &model, Writer &writer) {
  writer.section("Features that lack their types, or something that they need");
  Ranks ranks;
  std::multimap<size_t, const Feature *> byTypes;
  for (const Feature &feature : model.features)
    if (model.mayHave(feature))
      byTypes.emplace(ranks[feature.typesExistIf.text()], &feature);
  for (const auto &[rank, feature] : byTypes)
    writer.add("#undef " + feature->name, !feature->typesExistIf);
  for (const Feature &feature : model.features)
    if (model.mayHave(feature))
      writer.add("#undef " + feature.name, !feature.enforcedNeeds);
}

std::string requireLanguage(const Device &device) {
  std::vector<std::string> standards;
  standards.reserve(device.languages.size());
  for (const Language &language : device.languages)
    standards.push_back(language.standard);
  // No version lies between 1.1 and 1.2, so neighbours share a test.
  const std::set<int> &versions = device.facts.oneOf.at(languageMacro);
  Condition isBuilt = Condition::never();
  for (const int version : versions) {
    if (!versions.contains(version - 10))
      isBuilt = isBuilt | languageFrom(version);
    if (!versions.contains(version + 10))
      isBuilt = isBuilt & !languageFrom(version + 1);
  }
  Writer writer;
  writer.add(contradiction(fmt::format("it is for -cl-std={}",
                                       fmt::join(standards, ", "))),
             !isBuilt);
  return writer.finish();
}

/// Gives the macros that Clang's flags cannot, and checks the others.
class DeviceWriter {
public:
  DeviceWriter(const Model &model, const Device &device)
      : model(model), device(device) {}

  void write(Writer &writer) {
    writer.section("The device's features");
    writer.add(requireLanguage(device));
    for (const auto &[macro, value] : device.macros)
      writer.add("#undef " + macro + "\n" + define(macro, value));
    for (const Feature &feature : model.features)
      settle(feature);
    writer.add(grouped(before));

    writer.section("Flags that switch on what the device lacks");
    writer.add(grouped(refusals));
    writeOverrides(model, writer);
    writer.section("Flags that switch off what the device has");
    writer.add(grouped(demands));
  }

private:
  /// Lines by the text of their guard.
  using Lines = std::multimap<std::string, std::pair<Condition, std::string>>;

  /// The device's other facts hold only after these lines.
  [[nodiscard]] Condition inItsLanguages(const Condition &guard) const {
    return guard.resolve({{}, {}, device.facts.oneOf});
  }

  void add(Lines &lines, std::string text, const Condition &guard) const {
    const Condition resolved = inItsLanguages(guard);
    lines.emplace(resolved.text(), std::pair{resolved, std::move(text)});
  }

  static std::string grouped(const Lines &lines) {
    Writer writer;
    for (const auto &[key, line] : lines)
      writer.add(line.second, line.first);
    return writer.finish();
  }

  void settle(const Feature &feature) {
    const Condition isClaimed = device.claim(feature.name);
    add(before, define(needsExtra), feature.coreIn & !isClaimed);
    if (feature.isAlwaysPredefined) {
      add(before, "#undef " + feature.name, !isClaimed);
    } else if (device.switchesOn(feature.name)) {
      add(before, define(feature.name), isClaimed & !feature.knownToClang);
      add(before, "#undef " + feature.name,
          (!isClaimed) & feature.knownToClang);
      demand(feature, isClaimed & feature.knownToClang);
    } else {
      add(before, define(feature.name), isClaimed);
      // Guards take an override for the lack of a feature.
      if (!isClaimed.isNever())
        add(before, define(feature.overrideMacro()), !isClaimed);
      // Only a -D can turn on the others, and checking would slow every
      // compile.
      if (feature.knownToClang.isNever())
        return;
      add(refusals, contradiction("it lacks " + feature.name),
          feature.isOn() & !isClaimed);
    }
  }

  void demand(const Feature &feature, const Condition &where) {
    const Condition guard = inItsLanguages(where);
    if (guard.isNever())
      return;
    Writer check;
    check.add(contradiction("it has " + feature.name),
              (!feature.isOn()) &
                  !feature.isOverridden().resolve(device.facts));
    add(demands, check.finish(), guard);
  }

  const Model &model;
  const Device &device;
  Lines before;
  Lines refusals;
  Lines demands;
};

} // namespace

void writeFeatures(const Model &model, Writer &writer) {
  if (model.device) {
    DeviceWriter(model, *model.device).write(writer);
  } else {
    writeClaims(model.features, writer);
    writeOverrides(model, writer);
  }
  writeLosses(model, writer);
}

void writeTableFallback(const Model &model, Writer &writer) {
  if (model.device &&
      std::ranges::all_of(model.features, [&](const Feature &feature) {
        return feature.coreIn.resolve(model.facts()).isNever();
      }))
    return;
  writer.section("Corrections to Clang's table for what was switched off");
  // A runtime may embed this header alone.
  writer.add(fmt::format(
                 "#undef {}\n#if !defined {} && __has_include({file})\n"
                 "#include {file}\n#endif",
                 needsExtra, model.header(Header::Role::Builtins).includeGuard,
                 fmt::arg("file", stringLiteral(
                                      model.header(Header::Role::Extra).file))),
             Condition::defined(needsExtra));
}

} // namespace devhdr
