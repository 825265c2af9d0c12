#include "emit/DeviceFeatures.h"

#include "emit/Directives.h"
#include "emit/Overrides.h"
#include "model/Catalog.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace devhdr {
namespace {

std::string contradiction(const std::string &fact) {
  return error("flags contradict the profile: " + fact);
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
  /// By their guard.
  using Lines = std::multimap<Condition, std::string>;

  /// The device's other facts hold only after these lines.
  [[nodiscard]] Condition inItsLanguages(const Condition &guard) const {
    return guard.resolve({{}, {}, device.facts.oneOf});
  }

  void add(Lines &lines, std::string text, const Condition &guard) const {
    lines.emplace(inItsLanguages(guard), std::move(text));
  }

  static std::string grouped(const Lines &lines) {
    Writer writer;
    for (const auto &[guard, text] : lines)
      writer.add(text, guard);
    return writer.finish();
  }

  void settle(const Feature &feature) {
    const Condition isClaimed = device.claim(feature.name);
    add(before, define(needsExtraMacro), feature.coreIn & !isClaimed);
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

void writeDeviceFeatures(const Model &model, const Device &device,
                         Writer &writer) {
  DeviceWriter(model, device).write(writer);
}

} // namespace devhdr
