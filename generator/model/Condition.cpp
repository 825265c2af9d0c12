#include "model/Condition.h"

#include "support/Fields.h"

#include <algorithm>

namespace devhdr {

/// Negation normal form: only a test is ever negated.
struct Condition::Node {
  Kind kind = Kind::All;
  std::string subject{};
  int minimum = 0;
  bool negated = false;
  std::vector<Condition> terms{};
  std::string text{};
  /// A bit for each subject, by its hash. Conditions that share none cannot
  /// bear on each other.
  uint64_t subjectBits = 0;

  [[nodiscard]] bool isTest() const {
    return kind == Kind::Defined || kind == Kind::AtLeast;
  }

  [[nodiscard]] std::string spell() const {
    if (kind == Kind::Defined)
      return (negated ? "!defined " : "defined ") + subject;
    if (kind == Kind::AtLeast)
      return subject + (negated ? " < " : " >= ") + std::to_string(minimum);
    if (terms.empty())
      return kind == Kind::All ? "1" : "0";
    std::string joined;
    for (const Condition &term : terms) {
      if (!joined.empty())
        joined += kind == Kind::All ? " && " : " || ";
      joined += term.node->isTest() ? term.text() : "(" + term.text() + ")";
    }
    return joined;
  }
};

/// A node or its negation, without the cost of building the negation.
struct Condition::View {
  const Node *node;
  bool inverted;

