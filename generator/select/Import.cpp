#include "select/Import.h"

#include "select/Describe.h"
#include "support/Names.h"
#include "support/Spelling.h"
#include "support/Strings.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace devhdr {
namespace {

/// From this version on, a device lists its languages and features.
constexpr int firstWithLists = 300;

/// The runs of letters, digits and underscores.
std::vector<std::string> wordsIn(const std::string &text) {
  std::vector<std::string> words(1);
  for (const char c : text)
    if (isNameCharacter(c))
      words.back() += c;
    else if (!words.back().empty())
      words.emplace_back();
  std::erase(words, "");
  return words;
}

std::string recordName(const std::string &deviceName) {
  std::string name = "device_";
  for (const char c : foldName(deviceName))
    if (c != '_' && isNameCharacter(c))
      name += c;
    else if (name.back() != '_')
      name += '_';
  return name.substr(0, name.find_last_not_of('_') + 1);
}

class Importer {
public:
  Importer(const Catalog &catalog, const ReportedDevice &device)
      : catalog(catalog), features(catalog.features), device(device) {}

  ImportedProfile import(const std::optional<std::string> &triple) && {
    profile.name = recordName(require("CL_DEVICE_NAME"));
    profile.description = device.name();
    profile.place = device.place;
    addNames(require("CL_DEVICE_EXTENSIONS"));
    profile.version = spelledVersion("CL_DEVICE_VERSION");
    readLanguages();
    readFeatureList();
    applyRules();
    chooseTriple(triple);
    dropImpossible();
    addNeeds();
    addImplied();
    return {std::move(profile), std::move(notes)};
  }

private:
  /// Null if the device does not report `key`, or if clinfo printed `<an
  /// error>`.
  [[nodiscard]] const std::string *find(const std::string &key) const {
    const auto found = device.properties.find(key);
    return found == device.properties.end() || found->second.starts_with('<')
               ? nullptr
               : &found->second;
  }

  [[nodiscard]] Error problem(const std::string &text) const {
    return {device.place, (profile.description.empty()
                               ? "the device "
                               : "device '" + profile.description + "' ") +
                              text};
  }

  [[nodiscard]] const std::string &require(const std::string &key) const {
    if (const std::string *value = find(key))
      return *value;
    if (device.properties.contains(key))
      throw problem("has no " + key + ": " + device.properties.at(key));
    throw problem("has no " + key + "; is the dump cut short?");
  }

  void note(const std::string &what, const std::set<std::string> &names) {
    if (!names.empty())
      notes.push_back(device.place.text() + ": note: " + what + ": " +
                      join(names, ", "));
  }

  /// 120 for "OpenCL C 1.2 Acme".
  [[nodiscard]] int spelledVersion(const std::string &key) const {
    const std::string &text = require(key);
    const size_t at = text.find_first_of("0123456789");
    if (at == std::string::npos || text.size() < at + 3 ||
        text[at + 1] != '.' || text[at + 2] < '0' || text[at + 2] > '9')
      throw problem("has no version in its " + key);
    return ((text[at] - '0') * 100) + ((text[at + 2] - '0') * 10);
  }

  /// From `OpenCL C:0x402000 OpenCL C:0xc00000`.
  [[nodiscard]] std::set<int> listedVersions(const std::string &key) const {
    std::set<int> versions;
    const std::string &list = require(key);
    for (size_t at = list.find("C:"); at != std::string::npos;
         at = list.find("C:", at + 1)) {
      // OpenCL packs a version into 10, 10 and 12 bits.
      const unsigned long packed = std::strtoul(&list[at + 2], nullptr, 0);
      versions.insert(static_cast<int>(((packed >> 22 & 0x3ff) * 100) +
                                       ((packed >> 12 & 0x3ff) * 10)));
    }
    if (versions.empty())
      throw problem("has no version in its " + key);
    return versions;
  }

  [[nodiscard]] std::set<int> reportedVersions() const {
    if (profile.version >= firstWithLists && !device.lacksLists)
      return listedVersions("CL_DEVICE_OPENCL_C_ALL_VERSIONS");
    // OpenCL 1.0 has no query for its language.
    return {profile.version > 100 ? spelledVersion("CL_DEVICE_OPENCL_C_VERSION")
                                  : profile.version};
  }

  void readLanguages() {
    const std::set<int> reported = reportedVersions();
    std::map<int, Language> built;
    for (const Language &language : catalog.languages) {
      // A device builds the earlier versions of each major version that it has.
      const auto next = reported.lower_bound(language.version);
      if (next != reported.end() &&
          (!language.isOptional || *next / 100 == language.version / 100))
        built.try_emplace(language.version, language);
    }
    if (built.empty())
      throw unknownName("OpenCL C version", spellVersion(*reported.begin()), {},
                        device.place);
    std::set<std::string> unknown;
    for (const int version : reported)
      if (!built.contains(version))
        unknown.insert(spellVersion(version));
    note("left out, since the defs do not know these versions of OpenCL C",
         unknown);

    for (const auto &[version, language] : built)
      profile.otherLanguages.emplace_back(language).isOptional = false;
    profile.language = profile.otherLanguages.back();
    profile.otherLanguages.pop_back();
  }

