#include "index/Build.h"

#include "index/Demands.h"
#include "index/OwnText.h"
#include "support/Spelling.h"
#include "support/Strings.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace devhdr {
namespace {

using List = std::vector<uint32_t>;

struct Name {
  uint32_t number = 0;
  List demands;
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

  std::map<uint32_t, std::vector<Piece *>> scopes;
  for (PlacedPiece &piece : pieces)
    scopes[piece.scope].push_back(&piece);
  for (const std::vector<Piece *> &inScope : std::views::values(scopes))
    deriveDemands(inScope, graph);
  return pieces;
}

std::map<std::string, Name>
numberNames(const std::vector<PlacedPiece> &pieces) {
  std::map<std::string, Name> names;
  for (uint32_t number = 0; number < pieces.size(); ++number) {
    uint32_t demand = number * format::mostDemands;
    for (const std::vector<std::string> &choices : pieces[number].demands) {
      for (const std::string &name : choices)
        names[name].demands.push_back(demand);
      ++demand;
    }
    if (const std::string &name = pieces[number].inNamespace; !name.empty())
      names[name].demands.push_back((number * format::mostDemands) +
                                    format::namespaceDemand);
    for (const std::string &name : pieces[number].otherNames)
      names.try_emplace(name);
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

/// Numbers the pieces' texts, each once.
class Texts {
public:
  uint32_t add(const std::string &text) {
    const auto [entry, isNew] = numbers.try_emplace(text, rows.size());
    if (isNew)
      rows.push_back(text);
    return entry->second;
  }

  std::vector<std::string> rows;

private:
  std::unordered_map<std::string, uint32_t> numbers;
};

List describe(const PlacedPiece &piece,
              const std::map<std::string, Name> &names, Texts &texts) {
  List fields(format::FirstUse);
  fields[format::File] = piece.file;
  fields[format::Scope] = piece.scope;
  const auto name = names.find(piece.declares.empty() ? "" : piece.declares[0]);
  const bool isMarked = name != names.end() &&
                        piece.text.find(format::nameMark) == std::string::npos;
  fields[format::Name] = isMarked ? name->second.number : format::noName;
  fields[format::Text] = texts.add(
      isMarked ? replaceAll(piece.text, name->first, {&format::nameMark, 1})
               : piece.text);
  fields[format::AllDemands] =
      ((1U << piece.demands.size()) - 1) |
      (piece.inNamespace.empty() ? 0 : 1U << format::namespaceDemand);
  const List uses = numbersOf(piece.uses, names);
  fields.insert(fields.end(), uses.begin(), uses.end());
  return fields;
}

std::string packSystemIncludes(const KnownText &known,
                               const std::map<std::string, Name> &names) {
  std::map<std::string, std::string> includes;
  for (const auto &[path, uses] : known.includes)
    includes[path] = Numbers::pack(numbersOf(uses, names));
  return Dictionary::pack(includes);
}

std::string packOwnIncludes(const std::vector<OutputFile> &files) {
  std::map<std::string, std::string> includes;
  for (uint32_t file = 0; file < files.size(); ++file) {
    const std::string &path = files[file].path;
    includes[path] = Numbers::pack({&file, 1});
    if (path.starts_with(format::standInFolder))
      includes.try_emplace(path.substr(format::standInFolder.size()),
                           includes[path]);
  }
  return Dictionary::pack(includes);
}

std::string packSorted(const std::set<std::string> &texts) {
  return Rows::pack({texts.begin(), texts.end()});
}

std::string packOverrides(const Model &model) {
  std::set<std::string> macros;
  for (const Feature &feature : model.features)
    macros.insert(feature.overrideMacro());
  return packSorted(macros);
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

uint32_t traitsOf(const Header &header, const Model &model,
                  const Graph &graph) {
  uint32_t traits = format::IsHeader | (header.staysWhole ? 0 : format::IsCut);
  if (header.staysWhole && isInPieces(model, graph, header))
    traits |= format::CanBeCut;
  const size_t scope = graph.scopeOf(header.file);
  if (header.dialect() == Dialect::OpenCL)
    return traits | format::IsOpenCL | format::IsEntry;
  if (scope == scopeOfOpenCL(model, graph))
    return traits;
  if (header.staysWhole || header.role == Header::Role::Wrappers)
    return traits | format::IsCxx | format::IsEntry;
  const bool isCxx =
      header.file.starts_with(format::standInFolder) ||
      scope == graph.scopeOf(model.header(Header::Role::Wrappers).file);
  if (!isCxx)
    return traits;
  // A user may give the compiler a header of their own without a word to us.
  return traits | format::IsCxx |
         (header.place.isBuiltIn() ? format::IsPart : 0);
}

/// The header that `path` is, or is the configuration file for.
const Header *headerOf(const std::string &path, const Model &model) {
  const auto config = std::ranges::find(model.configs, path, &Config::file);
  const auto header = std::ranges::find(
      model.headers, config == model.configs.end() ? path : config->header,
      &Header::file);
  return header == model.headers.end() ? nullptr : &*header;
}

uint32_t traitsOf(const std::string &path, const Model &model,
                  const Graph &graph) {
  const Header *header = headerOf(path, model);
  const uint32_t traits =
      header != nullptr ? traitsOf(*header, model, graph) : 0;
  if (header != nullptr && header->file == path)
    return traits;
  return format::IsEntry | (traits & (format::IsOpenCL | format::IsCxx));
}

std::string packFile(const OutputFile &file,
                     const std::vector<OutputFile> &files, const Model &model,
                     const Graph &graph) {
  List scope;
  if (const Header *header = headerOf(file.path, model))
    scope.push_back(graph.scopeOf(header->file));
  const uint32_t traits = traitsOf(file.path, model, graph);
  const std::set<std::string> paths = graph.reachedFrom(file.path, "");
  List reached;
  for (uint32_t number = 0; number < files.size(); ++number)
    if (paths.contains(files[number].path))
      reached.push_back(number);
  // Without our base header the stock one would describe the device, and
  // clang.cfg may include the extra header.
  if (model.hasDeviceOrUsersBuiltins())
    std::erase(scope, scopeOfOpenCL(model, graph));
  return Rows::pack({file.path, file.text, Numbers::pack(scope),
                     Numbers::pack({&traits, 1}), Numbers::pack(reached)});
}

} // namespace

void dropForeignFiles(std::vector<OutputFile> &files, const Model &model,
                      SourceLanguage language) {
  const Graph graph(model);
  std::erase_if(files, [&](const OutputFile &file) {
    return (traitsOf(file.path, model, graph) & foreignTraits(language)) != 0;
  });
}

std::string buildIndex(const Model &model, const std::vector<OutputFile> &files,
                       const KnownText &known, const std::string &catalog) {
  const Graph graph(model);
  std::vector<PlacedPiece> pieces = allPieces(model, graph, files);
  const std::map<std::string, Name> names = numberNames(pieces);
  const OwnText text(files, known);
  text.addHiddenUses(pieces, keysOf(names));

  std::vector<std::vector<std::string>> rows(format::SectionCount);
  for (const auto &[spelling, name] : names) {
    rows[format::Names].push_back(spelling);
    rows[format::Demands].push_back(Numbers::pack(name.demands));
  }
  List essentials;
  Texts texts;
  for (uint32_t number = 0; number < pieces.size(); ++number) {
    if (pieces[number].demands.empty())
      essentials.push_back(number);
    rows[format::Pieces].push_back(
        Numbers::pack(describe(pieces[number], names, texts)));
  }
  rows[format::PieceTexts] = std::move(texts.rows);
  for (const OutputFile &file : files)
    rows[format::Files].push_back(packFile(file, files, model, graph));

  std::vector<std::string> sections(rows.size());
  std::ranges::transform(rows, sections.begin(), Rows::pack);
  sections[format::Essentials] = Numbers::pack(essentials);
  sections[format::Macros] = Dictionary::pack(text.macros());
  sections[format::SystemIncludes] = packSystemIncludes(known, names);
  sections[format::OwnIncludes] = packOwnIncludes(files);
  sections[format::CompilerMacros] = packSorted(known.compilerMacros);
  sections[format::SpelledWords] = packSorted(text.unshieldedWords(pieces));
  sections[format::Overrides] = packOverrides(model);
  sections[format::Homes] = packHomes(model, graph);
  sections[format::Catalog] = catalog;
  return Rows::pack(sections);
}

} // namespace devhdr
