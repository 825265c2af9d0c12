#include "runtime/Result.h"
#include "slice/CompilerOptions.h"
#include "slice/Slice.h"

namespace devhdr {
namespace {

template <typename Element>
std::span<const Element> listOf(const Element *first, size_t count,
                                const char *what) {
  if (first == nullptr && count != 0)
    throw Error(std::string(what) + " is NULL, but its size is not 0");
  return {first, count};
}

const char *stringOf(const char *text, const char *what) {
  if (text == nullptr)
    throw Error(std::string(what) + " is NULL");
  return text;
}

std::vector<SourceFile> filesOf(std::span<const devhdr_file> given) {
  std::vector<SourceFile> files;
  for (const devhdr_file &file : given) {
    const std::span text = listOf(file.text, file.size, "a file's text");
    files.push_back(
        {stringOf(file.path, "a file's path"), {text.data(), text.size()}});
  }
  return files;
}

Program programOf(const devhdr_program &given) {
  // An empty slice is never what was meant.
  if (given.source_count == 0)
    throw Error("the program has no sources");
  Program program;
  program.sources =
      filesOf(listOf(given.sources, given.source_count, "sources"));
  program.headers =
      filesOf(listOf(given.headers, given.header_count, "headers"));
  std::vector<std::string> options;
  for (const char *option :
       listOf(given.options, given.option_count, "options"))
    options.emplace_back(stringOf(option, "an option"));
  for (const char *expression :
       listOf(given.name_expressions, given.name_expression_count,
              "name_expressions"))
    program.sources.push_back(
        {"<name expression>", stringOf(expression, "a name expression")});
  if (given.language != nullptr)
    program.language = sourceLanguageNamed(given.language);
  if (given.renamed_prefix != nullptr)
    program.renamedPrefix = given.renamed_prefix;
  program.willRetry = given.will_retry != 0;
  if (given.scan_limit != 0)
    program.scanLimit = given.scan_limit;
  readCompilerOptions(options, program);
  readEnvironment(program);
  return program;
}

} // namespace
} // namespace devhdr

const devhdr_result *devhdr_headers(const devhdr_index *index) {
  using namespace devhdr;
  return respond(
      [&](Result &result) { result.files = openIndex(index).whole(); });
}

const devhdr_result *devhdr_slice_sized(const devhdr_index *index,
                                        const devhdr_program *program,
                                        size_t program_size) {
  using namespace devhdr;
  return respond([&](Result &result) {
    const devhdr_program given = program != nullptr
                                     ? readCallers(*program, program_size)
                                     : devhdr_program{};
    Slice cut = slice(openIndex(index), programOf(given), DiskFiles());
    result.files = std::move(cut.files);
    result.isWhole = cut.isWhole;
    result.notes = std::move(cut.notes);
  });
}
