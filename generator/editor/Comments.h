// Makes declarations say what clangd shows.
#pragma once

#include "help/Subjects.h"

#include <set>

namespace devhdr {

/// `paragraphs` as a documentation comment, with a line break after it.
std::string documentation(const std::vector<std::string> &paragraphs);

/// `text`, which declares `subjects`, with their descriptions and parameter
/// names. Adds the names that it brings in to `newNames`.
std::string annotate(const std::string &text,
                     const std::vector<Subject> &subjects,
                     const std::string &needs, std::set<std::string> &newNames);

/// A macro's definition with its description inside, where a hover shows it.
std::string annotateMacro(const std::string &definition, const Help &help,
                          const std::string &needs);

} // namespace devhdr
