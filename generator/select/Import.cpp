#include "select/Import.h"

#include "model/Names.h"

#include <algorithm>
#include <regex>

namespace devhdr {
namespace {

/// Empty if the device does not report `key`, or if clinfo printed `<an
/// error>`.
std::string property(const ReportedDevice &device, const std::string &key) {
  const auto found = device.properties.find(key);
  return found == device.properties.end() || found->second.starts_with('<')
             ? ""
             : found->second;
}

void requireProperty(const ReportedDevice &device, const std::string &key) {
  if (!device.properties.contains(key) ||
      device.properties.at(key).starts_with('<'))
    throw Error(device.place, "device '" + device.name() + "' has no " + key +
                                  "; is the dump cut short?");
}

/// The highest version reported, as 120 for 1.2.
int languageVersion(const ReportedDevice &device) {
  // OpenCL packs a version into 10, 10 and 12 bits; --json prints it as "raw".
  static const std::regex packed("C:(?:raw:)?(0x[0-9a-fA-F]{1,8}|[0-9]{1,9})");
  static const std::regex spelled("OpenCL (?:C )?([0-9])\\.([0-9])");
  const std::string all = property(device, "CL_DEVICE_OPENCL_C_ALL_VERSIONS");
  unsigned long highest = 0;
  for (std::sregex_iterator match(all.begin(), all.end(), packed), end;
       match != end; ++match)
    highest = std::max(highest, std::stoul(match->str(1), nullptr, 0));
  if (highest != 0)
    return static_cast<int>(((highest >> 22) * 100) +
                            ((highest >> 12 & 0x3ff) * 10));

  // OpenCL 1.0 has only the second.
  for (const char *key : {"CL_DEVICE_OPENCL_C_VERSION", "CL_DEVICE_VERSION"}) {
    const std::string text = property(device, key);
    if (std::smatch match; std::regex_search(text, match, spelled))
      return (std::stoi(match[1]) * 100) + (std::stoi(match[2]) * 10);
  }
  throw Error(device.place,
              "device '" + device.name() + "' reports no OpenCL C version");
}

Language findLanguage(const Model &model, const ReportedDevice &device) {
  const int version = languageVersion(device);
  const auto found =
      std::ranges::find(model.languages, version, &Language::version);
  if (found == model.languages.end())
    throw unknownName("OpenCL C version", spellVersion(version), {},
                      device.place);
  return *found;
}

std::string recordName(const std::string &deviceName) {
  std::string name = "device_";
  for (const char c : foldName(deviceName))
    if (c != '_' && isIdentifier(std::string{'_', c}))
      name += c;
    else if (name.back() != '_')
      name += '_';
  return name.substr(0, name.find_last_not_of('_') + 1);
}

} // namespace

const ReportedDevice &chooseDevice(const std::vector<ReportedDevice> &devices,
                                   const std::string &wanted) {
  const bool isNumber =
      !wanted.empty() &&
      wanted.find_first_not_of("0123456789") == std::string::npos;
  std::vector<const ReportedDevice *> matches;
  std::string list;
  for (size_t i = 0; i < devices.size(); ++i) {
    const std::string name = foldName(devices[i].name());
    if (wanted == std::to_string(i) || foldName(wanted) == name)
      return devices[i];
    if (!isNumber && name.find(foldName(wanted)) != std::string::npos)
      matches.push_back(&devices[i]);
    list += "\n  " + std::to_string(i) + ": " + devices[i].name();
  }
  if (matches.size() == 1)
    return *matches.front();
  const std::string problem =
      wanted.empty()
          ? "the dump describes several devices"
          : std::to_string(matches.size()) + " devices match '" + wanted + "'";
  throw Error({devices.front().place.file},
              problem + "; choose one with --device:" + list);
}

ImportedProfile importProfile(const Model &model, const ReportedDevice &device,
                              const std::string &triple) {
  requireProperty(device, "CL_DEVICE_PROFILE");
  requireProperty(device, "CL_DEVICE_EXTENSIONS");
  ImportedProfile imported{{.name = recordName(device.name()),
                            .description = device.name(),
                            .place = device.place,
                            .triple = triple,
                            .language = findLanguage(model, device)},
                           {}};
  Profile &profile = imported.profile;
  if (profile.language.version >= 300)
    requireProperty(device, "CL_DEVICE_OPENCL_C_FEATURES");

  for (const char *key :
       {"CL_DEVICE_EXTENSIONS", "CL_DEVICE_OPENCL_C_FEATURES"})
    for (const std::string &name : identifiersIn(property(device, key)))
      if (model.features.contains(name))
        profile.features.insert(name);
      else if (name.find('_') != std::string::npos)
        imported.unknown.insert(name);

  for (const ClinfoRule &rule : model.clinfoRules)
    if (std::ranges::count(identifiersIn(property(device, rule.key)),
                           rule.word) != 0) {
      profile.features.insert(rule.features.begin(), rule.features.end());
      for (const std::string &macro : rule.macros)
        profile.choices[macro] = "1";
    }

  // Devices often report a capability under one of its two names.
  for (const Feature &feature : model.features)
    if (profile.features.contains(feature.sameAs) &&
        feature.since <= profile.language.version)
      profile.features.insert(feature.name);
  return imported;
}

} // namespace devhdr
