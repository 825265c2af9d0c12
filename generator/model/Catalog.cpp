#include "model/Catalog.h"

#include "support/Fields.h"

namespace devhdr {

static void fields(auto &visit, Feature &feature) {
  visit(feature.name, feature.owner, feature.needs, feature.sameAs,
        feature.since, feature.requiredIn, feature.coreIn, feature.impliedBy,
        feature.knownToClang, feature.claimedIn, feature.alsoDefines,
        feature.isExtension, feature.isAlwaysPredefined, feature.typesExistIf);
}

static void fields(auto &visit, Language &language) {
  visit(language.name, language.standard, language.version, language.isOptional,
        language.firstClang);
}

static void fields(auto &visit, ClinfoRule &rule) {
  visit(rule.key, rule.word, rule.features, rule.without, rule.macros,
        rule.architectures);
}

static void fields(auto &visit, DeviceQuery &query) {
  visit(query.key, query.number, query.type, query.bits, query.isDecisive,
        query.extension);
}

static void fields(auto &visit, Config &config) {
  visit(config.file, config.header, config.arguments.flags,
        config.arguments.llvmFlags);
}

static void fields(auto &visit, OptionMeaning &meaning) {
  visit(meaning.spellings, meaning.value, meaning.onlyWith, meaning.implies,
        meaning.repeats, meaning.refusal, meaning.arguments.flags,
        meaning.arguments.llvmFlags);
}

static void fieldsAfterFeatures(auto &visit, auto &catalog) {
  visit(catalog.languages, catalog.clinfoRules, catalog.queries,
        catalog.overrideGuards, catalog.extraHeader, catalog.extraHeaderGuards,
        catalog.configs, catalog.nvrtcOptions);
}

std::string writeCatalog(const Catalog &catalog) {
  FieldWriter writer;
  writer(std::vector(catalog.features.begin(), catalog.features.end()));
  fieldsAfterFeatures(writer, catalog);
  return writer.pack();
}

Catalog readCatalog(std::string_view bytes) {
  FieldReader reader(bytes);
  std::vector<Feature> features;
  Catalog catalog;
  reader(features);
  fieldsAfterFeatures(reader, catalog);
  FieldReader::require(reader.isAtEnd());
  for (Feature &feature : features) {
    // The second of two twins names the first, and add() does the rest.
    if (!catalog.features.contains(feature.sameAs))
      feature.sameAs.clear();
    catalog.features.add(std::move(feature));
  }
  return catalog;
}

} // namespace devhdr
