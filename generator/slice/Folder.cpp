#include "slice/Folder.h"

#include "Version.h"
#include "model/Config.h"
#include "slice/Paths.h"

namespace devhdr {
namespace {

constexpr std::string_view banner =
    "// A slice by devhdr " DEVHDR_VERSION
    ": it holds only what some sources can name.\n";

/// Our files that `text`, which is that of `path`, names after `lead`.
void addNamedFiles(const Index &index, std::string_view path,
                   std::string_view text, std::string_view lead,
                   std::vector<size_t> &found) {
  for (size_t at = 0; (at = text.find(lead, at)) != std::string_view::npos;) {
    at += lead.size();
    const std::string_view name =
        text.substr(at, text.find_first_of("\">\n", at) - at);
    const auto beside =
        index.ownInclude(simplified(inFolder(folderOf(path), name)));
    if (const auto own = beside ? beside : index.ownInclude(name))
      found.push_back(*own);
  }
}

/// `textOf` gives a file's text by its number.
std::set<size_t> filesToWrite(const Index &index, const Reach &reach,
                              SourceLanguage language, auto textOf) {
  std::vector<size_t> pending(reach.ownFiles.begin(), reach.ownFiles.end());
  for (size_t number = 0; number < index.fileCount(); ++number)
    if (const Index::File file = index.file(number);
        (file.traits & foreignTraits(language)) == 0 &&
        (language == SourceLanguage::Any || reach.mayWantAnyFile ||
         file.is(format::IsEntry)))
      pending.push_back(number);
  if (language == SourceLanguage::Any)
    return {pending.begin(), pending.end()};

  const std::string inConfig = "-include " + std::string(configFolder) + "/";
  std::set<size_t> chosen;
  while (!pending.empty()) {
    const size_t number = pending.back();
    pending.pop_back();
    if (!chosen.insert(number).second)
      continue;
    for (const std::string_view lead :
         {std::string_view("#include \""), std::string_view("#include <"),
          std::string_view(inConfig)})
      addNamedFiles(index, index.file(number).path, textOf(number), lead,
                    pending);
  }
  return chosen;
}

std::vector<bool> unreadFiles(const Index &index, const Reach &reach) {
  std::vector<bool> isUnread(index.fileCount(), true);
  for (size_t number = 0; number < isUnread.size(); ++number)
    if (const Index::File file = index.file(number);
        !file.is(format::IsPart) || reach.ownFiles.contains(number))
      for (size_t i = 0; i < file.reached.size(); ++i)
        if (file.reached[i] < isUnread.size())
          isUnread[file.reached[i]] = false;
  return isUnread;
}

/// The first header to be read decides for all.
std::string checkOf(const std::set<std::string> &doubts) {
  std::string text = "\n// The slice may lack something if the compiler reads "
                     "a file that devhdr could not.\n"
                     "#pragma clang system_header\n"
                     "#ifndef __DEVHDR_SLICE_SUFFICES\n#if 0";
  for (const std::string &doubt : doubts)
    text += " || \\\n    (" + doubt + ")";
  return text + "\n#define __DEVHDR_SLICE_SUFFICES 0\n#else\n"
                "#define __DEVHDR_SLICE_SUFFICES 1\n#endif\n#endif\n"
                "#if !__DEVHDR_SLICE_SUFFICES\n";
}

/// What stands for `file` where the slice does not suffice.
std::string fallbackFor(const Index::File &file, bool willRetry,
                        std::vector<OutputFile> &folder) {
  if (willRetry)
    return "#error \"this slice is for other includes than the compiler "
           "finds\"\n";
  // A short text costs less to skip than a file to write; and #include_next
  // would start afresh in a file that is found beside its includer.
  constexpr size_t shortText = 8192;
  if (file.wholeText.size() < shortText ||
      file.wholeText.find("include_next") != std::string_view::npos)
    return std::string(file.wholeText);
  std::string path(file.path);
  path.resize(path.size() - (path.ends_with(".h") ? 2 : 0));
  path += ".whole.h";
  folder.push_back({path, std::string(file.wholeText)});
  return "#include \"" + std::string(lastPartOf(path)) + "\"\n";
}

} // namespace

std::vector<OutputFile> slicedFolder(const Index &index, const Reach &reach,
                                     const Program &program) {
  std::vector<OutputFile> cut =
      index.cut(reach.names, {.cutsAll = program.willRetry,
                              .isUnread = unreadFiles(index, reach)});
  const std::string check = reach.doubts.empty() ? "" : checkOf(reach.doubts);
  const bool mayReadWhole = !check.empty() && !program.willRetry;
  const auto textOf = [&](size_t number) -> std::string_view {
    return mayReadWhole ? index.file(number).wholeText : cut[number].text;
  };

  std::vector<OutputFile> folder;
  for (const size_t number :
       filesToWrite(index, reach, program.language, textOf)) {
    const Index::File whole = index.file(number);
    OutputFile &file = cut[number];
    if (whole.is(format::IsCut) ||
        (whole.is(format::CanBeCut) && program.willRetry)) {
      std::string text(banner);
      if (check.empty() || file.text == whole.wholeText)
        text += file.text;
      else
        text.append(check)
            .append(fallbackFor(whole, program.willRetry, folder))
            .append("#else\n")
            .append(file.text)
            .append("#endif\n");
      file.text = std::move(text);
    }
    folder.push_back(std::move(file));
  }
  return folder;
}

std::vector<OutputFile> wholeFolder(const Index &index,
                                    SourceLanguage language) {
  Reach unknown;
  unknown.mayWantAnyFile = true;
  const auto textOf = [&](size_t number) {
    return index.file(number).wholeText;
  };
  std::vector<OutputFile> folder;
  for (const size_t number : filesToWrite(index, unknown, language, textOf))
    folder.push_back(
        {std::string(index.file(number).path), std::string(textOf(number))});
  return folder;
}

} // namespace devhdr
