#include "Version.h"
#include "cli/Commands.h"
#include "support/Spelling.h"

#include <fmt/core.h>

#include <array>

namespace devhdr {
namespace {

struct Command {
  const char *name;
  const char *summary;
  int (*run)(const CommandLine &);
};

constexpr std::array commands = {
    Command{"run", "Run a program, with faster builds on PoCL and hipRTC",
            runRun},
    Command{"generate", "Write the headers and their .cfg files into a folder",
            runGenerate},
    Command{"slice", "Write the headers with only what some sources can name",
            runSlice},
    Command{"editor", "Set a project up for completion and help in clangd",
            runEditor},
    Command{"explain",
            "Show what a name does, its signatures and its defining line",
            runExplain},
    Command{"features", "List the features, or say how to switch one off",
            runFeatures},
    Command{"builtins", "List the OpenCL built-ins", runBuiltins},
    Command{"wrappers", "List the HIP and OpenMP wrappers", runWrappers},
    Command{"profiles", "List the device profiles", runProfiles},
    Command{"flags",
            "Print the Clang flags that make the universal headers describe a "
            "device, or that NVRTC's options mean",
            runFlags},
    Command{"import-clinfo", "Turn the output of clinfo into a profile",
            runImportClinfo},
    Command{"verify",
            "Check a library against a profile or the defs, or the defs "
            "against cl.xml",
            runVerify},
};

std::string usage() {
  std::string text =
      "devhdr generates Clang's device headers from TableGen.\n\n"
      "usage: devhdr COMMAND [options]\n\n";
  for (const Command &command : commands)
    text += fmt::format("  {:<15}{}\n", command.name, command.summary);
  return text + "\n'devhdr COMMAND --help' lists a command's options; 'devhdr "
                "--version' prints the version.\n"
                "Exit codes: 0, 1 for bad input or a failed check, 2 for bad "
                "usage.\n";
}

int dispatch(std::vector<const char *> arguments) {
  if (arguments.empty())
    throw UsageError("no command given\n\n" + usage());
  if (arguments.size() == 2 && std::string_view(arguments.front()) == "help")
    arguments = {arguments.back(), "--help"};
  const std::string name = arguments.front();
  if (name == "--help" || name == "-h" || name == "help") {
    llvm::outs() << usage();
    return 0;
  }
  if (name == "--version") {
    llvm::outs() << "devhdr " DEVHDR_VERSION "\n";
    return 0;
  }

  std::vector<std::string> known;
  for (const Command &command : commands) {
    known.emplace_back(command.name);
    if (name != command.name)
      continue;
    // Make LLVM register all its own options now, then forget them.
    cl::getRegisteredOptions();
    cl::ResetCommandLineParser();
    const std::string program = "devhdr " + name;
    arguments.front() = program.c_str();
    return command.run({std::move(arguments), command.summary});
  }
  throw UsageError(unknownName("command", name, known));
}

int run(std::vector<const char *> arguments) {
  const int status = dispatch(std::move(arguments));
  llvm::outs().flush();
  if (const std::error_code failure = llvm::outs().error()) {
    llvm::outs().clear_error();
    throw Error("cannot write the output: " + failure.message());
  }
  return status;
}

} // namespace
} // namespace devhdr

int main(int argc, char **argv) {
  try {
    return devhdr::run({argv + 1, argv + argc});
  } catch (const devhdr::UsageError &error) {
    llvm::errs() << error.what() << "\n";
    return 2;
  } catch (const devhdr::Error &error) {
    llvm::errs() << error.what() << "\n";
    return 1;
  } catch (const std::exception &error) {
    llvm::errs() << "devhdr: error: " << error.what() << "\n";
    return 1;
  }
}
