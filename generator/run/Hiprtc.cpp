// hipRTC hands comgr its built-in header in memory, beside the program's. A
// slice takes its place and its name; all else stays as it is.
#include "run/Comgr.h"
#include "run/Once.h"
#include "run/RuntimeHeader.h"
#include "run/Slicing.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

namespace devhdr {
/// The build writes it.
std::string_view hiprtcIndexFile();
} // namespace devhdr

namespace devhdr::run {
namespace {

using Kind = Comgr::Kind;

constexpr const char *builtInName = "hiprtc_runtime.h";

/// A missing file stops Clang at once, where an #error would not.
constexpr std::string_view beforeSlice = R"(#if __clang_major__ < 19
#include <its Clang is too old for our header>
#endif
#define DEVHDR_AS_HIPRTC 1
#define DEVHDR_RESERVE_NAMES 1
)";
constexpr const char *tooOld = "its Clang is too old for our header";

/// Our whole header takes Clang half the time of hipRTC's, and for more text
/// than this, scanning it takes longer than a slice would save.
constexpr size_t scanLimit = size_t{1} << 20;

/// What is known of one hipRTC.
struct Runtime {
  explicit Runtime(std::string_view builtIn);

  RuntimeHeader header;
  /// The directives of its header. After a slice, they leave the macros as that
  /// header would, the guards of the SDK's headers among them.
  std::string macros;
  /// Those guards, as options that tell the slicer which files are skipped.
  std::vector<std::string> guards;
  /// By a macro's name, whether it would change or break that header alone.
  OncePerKey<std::string, bool> clashes;
  std::atomic<bool> hasOldClang = false;
};

Runtime::Runtime(std::string_view builtIn) : header(builtIn) {
  std::string undefined;
  for (const auto &[kind, name, text] : header.directives()) {
    if (kind == "include" || (kind == "pragma" && !name.ends_with("_macro")))
      continue;
    const std::string line = std::string(text) + "\n";
    if (kind != "define") {
      macros += line;
      continue;
    }
    const std::string_view body(name.end(), text.end());
    // Where ours has the macro, the slice has what ours calls.
    if (body.find("__") != std::string_view::npos &&
        !hasWord(body, "__attribute__"))
      macros.append("#ifndef ").append(name).append("\n" + line + "#endif\n");
    else
      macros += line;
    if (name.ends_with("_H") || name.ends_with("_H_")) {
      guards.push_back(std::string("-D").append(name));
      // Our header defines some, which would hide what they guard here.
      undefined.append("#undef ").append(name) += '\n';
    }
  }
  macros.insert(0, undefined);
}

/// As "6.3". hiprtcVersion gives 9.0 for every release.
std::string releaseIn(std::span<const std::string> options) {
  constexpr std::string_view prefix = "--hip-version=";
  std::string release;
  // The first is hipRTC's own. A program's has no place among the tested.
  for (const std::string &option : options)
    if (option.starts_with(prefix))
      release +=
          (release.empty() ? "" : " as ") +
          option.substr(prefix.size(), option.rfind('.') - prefix.size());
  return release;
}

/// Drops hipRTC's own -include from `options`.
void takeBuiltInOption(std::vector<std::string> &options) {
  const auto found = std::ranges::search(
      options, std::array<std::string_view, 2>{"-include", builtInName});
  if (found.empty())
    throw Untouched("the program does without hipRTC's header");
  options.erase(found.begin(), found.end());
}

void refuseOptions(std::span<const std::string> options) {
  refuseDebugInformation(options);
  std::string_view standard;
  for (const std::string &option : options) {
    if (option.starts_with("-std=") || option.starts_with("--std="))
      standard = option;
    if (option.find("save-temps") != std::string::npos)
      throw Untouched(option + " keeps the header");
  }
  for (const char *year : {"++98", "++03", "++0x", "++11"})
    if (standard.ends_with(year))
      throw Untouched("our header needs C++14");
}

/// A macro from the options is there before the header. It may be a switch that
/// both headers have; else it may change or break hipRTC's alone.
void refuseClashes(std::span<const std::string> options, Runtime &runtime) {
  const RuntimeHeader &own = runtime.header;
  for (const std::string &macro : macrosIn(options))
    if (runtime.clashes.get(macro, [&] {
          return own.declaresWith(macro) ||
                 (own.directsWith(macro) && !isInOurHeaders(macro));
        }))
      throw Untouched("the options define '" + macro +
                      "', which the header uses");
}

/// One call of comgr by hipRTC that has a source.
class Compilation {
public:
  /// Throws Untouched.
  Compilation(ComgrAction *action, int kind, ComgrHandle info,
              ComgrHandle inputs)
      : action(action), kind(kind), info(info), comgr(action),
        sources(comgr.members(inputs, Kind::Source)),
        includes(comgr.members(inputs, Kind::Include)) {
    // hipRTC adds its own first.
    if (sources.empty() || includes.empty() ||
        comgr.nameOf(includes.front()) != builtInName)
      throw Untouched("it is not hipRTC's");
  }