  /// Before 3.0, only an extension's own queries tell which features it has.
  void readFeatureList() {
    if (std::max(profile.version, profile.language.version) >= firstWithLists) {
      if (!device.lacksLists) {
        addNames(require("CL_DEVICE_OPENCL_C_FEATURES"));
        return;
      }
      note("this format has no lists of features and language versions, so "
           "the device may have more; 'clinfo --raw' has them. Imported",
           {profile.language.standard});
    }
    std::set<std::string> unknown;
    for (const DeviceQuery &query : catalog.queries)
      if (profile.features.contains(query.extension) &&
          features.at(query.extension).since <= profile.language.version &&
          find(query.key) == nullptr)
        unknown.insert(device.properties.contains(query.key)
                           ? query.key + " " + device.properties.at(query.key)
                           : query.key);
    note("the features that these properties give are left out, for want of "
         "their values",
         unknown);
  }

  void addNames(const std::string &list) {
    // The other words are parts of a version.
    for (const std::string &name : wordsIn(list))
      if (features.contains(name))
        profile.features.insert(name);
      else if (isIdentifier(name) && name.find('_') != std::string::npos)
        profile.otherExtensions.insert(name);
  }

  [[nodiscard]] bool matches(const ClinfoRule &rule) const {
    const std::string *value = find(rule.key);
    return value != nullptr &&
           std::ranges::count(wordsIn(*value), rule.word) != 0;
  }

  /// Whether `key` belongs to an extension that the device cannot use.
  [[nodiscard]] bool isOfUnusedExtension(const std::string &key) const {
    const auto query =
        std::ranges::find(catalog.queries, key, &DeviceQuery::key);
    return query != catalog.queries.end() && !query->extension.empty() &&
           (!profile.features.contains(query->extension) ||
            features.at(query->extension).since > profile.language.version);
  }

  void applyRules() {
    std::map<std::string, std::vector<std::string>> wordsByKey;
    std::set<std::string> understood;
    for (const ClinfoRule &rule : catalog.clinfoRules) {
      wordsByKey[rule.key].push_back(rule.word);
      if (!matches(rule) || isOfUnusedExtension(rule.key))
        continue;
      understood.insert(rule.key);
      profile.features.insert(rule.features.begin(), rule.features.end());
      profile.without.insert(rule.without.begin(), rule.without.end());
      for (const std::string &macro : rule.macros)
        profile.choices[macro] = "1";
    }
    for (const DeviceQuery &query : catalog.queries)
      if (query.isDecisive && !understood.contains(query.key))
        throw problem("has '" + require(query.key) + "' as its " + query.key +
                      "; expected " + join(wordsByKey[query.key], " or "));
  }

  void chooseTriple(const std::optional<std::string> &triple) {
    profile.triple = triple.value_or("");
    // The longest name decides, since one architecture may begin another.
    size_t longest = 0;
    const ClinfoRule *decider = nullptr;
    for (const ClinfoRule &rule : catalog.clinfoRules)
      for (const std::string &architecture : rule.architectures) {
        if (!triple && profile.triple.empty() && matches(rule))
          profile.triple = architecture;
        if (triple && foldName(*triple).starts_with(architecture) &&
            architecture.size() > longest) {
          longest = architecture.size();
          decider = &rule;
        }
      }
    if (decider != nullptr && !matches(*decider))
      throw problem("has " + require(decider->key) + " as its " + decider->key +
                    ", but target " + profile.triple + " has " + decider->word);
  }

  void dropImpossible() {
    std::set<std::string> impossible = profile.without;
    std::set<std::string> dropped;
    for (const Feature &feature : features) {
      for (const std::string &need :
           features.needsIn(feature, profile.language.version))
        if (impossible.contains(need))
          impossible.insert(feature.name);
      if (impossible.contains(feature.name) &&
          profile.features.erase(feature.name) != 0)
        dropped.insert(feature.name);
    }
    note("left out, since the device also reports that it cannot have them",
         dropped);
  }

  void addNeeds() {
    std::set<std::string> added;
    std::vector<std::string> waiting(profile.features.begin(),
                                     profile.features.end());
    while (!waiting.empty()) {
      const Feature &feature = features.at(waiting.back());
      waiting.pop_back();
      for (const std::string &need :
           features.needsIn(feature, profile.language.version))
        if (profile.features.insert(need).second) {
          waiting.push_back(need);
          // Devices often report a capability under one of its two names.
          if (need != feature.sameAs)
            added.insert(need);
        }
    }
    note("added, since what the device reports needs them", added);
  }

  /// Lists all that the device has, so that the profile loads without a note.
  void addImplied() {
    std::set<std::string> typeless = std::exchange(
        profile.features, describeDevice(features, profile).features);
    std::erase_if(typeless, [&](const std::string &name) {
      return profile.features.contains(name);
    });
    note("left out, since the device lacks their types", typeless);
  }

  const Catalog &catalog;
  const Features &features;
  const ReportedDevice &device;
  Profile profile;
  std::vector<std::string> notes;
};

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

ImportedProfile importProfile(const Catalog &catalog,
                              const ReportedDevice &device,
                              const std::optional<std::string> &triple) {
  return Importer(catalog, device).import(triple);
}

} // namespace devhdr
