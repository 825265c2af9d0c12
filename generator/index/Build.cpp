#include "index/Build.h"

#include "index/Format.h"
#include "index/Pieces.h"

#include <algorithm>

namespace devhdr {
namespace {

using List = std::vector<uint32_t>;

struct PlacedPiece : Piece {
  uint32_t file;
  uint32_t scope;
};

struct Name {
  uint32_t number = 0;
  List declarers;
  List companions;
};

std::vector<PlacedPiece> allPieces(const Model &model,
                                   const std::vector<OutputFile> &files) {
  const Graph graph(model);
  std::vector<PlacedPiece> pieces;
  for (uint32_t file = 0; file < files.size(); ++file) {
    const auto header =
        std::ranges::find(model.headers, files[file].path, &Header::file);
    if (header == model.headers.end()) {
      pieces.push_back({{files[file].text}, file, 0});
      continue;
    }
    const auto scope = static_cast<uint32_t>(graph.scopeOf(header->file));
    for (Piece &piece : cutIntoPieces(model, graph, *header))
      pieces.push_back({std::move(piece), file, scope});
  }
  return pieces;
}

std::map<std::string, Name>
numberNames(const std::vector<PlacedPiece> &pieces) {
  std::map<std::string, Name> names;
  for (uint32_t number = 0; number < pieces.size(); ++number) {
    for (const std::string &name : pieces[number].declares)
      names[name].declarers.push_back(number);
    for (const std::string &name : pieces[number].keptWith)
      names[name].companions.push_back(number);
  }
  uint32_t next = 0;
  for (auto &[text, name] : names)
    name.number = next++;
  return names;
}

List describe(const PlacedPiece &piece,
              const std::map<std::string, Name> &names) {
  List fields(format::FirstUse);
  fields[format::File] = piece.file;
  fields[format::Scope] = piece.scope;
  fields[format::Conditions] =
      (piece.declares.empty() ? 0 : format::OneOfItsNames) |
      (piece.keptWith.empty() ? 0 : format::OneCompanion);
  std::set<uint32_t> uses;
  for (const std::string &text : piece.uses)
    if (const auto name = names.find(text); name != names.end())
      uses.insert(name->second.number);
  fields.insert(fields.end(), uses.begin(), uses.end());
  return fields;
}

} // namespace

std::string buildIndex(const Model &model,
                       const std::vector<OutputFile> &files) {
  const std::vector<PlacedPiece> pieces = allPieces(model, files);
  const std::map<std::string, Name> names = numberNames(pieces);

  std::vector<std::vector<std::string>> rows(format::SectionCount);
  for (const auto &[text, name] : names) {
    rows[format::Names].push_back(text);
    rows[format::Declarers].push_back(Numbers::pack(name.declarers));
    rows[format::Companions].push_back(Numbers::pack(name.companions));
  }
  List essentials;
  for (uint32_t number = 0; number < pieces.size(); ++number) {
    const List fields = describe(pieces[number], names);
    if (fields[format::Conditions] == 0)
      essentials.push_back(number);
    rows[format::PieceTexts].push_back(pieces[number].text);
    rows[format::Pieces].push_back(Numbers::pack(fields));
  }
  for (const OutputFile &file : files)
    rows[format::Files].push_back(Rows::pack({file.path, file.text}));

  std::vector<std::string> sections(rows.size());
  std::ranges::transform(rows, sections.begin(), Rows::pack);
  sections[format::Essentials] = Numbers::pack(essentials);
  return Rows::pack(sections);
}

} // namespace devhdr