  [[nodiscard]] bool is(Kind junction) const {
    return !node->isTest() && (node->kind == junction) != inverted;
  }
  [[nodiscard]] bool isPositive() const { return node->negated == inverted; }
  [[nodiscard]] View of(const Condition &term) const {
    return {term.node.get(), inverted};
  }
};

Condition::Condition(Node made) {
  made.text = made.spell();
  if (made.isTest())
    made.subjectBits = uint64_t{1}
                       << (std::hash<std::string>()(made.subject) % 64);
  for (const Condition &term : made.terms)
    made.subjectBits |= term.node->subjectBits;
  node = std::make_shared<const Node>(std::move(made));
}

const Condition &Condition::always() {
  static const Condition value(Node{.kind = Kind::All});
  return value;
}

const Condition &Condition::never() {
  static const Condition value(Node{.kind = Kind::Any});
  return value;
}

Condition Condition::defined(const std::string &macro) {
  return Condition(Node{.kind = Kind::Defined, .subject = macro});
}

Condition Condition::atLeast(const std::string &subject, int minimum) {
  return Condition(
      Node{.kind = Kind::AtLeast, .subject = subject, .minimum = minimum});
}

Condition Condition::all(const std::vector<Condition> &terms) {
  return combine(Kind::All, terms);
}

Condition Condition::any(const std::vector<Condition> &terms) {
  return combine(Kind::Any, terms);
}

Condition Condition::operator&(const Condition &other) const {
  if (isAlways() || other.isAlways())
    return isAlways() ? other : *this;
  return all({*this, other});
}

Condition Condition::operator|(const Condition &other) const {
  return any({*this, other});
}

bool Condition::operator==(const Condition &other) const {
  return node == other.node || text() == other.text();
}

std::strong_ordering Condition::operator<=>(const Condition &other) const {
  return node == other.node ? std::strong_ordering::equal
                            : text() <=> other.text();
}

Condition Condition::operator!() const {
  Node opposite = *node;
  if (node->isTest())
    opposite.negated = !node->negated;
  else
    opposite.kind = node->kind == Kind::All ? Kind::Any : Kind::All;
  for (Condition &term : opposite.terms)
    term = !term;
  return Condition(std::move(opposite));
}

/// Sound but not complete: it follows the structure and never searches.
bool Condition::implies(View premise, View conclusion) {
  const Node &left = *premise.node;
  const Node &right = *conclusion.node;
  const auto leftTermImplies = [&](const Condition &term) {
    return implies(premise.of(term), conclusion);
  };
  const auto impliesRightTerm = [&](const Condition &term) {
    return implies(premise, conclusion.of(term));
  };
  if (conclusion.is(Kind::All))
    return std::ranges::all_of(right.terms, impliesRightTerm);
  if (premise.is(Kind::Any))
    return std::ranges::all_of(left.terms, leftTermImplies);
  if (!left.isTest() || !right.isTest())
    return std::ranges::any_of(left.terms, leftTermImplies) ||
           std::ranges::any_of(right.terms, impliesRightTerm);
  if (left.kind != right.kind ||
      premise.isPositive() != conclusion.isPositive() ||
      left.subject != right.subject)
    return false;
  return premise.isPositive() ? left.minimum >= right.minimum
                              : left.minimum <= right.minimum;
}

bool Condition::implies(const Condition &conclusion) const {
  return implies({node.get(), false}, {conclusion.node.get(), false});
}

template <typename Function>
Condition Condition::mapTerms(Function change) const {
  std::vector<Condition> terms(node->terms.size());
  std::ranges::transform(node->terms, terms.begin(), change);
  return terms == node->terms ? *this : combine(node->kind, terms);
}

Condition Condition::given(View fact) const {
  if ((node->subjectBits & fact.node->subjectBits) == 0)
    return *this;
  if (implies(fact, {node.get(), false}))
    return always();
  if (implies(fact, {node.get(), true}))
    return never();
  return mapTerms([&](const Condition &term) { return term.given(fact); });
}

Condition Condition::combine(Kind kind, const std::vector<Condition> &terms) {
  const bool isAll = kind == Kind::All;
  const Condition &decisive = isAll ? never() : always();
  std::vector<Condition> flat;
  flat.reserve(terms.size() * 2);
  const auto add = [&](const Condition &term) {
    if (std::ranges::find(flat, term) == flat.end())
      flat.push_back(term);
  };
  for (const Condition &term : terms) {
    if (term == decisive)
      return decisive;
    if (term.node->kind == kind)
      std::ranges::for_each(term.node->terms, add);
    else
      add(term);
  }
  if (flat.empty())
    return isAll ? always() : never();
  if (flat.size() == 1)
    return flat.front();

  // A term matters only where its siblings leave the result open, so it may
  // assume that. Each change shrinks the expression, so this ends.
  for (Condition &term : flat)
    for (const Condition &sibling : flat) {
      if (&sibling == &term)
        continue;
      Condition simpler = term.given({sibling.node.get(), !isAll});
      if (simpler != term) {
        term = std::move(simpler);
        return combine(kind, flat);
      }
    }
  return Condition(Node{.kind = kind, .terms = std::move(flat)});
}

Condition Condition::resolve(const Facts &facts) const {
  if (facts.defined.empty() && facts.values.empty() && facts.oneOf.empty() &&
      !facts.isComplete)
    return *this;
  const auto decided = [&](bool holds) {
    return holds != node->negated ? always() : never();
  };
  if (node->kind == Kind::Defined) {
    const auto fact = facts.defined.find(node->subject);
    if (fact != facts.defined.end())
      return decided(fact->second);
    return facts.isComplete ? decided(false) : *this;
  }
  if (node->kind == Kind::AtLeast) {
    if (const auto fact = facts.values.find(node->subject);
        fact != facts.values.end())
      return decided(fact->second >= node->minimum);
    const auto fact = facts.oneOf.find(node->subject);
    if (fact == facts.oneOf.end())
      return *this;
    const std::set<int> &values = fact->second;
    const auto least = values.lower_bound(node->minimum);
    if (least == values.begin() || least == values.end())
      return decided(least != values.end());
    // Tests that agree on every possible value become the same test.
    Node rounded = *node;
    rounded.minimum = *least;
    return Condition(std::move(rounded));
  }
  return mapTerms([&](const Condition &term) { return term.resolve(facts); });
}

std::vector<Condition> Condition::conjuncts() const {
  return node->kind == Kind::All ? node->terms : std::vector{*this};
}

std::vector<Condition> Condition::disjuncts() const {
  return node->kind == Kind::Any ? node->terms : std::vector{*this};
}

void Condition::collectSubjects(std::set<std::string> &subjects) const {
  if (node->isTest())
    subjects.insert(node->subject);
  for (const Condition &term : node->terms)
    term.collectSubjects(subjects);
}

const std::string &Condition::text() const { return node->text; }

std::string Condition::directive() const {
  if (node->kind == Kind::Defined)
    return (node->negated ? "#ifndef " : "#ifdef ") + node->subject;
  return "#if " + text();
}

void Condition::write(FieldWriter &bytes) const {
  bytes(node->kind);
  if (node->isTest())
    bytes(node->subject, node->minimum, node->negated);
  else
    bytes(node->terms);
}

Condition Condition::read(FieldReader &bytes, int depth) {
  constexpr int maxDepth = 64;
  Node made;
  bytes(made.kind);
  FieldReader::require(made.kind <= Kind::Any && depth < maxDepth);
  if (made.isTest())
    bytes(made.subject, made.minimum, made.negated);
  else
    for (size_t left = bytes.count(); left > 0; --left)
      made.terms.push_back(read(bytes, depth + 1));
  return Condition(std::move(made));
}

} // namespace devhdr
