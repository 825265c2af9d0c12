#include "records/Help.h"

#include "support/Names.h"
#include "support/Spelling.h"
#include "support/Strings.h"

#include <llvm/ADT/StringExtras.h>

namespace devhdr {
namespace {

using llvm::StringRef;

std::vector<std::string> wordsOf(StringRef text) {
  llvm::SmallVector<StringRef> words;
  llvm::SplitString(text, words);
  return {words.begin(), words.end()};
}

std::string proseField(const Record &record, StringRef field) {
  return llvm::join(wordsOf(record.getValueAsString(field)), " ");
}

Help::Form readForm(StringRef text, const Place &place) {
  Help::Form form;
  for (const StringRef parameter : llvm::split(text, ',')) {
    std::vector<std::string> words =
        wordsOf(replaceAll(parameter.str(), "*", "* "));
    if (words.empty() || words.size() > 2)
      throw Error(place, "'" + parameter.trim().str() +
                             "' is not a parameter's name, or one word of its "
                             "type and its name");
    requireIdentifier(words.back(), place);
    if (std::ranges::count(form, words.back(), &Help::Parameter::name) != 0)
      throw Error(place, "'" + words.back() + "' names two parameters");
    form.push_back({words.size() == 2 ? words.front() : "", words.back()});
  }
  return form;
}

Help::Chapter readChapter(const Record &record) {
  static const std::map<std::string, std::optional<Dialect>> dialects = {
      {"", std::nullopt}, {"OpenCL", Dialect::OpenCL}, {"C++", Dialect::C}};
  const std::string language = stringField(record, "language");
  if (!dialects.contains(language))
    throw unknownName("language", language, keysOf(dialects), placeOf(record));
  return {proseField(record, "title"), proseField(record, "source"),
          proseField(record, "note"), dialects.at(language)};
}

Help readHelp(const Record &record) {
  Help help{placeOf(record),
            wordsOf(record.getValueAsString("names")),
            {},
            proseField(record, "text"),
            readChapter(*record.getValueAsDef("chapter"))};
  if (help.patterns.empty())
    throw Error(help.place, "the list of names is empty");
  for (const StringRef form :
       llvm::split(record.getValueAsString("parameters"), ';'))
    if (!form.trim().empty())
      help.forms.push_back(readForm(form, help.place));
  return help;
}

void readWording(RecordReader &reader, const Features &features,
                 Manual &manual) {
  for (const Record *record : reader.all("Usually"))
    manual.usual.defined[stringField(*record, "macro")] =
        record->getValueAsBit("isDefined");
  for (const Feature &feature : features) {
    manual.usual.defined[feature.overrideMacro()] = false;
    manual.implied.emplace(feature.isOn().text(), languageFrom(feature.since));
    for (const std::string &need : feature.needs)
      manual.implied.emplace(feature.isOn().text(), features.at(need).isOn());
  }
  for (const Record *record : reader.all("Phrase"))
    manual.phrases[reader.conditionField(*record, "condition")
                       .resolve(manual.usual)
                       .text()] = proseField(*record, "words");
}

std::optional<Sdk> readSdk(const Record *record) {
  if (record == nullptr)
    return std::nullopt;
  return Sdk{stringField(*record, "option"), stringField(*record, "probe"),
             stringsField(*record, "variables"),
             stringsField(*record, "programs"),
             stringsField(*record, "folders")};
}

EditorMode readMode(const Record &record) {
  return {stringField(record, "suffix"),
          stringField(record, "language"),
          stringsField(record, "witnesses"),
          stringsField(record, "signs"),
          stringsField(record, "flags"),
          record.getValueAsBit("takesProfile"),
          stringsField(record, "flagsWithoutProfile"),
          readSdk(record.getValueAsOptionalDef("sdk")),
          stringsField(record, "flagsIfNoSdkIsFound"),
          stringsField(record, "flagsIfNoSdkIsWanted"),
          stringsField(record, "removed"),
          record.getValueAsBit("hasStandardLibrary")};
}

} // namespace

Manual loadManual(RecordReader &reader, const Features &features) {
  std::vector<Help> entries;
  for (const Record *record : reader.all("Help"))
    entries.push_back(readHelp(*record));
  Manual manual(std::move(entries));
  readWording(reader, features, manual);
  return manual;
}

EditorSetup loadEditorSetup(RecordReader &reader) {
  EditorSetup setup;
  for (const Record *record : reader.all("EditorMode"))
    setup.modes.push_back(readMode(*record));
  for (const Record *record : reader.all("SdkInUse"))
    setup.sdkInUse =
        setup.sdkInUse | reader.conditionField(*record, "condition");
  return setup;
}

} // namespace devhdr