  /// Throws Untouched, and then has added nothing to `results`.
  void runOnSlice(ComgrHandle results, Report &report) const {
    std::vector<std::string> options = comgr.optionsOf(info);
    const std::string release = releaseIn(options);
    report.subject = "hipRTC " + release + ", " + comgr.nameOf(sources.front());
    if (release != "6.3" && release != "7.2")
      throw Untouched("this release is not tested");
    if (comgr.targetOf(info).find("--gfx") == std::string::npos)
      throw Untouched("this target is not tested");
    if (sources.size() != 1)
      throw Untouched("the program was compiled before");
    takeBuiltInOption(options);
    refuseOptions(options);

    static constinit OncePerKey<std::pair<ComgrAction *, size_t>, Runtime> all;
    Runtime &runtime = all.get({action, comgr.sizeOf(includes.front())}, [&] {
      return Runtime(comgr.bytesOf(includes.front()));
    });
    if (runtime.hasOldClang)
      throw Untouched(tooOld);
    refuseClashes(options, runtime);

    const auto [slice, whyWhole] =
        sliceFor(std::move(options), release, runtime);
    if (!whyWhole.empty())
      report.success = "on our whole header: " + whyWhole;
    const std::string header = std::string(beforeSlice) + slice +
                               runtime.macros +
                               "#pragma clang diagnostic pop\n";
    const Comgr::Held made = comgr.newSet();
    const int status = action(kind, info, *inputsWith(header), *made);
    accept(status, *made, runtime);
    for (const Kind each :
         {Kind::Diagnostic, Kind::Log, Kind::Bitcode, Kind::Relocatable})
      for (const Comgr::Held &data : comgr.members(*made, each))
        comgr.add(results, data);
  }

private:
  [[nodiscard]] File fileOf(const Comgr::Held &data) const {
    return {comgr.nameOf(data), comgr.bytesOf(data)};
  }

  [[nodiscard]] HeaderText sliceFor(std::vector<std::string> options,
                                    const std::string &release,
                                    const Runtime &runtime) const {
    // hipRTC has appended the name expressions to the source.
    Job job = {.language = "hip",
               .source = fileOf(sources.front()),
               .headers = {},
               .options = std::move(options),
               .index = hiprtcIndexFile(),
               .scanLimit = scanLimit};
    for (const Comgr::Held &include : std::span(includes).subspan(1))
      job.headers.push_back(fileOf(include));
    // Our header expects these, but the slicer would keep all that they reach.
    std::erase_if(job.options, [](const std::string &option) {
      return option.starts_with("-DHIP_VERSION_");
    });
    job.options.insert(job.options.end(),
                       {"-DDEVHDR_AS_HIPRTC", "-DDEVHDR_RESERVE_NAMES"});
    job.options.insert(job.options.end(), runtime.guards.begin(),
                       runtime.guards.end());
    // The comgr of that release looks for the SDK by itself.
    if (release == "6.3") {
      const char *rocm = std::getenv("ROCM_PATH");
      job.options.push_back(
          "-isystem" +
          ((rocm != nullptr ? rocm : comgr.prefix()) / "include").string());
    }
    return sliceAsOneText(job, "devhdr_hip.h");
  }

  [[nodiscard]] Comgr::Held inputsWith(const std::string &header) const {
    Comgr::Held set = comgr.newSet();
    comgr.add(*set, comgr.newData(Kind::Include, builtInName, header));
    for (const Comgr::Held &include : std::span(includes).subspan(1))
      comgr.add(*set, include);
    comgr.add(*set, sources.front());
    return set;
  }

  /// Throws Untouched unless hipRTC's own header would have given the same.
  void accept(int status, ComgrHandle made, Runtime &runtime) const {
    std::string log;
    for (const Comgr::Held &data : comgr.members(made, Kind::Log))
      log += comgr.bytesOf(data);
    if (status != 0 && log.find(tooOld) != std::string::npos) {
      runtime.hasOldClang = true;
      throw Untouched(tooOld);
    }
    // The linker, which comes later, would refuse an undefined symbol.
    if (status != 0 ||
        std::ranges::any_of(comgr.members(made, Kind::Relocatable),
                            [&](const Comgr::Held &object) {
                              return comgr.hasUndefinedSymbol(object);
                            }))
      throw Untouched("it failed on the slice, and was built again");
    if (log.find(std::string(builtInName) + ":") != std::string::npos)
      throw Untouched("a warning quoted the header, so it was built again");
  }

  ComgrAction *action;
  int kind;
  ComgrHandle info;
  Comgr comgr;
  std::vector<Comgr::Held> sources;
  std::vector<Comgr::Held> includes;
};

} // namespace
} // namespace devhdr::run

int devhdr_comgr_action(devhdr::run::ComgrAction *action, int kind,
                        devhdr::run::ComgrHandle info,
                        devhdr::run::ComgrHandle inputs,
                        devhdr::run::ComgrHandle results) noexcept {
  using namespace devhdr::run;
  std::optional<Compilation> compilation;
  try {
    compilation.emplace(action, kind, info, inputs);
  } catch (const std::exception &) {
    return action(kind, info, inputs, results);
  }
  Report report;
  return report.attempt([&] { compilation->runOnSlice(results, report); })
             ? 0
             : action(kind, info, inputs, results);
}
