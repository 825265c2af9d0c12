#include "run/Slicing.h"

#include "run/Report.h"
#include "run/RuntimeHeader.h"
#include "slice/CompilerOptions.h"
#include "support/Lexer.h"

#include <devhdr/devhdr.h>

#include <algorithm>
#include <filesystem>
#include <memory>

namespace devhdr::run {
namespace {

using Result = std::unique_ptr<const devhdr_result, decltype(&devhdr_free)>;

std::span<const devhdr_file> filesOf(const Result &result) {
  return {result->files, result->file_count};
}

std::string firstLineOf(const Result &result) {
  const std::string_view message = result->message;
  return std::string(message.substr(0, message.find('\n')));
}

Result slice(const Job &job) {
  // Both runtimes write the source into a folder of its own.
  const std::string path = "<source>/" + job.source.name;
  const devhdr_file source = {path.c_str(), job.source.text.data(),
                              job.source.text.size()};
  std::vector<devhdr_file> headers;
  headers.reserve(job.headers.size());
  for (const File &header : job.headers)
    headers.push_back(
        {header.name.c_str(), header.text.data(), header.text.size()});
  std::vector<const char *> options;
  options.reserve(job.options.size());
  for (const std::string &option : job.options)
    options.push_back(option.c_str());

  devhdr_program program = {};
  program.sources = &source;
  program.source_count = 1;
  program.headers = headers.data();
  program.header_count = headers.size();
  program.options = options.data();
  program.option_count = options.size();
  program.language = job.language;
  program.renamed_prefix = job.renamedPrefix;
  program.will_retry = 1;
  program.scan_limit = job.scanLimit;
  const devhdr_index index = {job.index.data(), job.index.size()};
  Result result(devhdr_slice(job.index.empty() ? nullptr : &index, &program),
                devhdr_free);
  if (result->status != DEVHDR_OK)
    throw Untouched(firstLineOf(result));
  return result;
}

/// Puts each file of a slice where it is included.
class Joiner {
public:
  Joiner(std::span<const devhdr_file> files, std::string provided)
      : files(files), open{std::move(provided)} {}

  /// Whether `path` is dealt with.
  bool add(const std::string &path) {
    if (std::ranges::find(open, path) != open.end())
      return true;
    const auto file = std::ranges::find(files, path, &devhdr_file::path);
    if (file == files.end())
      return false;
    open.push_back(path);
    for (std::string_view rest(file->text, file->size); !rest.empty();) {
      const std::string_view line =
          rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
      rest.remove_prefix(line.size());
      if (!follow(line, path) && line != "#pragma clang system_header\n")
        text += line;
    }
    open.pop_back();
    return true;
  }

  std::string text;

private:
  bool follow(std::string_view line, const std::string &includer) {
    constexpr std::string_view include = "#include \"";
    if (!line.starts_with(include))
      return false;
    line.remove_prefix(include.size());
    return add(std::filesystem::path(includer)
                   .replace_filename(line.substr(0, line.find('"')))
                   .lexically_normal());
  }

  std::span<const devhdr_file> files;
  std::vector<std::string> open;
};

} // namespace

HeaderText sliceAsOneText(const Job &job, const std::string &header,
                          const std::string &provided) {
  const Result result = slice(job);
  Joiner joiner(filesOf(result), provided);
  joiner.add(header);
  // Neither runtime's header is a system header, and the rest of a file cannot
  // stop being one.
  return {"#pragma clang diagnostic push\n"
          "#pragma clang diagnostic ignored \"-Weverything\"\n" +
              joiner.text,
          result->is_whole != 0 ? firstLineOf(result) : ""};
}

bool isInOurHeaders(const std::string &word) {
  const Result whole(devhdr_headers(nullptr), devhdr_free);
  return std::ranges::any_of(filesOf(whole), [&](const devhdr_file &file) {
    return hasWord({file.text, file.size}, word);
  });
}

std::vector<std::string> macrosIn(std::span<const std::string> options) {
  Program program;
  readCompilerOptions(options, program);
  for (const std::string &option : program.opaqueOptions)
    throw Untouched("'" + option + "' is not followed");
  std::vector<std::string> names;
  for (const auto *list : {&program.defines, &program.undefines})
    for (const std::string &macro : *list)
      names.emplace_back(Lexer(macro).next().text);
  return names;
}

void refuseDebugInformation(std::span<const std::string> options) {
  for (const std::string &option : options)
    if (option.starts_with("-g") && option != "-g0")
      throw Untouched("with " + option +
                      ", a debugger expects the runtime's header");
}

} // namespace devhdr::run
