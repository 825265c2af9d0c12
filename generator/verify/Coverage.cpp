#include "verify/Coverage.h"

#include "select/Describe.h"
#include "select/Flags.h"
#include "support/Spelling.h"
#include "verify/Bitcode.h"
#include "verify/IrText.h"
#include "verify/Unclaimed.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVector.h>

#include <algorithm>
#include <future>
#include <unordered_map>

namespace devhdr {
namespace {

Symbols readLibrary(const std::string &file, const Clang &clang) {
  const BitcodeOrigin origin = readOrigin(file);
  if (!origin.isNewer)
    return readSymbols(file);
  return readIrText(
      clang.run({"-cc1", "-triple", origin.triple, "-w", "-emit-llvm",
                 "-disable-llvm-passes", "-o", "-", "-x", "ir",
                 std::filesystem::absolute(file)},
                "read " + file + ", which a newer LLVM than devhdr's wrote"),
      file);
}

/// The device in the one language that its kernels are compiled for.
Device inChosenLanguage(const Model &model, const Device &device,
                        const std::vector<std::string> &options) {
  Language language = device.languages.front();
  for (llvm::StringRef option : options)
    if (option.consume_front("-cl-std="))
      for (const Language &known : model.languages)
        if (foldName(known.standard) == foldName(option))
          language = known;
  return narrowDevice(model.features, device, language);
}

/// Sorts the overloads into those that are defined, accepted and missing.
class Comparison {
public:
  Comparison(Linked &libraries, KnownGaps &known, Coverage &coverage)
      : libraries(libraries), known(known), coverage(coverage) {}

  void add(const std::vector<Overload> &overloads) {
    for (const Overload &overload : overloads)
      for (const std::string &symbol : overload.symbols)
        if (declared.emplace(symbol, &overload).second)
          add(overload, symbol);
    coverage.declared = declared.size();
  }

  /// Says what to do about each gap.
  void advise(const Features &features, const Device &device,
              const Facts &facts) {
    for (Gap &gap : coverage.missing)
      findSimilar(gap);
    const auto all = llvm::to_vector(llvm::make_second_range(counts));
    coverage.switches = chooseSwitches(features, device, facts, all, working);
    for (auto [gap, guard] : llvm::zip(coverage.missing, guards))
      for (const Switch &chosen : coverage.switches)
        if (gap.features.empty() && chosen.guards.contains(guard))
          gap.features = chosen.features;
    for (std::vector<Gap> *gaps : {&coverage.missing, &coverage.accepted})
      std::ranges::stable_sort(*gaps, {}, [](const Gap &gap) {
        return std::tie(gap.features, gap.name);
      });

    std::set<std::string> without;
    for (const Switch &chosen : coverage.switches)
      without.insert(chosen.without.begin(), chosen.without.end());
    coverage.without.assign(without.begin(), without.end());
    coverage.flags = undefFlags({features}, std::nullopt, coverage.without, {});
  }

private:
  void add(const Overload &overload, const std::string &symbol) {
    GuardCount &count = counts[overload.guard.text()];
    count.guard = overload.guard;
    ++count.declared;
    if (libraries.defines(symbol)) {
      working.insert(overload.name);
      for (const std::string &callee : libraries.lacksFor(symbol))
        coverage.undefinedCallees[callee].insert(overload.name);
    } else if (known.accept(overload, symbol)) {
      coverage.accepted.push_back(
          {overload.name, overload.signature(), symbol});
    } else {
      count.missing.push_back(overload.name);
      coverage.missing.push_back({overload.name, overload.signature(), symbol});
      guards.push_back(overload.guard.text());
    }
  }

  void findSimilar(Gap &gap) {
    gap.similar = libraries.similarTo(gap.symbol);
    if (gap.similar.empty())
      return;
    // A symbol that no kernel can call was likely meant to be this one.
    std::ranges::stable_partition(gap.similar, [&](const std::string &other) {
      return !declared.contains(other);
    });
    if (declared.contains(gap.similar.front()))
      gap.similarSignature = declared.at(gap.similar.front())->signature();
    else
      working.erase(gap.name);
  }

  Linked &libraries;
  KnownGaps &known;
  Coverage &coverage;
  std::unordered_map<std::string, const Overload *> declared;
  /// The names with some overload defined, and none under a wrong symbol.
  std::set<std::string> working;
  std::map<std::string, GuardCount> counts;
  /// The guard of each missing overload, until those are sorted.
  std::vector<std::string> guards;
};

} // namespace

Coverage measureCoverage(const Model &model, const Device &whole,
                         const CoverageOptions &options) {
  KnownGaps known;
  for (const std::string &file : options.knownGapFiles)
    known.read(file);
  const Clang clang(options.clang);
  std::vector<Symbols> libraries;
  libraries.reserve(options.libraries.size());
  for (const std::string &file : options.libraries)
    libraries.push_back(readLibrary(file, clang));

  Device device = inChosenLanguage(model, whole, options.compilerOptions);
  if (device.profile.triple.empty())
    device.profile.triple = libraries.front().triple;
  const Probe probe(model, clang, options.compilerOptions, options.usesTable);
  const std::vector<std::string> flags = probe.flagsFor(device);
  Facts facts = probe.macros(flags);
  // C++ for OpenCL has no such macro.
  facts.values.try_emplace(languageMacro, device.languages.front().version);

  auto unclaimed = std::async(std::launch::async, [&] {
    return Unclaimed(model.features, device, facts, probe);
  });
  const std::vector<Overload> all = probe.overloads();
  const Probe::Answer answer = probe.call(all, flags);
  for (const Symbols &library : libraries)
    requireTarget(library, answer.triple);

  Coverage coverage{answer.triple, device.languages.front().standard,
                    facts.values.at(clangMacro)};
  Linked linked(std::move(libraries));
  Comparison comparison(linked, known, coverage);
  comparison.add(answer.overloads);
  comparison.advise(model.features, device, facts);
  coverage.remarks = known.remarks(all);
  try {
    coverage.unclaimed = unclaimed.get().wholeIn(linked);
  } catch (const Error &error) {
    // A prelude need not compile with features that the device lacks.
    coverage.remarks.push_back(
        std::string("devhdr: warning: the features that the profile does not "
                    "claim were not tried, since with them on:\n") +
        error.what());
  }
  return coverage;
}

} // namespace devhdr
