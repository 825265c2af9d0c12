#include "index/Build.h"

#include "emit/Text.h"
#include "index/Format.h"
#include "index/Pieces.h"
#include "slice/Scanner.h"

#include <algorithm>
#include <deque>
#include <filesystem>
#include <ranges>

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

std::vector<PlacedPiece> allPieces(const Model &model, const Graph &graph,
                                   const std::vector<OutputFile> &files) {
  std::vector<PlacedPiece> pieces;
  for (uint32_t file = 0; file < files.size(); ++file) {
    const auto header =
        std::ranges::find(model.headers, files[file].path, &Header::file);
    if (header == model.headers.end()) {
      pieces.push_back({{files[file].text}, file, 0});
      continue;
    }
    const auto scope = static_cast<uint32_t>(graph.scopeOf(header->file));
    for (Piece &piece : cutIntoPieces(model, graph, *header, files[file].text))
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

/// Of those among `texts` that are names, each once.
List numbersOf(const std::vector<std::string> &texts,
               const std::map<std::string, Name> &names) {
  std::set<uint32_t> numbers;
  for (const std::string &text : texts)
    if (const auto name = names.find(text); name != names.end())
      numbers.insert(name->second.number);
  return {numbers.begin(), numbers.end()};
}

List describe(const PlacedPiece &piece,
              const std::map<std::string, Name> &names) {
  List fields(format::FirstUse);
  fields[format::File] = piece.file;
  fields[format::Scope] = piece.scope;
  fields[format::Conditions] =
      (piece.declares.empty() ? 0 : format::OneOfItsNames) |
      (piece.keptWith.empty() ? 0 : format::OneCompanion);
  const List uses = numbersOf(piece.uses, names);
  fields.insert(fields.end(), uses.begin(), uses.end());
  return fields;
}

/// Scans text of our own.
class HeaderScan : public Findings {
public:
  void add(const std::string &path, const std::string &text) try {
    scan(path, copies.emplace_back(text));
  } catch (const Unsliceable &cause) {
    throw Error(cause.place, "cannot index the header: " + cause.reason);
  }

private:
  std::deque<std::string> copies;
};

/// A piece that includes another's file uses what that file may: the names that
/// are known for it, or else all.
void addIncludedUses(PlacedPiece &piece, const std::vector<OutputFile> &files,
                     const KnownText &known,
                     const std::map<std::string, Name> &names) {
  if (piece.text.find("include") == std::string::npos)
    return;
  const std::filesystem::path home = files[piece.file].path;
  HeaderScan findings;
  findings.add(home, piece.text);
  for (const IncludeLine &line : findings.includes) {
    const std::string name(line.operand.substr(1, line.operand.size() - 2));
    const std::string beside = (home.parent_path() / name).lexically_normal();
    // Ours, or a stand-in that passes on to what the source itself included.
    if (std::ranges::count(files, beside, &OutputFile::path) != 0)
      continue;
    if (const auto uses = known.includes.find(name);
        uses != known.includes.end())
      std::ranges::copy(uses->second, std::back_inserter(piece.uses));
    else
      std::ranges::copy(std::views::keys(names),
                        std::back_inserter(piece.uses));
  }
}

std::string packMacros(const std::vector<OutputFile> &files,
                       const KnownText &known) {
  std::string knownLines;
  for (const std::string &macro : known.macros)
    knownLines += "#define " + macro + "\n";
  HeaderScan findings;
  findings.add("<known macros>", knownLines);
  for (const OutputFile &file : files)
    findings.add(file.path, file.text);
  std::map<std::string, std::string> macros;
  for (const auto &[name, rest, rules] : findings.definitions) {
    const std::string line =
        "#define " + std::string(name) + std::string(rest) + "\n";
    if (std::string &lines = macros[std::string(name)];
        lines.find(line) == std::string::npos)
      lines += line;
  }
  return Dictionary::pack(macros);
}

std::string packIncludes(const std::vector<OutputFile> &files,
                         const KnownText &known,
                         const std::map<std::string, Name> &names) {
  std::map<std::string, std::string> includes;
  for (const auto &[path, uses] : known.includes)
    includes[path] = Numbers::pack(numbersOf(uses, names));
  // The stand-ins' folder is on the search path itself.
  constexpr std::string_view standIns = "sdk/";
  for (const OutputFile &file : files) {
    includes.try_emplace(file.path);
    if (file.path.starts_with(standIns))
      includes.try_emplace(file.path.substr(standIns.size()));
  }
  return Dictionary::pack(includes);
}

uint32_t scopeOfOpenCL(const Model &model, const Graph &graph) {
  return graph.scopeOf(model.header(Header::Role::Base).file);
}

std::string packHomes(const Model &model, const Graph &graph) {
  std::map<std::string, std::string> homes;
  const auto add = [&](const std::string &name, uint32_t scope) {
    const std::string number = Numbers::pack({&scope, 1});
    if (std::string &scopes = homes[name]; !scopes.ends_with(number))
      scopes += number;
  };
  for (const Feature &feature : model.features)
    add(feature.name, scopeOfOpenCL(model, graph));
  for (const Item &item : model.items)
    if (!item.isDerived)
      for (const std::string &name : item.declares)
        add(name, graph.scopeOf(item.header));
  return Dictionary::pack(homes);
}

std::vector<std::string> packFiles(const Model &model, const Graph &graph,
                                   const std::vector<OutputFile> &files) {
  // Without our base header the stock one would describe the device, and
  // clang.cfg may include the extra header.
  const bool needsOpenCL = model.hasDeviceOrUsersBuiltins();
  std::vector<std::string> rows;
  for (const OutputFile &file : files) {
    List scope;
    if (std::ranges::count(model.headers, file.path, &Header::file) != 0)
      scope.push_back(graph.scopeOf(file.path));
    for (const Config &config : model.configs)
      if (config.file == file.path)
        scope.push_back(graph.scopeOf(config.header));
    if (needsOpenCL)
      std::erase(scope, scopeOfOpenCL(model, graph));
    rows.push_back(Rows::pack({file.path, file.text, Numbers::pack(scope)}));
  }
  return rows;
}

} // namespace

std::string buildIndex(const Model &model, const std::vector<OutputFile> &files,
                       const KnownText &known, const std::string &catalog) {
  const Graph graph(model);
  std::vector<PlacedPiece> pieces = allPieces(model, graph, files);
  const std::map<std::string, Name> names = numberNames(pieces);
  for (PlacedPiece &piece : pieces)
    addIncludedUses(piece, files, known, names);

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
  rows[format::Files] = packFiles(model, graph, files);

  std::vector<std::string> sections(rows.size());
  std::ranges::transform(rows, sections.begin(), Rows::pack);
  sections[format::Essentials] = Numbers::pack(essentials);
  sections[format::Macros] = packMacros(files, known);
  sections[format::Includes] = packIncludes(files, known, names);
  sections[format::Homes] = packHomes(model, graph);
  sections[format::Catalog] = catalog;
  return Rows::pack(sections);
}

} // namespace devhdr
