#pragma once

#include "model/Manual.h"
#include "model/Model.h"

namespace devhdr {

/// Where an item can be used.
Condition availability(const Item &item);

/// `condition` in words, such as "AMDGPU; or NVPTX with sm_80 or later". It is
/// empty if that holds in every usual compile with `header`.
std::string spellNeeds(const Condition &condition, const Header &header,
                       const Manual &manual);

/// What a name needs whose overloads exist where one of `ways` holds. If those
/// are many, it is what they all need.
Condition leastOf(const std::vector<Condition> &ways, const Header &header);

/// What to say that an overload needs, which exists where `own` holds. If it
/// is just one target's form of a name, that is what the name needs, `ofAll`.
Condition besideOverloads(const Condition &own, const Condition &ofAll,
                          const Header &header, const Manual &manual);

/// The description, what the function needs and its specification, a paragraph
/// each. `help` may be null.
std::vector<std::string> paragraphsFor(const Help *help,
                                       const std::string &needs);

} // namespace devhdr
