#pragma once

#include "cli/Options.h"

namespace devhdr {

// Each declares its options, parses them and returns the exit code.
int runGenerate(const CommandLine &commandLine);
int runSlice(const CommandLine &commandLine);
int runRun(const CommandLine &commandLine);
int runExplain(const CommandLine &commandLine);
int runFeatures(const CommandLine &commandLine);
int runEditor(const CommandLine &commandLine);
int runBuiltins(const CommandLine &commandLine);
int runWrappers(const CommandLine &commandLine);
int runProfiles(const CommandLine &commandLine);
int runFlags(const CommandLine &commandLine);
int runImportClinfo(const CommandLine &commandLine);
int runVerify(const CommandLine &commandLine);

} // namespace devhdr
