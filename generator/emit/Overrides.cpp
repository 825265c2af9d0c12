#include "emit/Overrides.h"

#include "emit/Ranks.h"
#include "emit/Text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

namespace devhdr {
namespace {

/// Defined between the loss of a core extension's macro and the header's end.
constexpr const char *coreIsHidden = "__devhdr_core_hidden";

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

/// `lines`, which do nothing unless one of `signs` holds. A sign costs a
/// compile one line, where it would cost a whole conditional among `lines`.
/// `#elifdef` is cheaper still than `#elif`, but -Wsystem-headers reports it.
std::string onlyIfAny(const std::vector<Condition> &signs,
                      const std::string &lines, bool usesElifdef) {
  if (signs.empty())
    return "";
  const char *settled = "__devhdr_settled";
  std::string text = signs.front().directive() + "\n";
  for (const Condition &sign : std::span(signs).subspan(1))
    text += (usesElifdef ? "#el" + sign.directive().substr(1)
                         : "#elif " + sign.text()) +
            "\n";
  return fmt::format(
      "{}#else\n#define {settled}\n#endif\n"
      "#ifndef {settled}\n{}\n#ifndef {settled}\n{}\n#endif\n#endif\n"
      "#undef {settled}",
      text, cheapToSkip(fmt::format("#define {}\n{}", settled, lines)),
      error("this preprocessor took the overrides for a comment"),
      fmt::arg("settled", settled));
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
  writer.add(cheapToSkip(forOld.finish()), isOld);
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
  effects.add(define(coreIsHidden), feature.coreIn);
  for (const std::string &name : features.followers(feature))
    if (const Feature &follower = features.at(name); &follower > &feature)
      effects.add(define(follower.overrideMacro()), passOn(feature, follower));
  writer.add(effects.finish(), isOverridden & !feature.requiredIn);
  // Guards may test the override, so one that has no effect must go.
  writer.add("#undef " + feature.overrideMacro(),
             isOverridden & feature.requiredIn);
}

/// The overrides of `features`. Adds to `signs` what calls for them.
std::string overrides(const Model &model, std::span<const Feature> features,
                      std::vector<Condition> &signs) {
  Writer writer(model.facts());
  for (const Feature &feature : features) {
    const Condition sign = feature.isOverridden().resolve(model.facts());
    if (sign.isAlways() || sign.isNever())
      continue;
    signs.push_back(sign);
    writeOverride(model, feature, writer);
  }
  return writer.finish();
}

void writeUniversalOverrides(const Model &model, Writer &writer) {
  writer.section(
      "-D__undef_<feature> removes a feature and what depends on it");
  // Runtimes override the language's own features, which come first. Such a
  // compile should not pay for all the extensions.
  const auto extensions =
      std::ranges::find_if(model.features, [](const Feature &feature) {
        return feature.isExtension && feature.sameAs.empty();
      });
  for (const std::span group : {std::span(model.features.begin(), extensions),
                                std::span(extensions, model.features.end())}) {
    std::vector<Condition> signs;
    const std::string lines = overrides(model, group, signs);
    writer.add(onlyIfAny(signs, lines, /*usesElifdef=*/true));
  }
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

    writer.section("Flags that differ from the device's, and -D__undef_");
    for (const auto &[key, absent] : absences)
      signs.push_back(absent.first & Condition::any(absent.second));
    Writer seldom;
    seldom.add(grouped(refusals));
    seldom.add(overrides(model, {model.features.begin(), model.features.end()},
                         signs));
    seldom.add(grouped(demands));
    writer.add(onlyIfAny(signs, seldom.finish(), /*usesElifdef=*/false));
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
    add(before, define(coreIsHidden), feature.coreIn & !isClaimed);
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
      signs.push_back(feature.isOn() & !isClaimed);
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
    if (guard.isAlways())
      signs.push_back(!feature.isOn());
    else
      absences.try_emplace(guard.text(), guard, std::vector<Condition>())
          .first->second.second.push_back(!feature.isOn());
  }

  const Model &model;
  const Device &device;
  std::vector<Condition> signs;
  /// The signs that count only under a guard, by its text.
  std::map<std::string, std::pair<Condition, std::vector<Condition>>> absences;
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
    writeUniversalOverrides(model, writer);
  }
  for (const Feature &feature : model.features)
    if (model.mayHave(feature))
      writer.add("#undef " + feature.name, !feature.enforcedNeeds);
}

void writeCoreFallback(const Model &model, Writer &writer) {
  if (std::ranges::all_of(model.features, [&](const Feature &feature) {
        return feature.coreIn.resolve(model.facts()).isNever();
      }))
    return;
  writer.section(
      "Clang's table hides a core built-in with its extension macro");
  // A runtime may embed this header alone.
  writer.add(fmt::format(
                 "#undef {}\n#if __has_include({file})\n"
                 "#include {file}\n#endif",
                 coreIsHidden,
                 fmt::arg("file", stringLiteral(
                                      model.header(Header::Role::Extra).file))),
             Condition::defined(coreIsHidden));
}

} // namespace devhdr
