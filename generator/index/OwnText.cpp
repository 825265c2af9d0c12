#include "index/OwnText.h"

#include "index/CodeWords.h"
#include "scan/Pastes.h"

#include <algorithm>
#include <filesystem>
#include <iterator>

namespace devhdr {
namespace {

[[noreturn]] void refuse(const Unsliceable &cause) {
  throw Error(cause.place, "cannot index the header: " + cause.reason);
}

void scan(Findings &findings, const std::string &path, std::string_view text,
          size_t origin = 0) try {
  findings.scan(path, text, static_cast<std::uint32_t>(origin));
} catch (const Unsliceable &cause) {
  refuse(cause);
}

} // namespace

OwnText::OwnText(const std::vector<OutputFile> &files, const KnownText &known)
    : files(files), known(known) {
  std::string knownLines;
  for (const std::string &macro : known.macros)
    knownLines += "#define " + macro + "\n";
  Findings findings;
  scan(findings, "<known macros>", knownLines);
  for (const OutputFile &file : files)
    scan(findings, file.path, file.text);

  for (const MacroDefinition &definition : findings.definitions) {
    const std::string name(findings.words[definition.name]);
    const std::string line =
        "#define " + name + std::string(definition.rest) + "\n";
    if (std::string &all = lines[name]; all.find(line) == std::string::npos)
      all += line;
  }
  for (const std::string_view name : findings.undefined)
    lines[std::string(name)].append("#undef ").append(name) += '\n';
}

void OwnText::addHiddenUses(std::vector<PlacedPiece> &pieces,
                            const std::vector<std::string> &names) const {
  Findings findings;
  // Where each piece's tokens end.
  std::vector<size_t> ends;
  for (const PlacedPiece &piece : pieces) {
    scan(findings, files[piece.file].path, piece.text, ends.size());
    ends.push_back(findings.tokens.size());
  }

  for (const IncludeLine &line : findings.includes) {
    PlacedPiece &piece = pieces[line.origin];
    const std::filesystem::path home = files[piece.file].path;
    const std::string name(line.operand.substr(1, line.operand.size() - 2));
    const std::string beside = (home.parent_path() / name).lexically_normal();
    // Ours, or a stand-in that passes on to what the source itself included.
    if (std::ranges::count(files, beside, &OutputFile::path) != 0)
      continue;
    const auto uses = known.includes.find(name);
    std::ranges::copy(uses != known.includes.end() ? uses->second : names,
                      std::back_inserter(piece.uses));
  }

  try {
    Pastes pastes(findings,
                  std::vector<std::string_view>(names.begin(), names.end()));
    const std::span tokens(findings.tokens);
    for (size_t i = 0, start = 0; i < pieces.size(); start = ends[i++])
      pastes.visit(
          tokens.subspan(start, ends[i] - start),
          [&](std::string_view name) { pieces[i].uses.emplace_back(name); });
  } catch (const Unsliceable &cause) {
    refuse(cause);
  }
}

std::set<std::string>
OwnText::unshieldedWords(const std::vector<PlacedPiece> &pieces) const {
  Words words;
  for (const PlacedPiece &piece : pieces)
    forEachCodeWord(piece.text,
                    [&](std::string_view word) { words.add(word); });
  std::set<std::string> found;
  for (const std::string_view word : words)
    if (std::string text(word); !lines.contains(text))
      found.insert(std::move(text));
  return found;
}

} // namespace devhdr
