// A line as it was typed, as a tree.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string_view>
#include <vector>

#include "calculator/cursor.h"
#include "calculator/operand.h"
#include "sente/internal/charge.h"

namespace sente::internal {

// A relation is the set of the results of a comparison for which it holds.
enum Relation : std::uint8_t { kLess = 1, kEqual = 2, kGreater = 4, kConfused = 8 };

// A chain of operators is one node, so that only brackets and prefixes make a tree deep.
struct Expression {
  enum class Kind : std::uint8_t {
    kConstant,
    kVariable,
    kLoopyName,   // Such as "over" or "^[on]", whatever the variables are.
    kAssignment,  // To `name`.
    kStatements,
    kHelp,  // About `name`.
    kCall,  // Of `name`.
    kSum,
    kNegative,
    kSwitch,
    kProduct,
    kDivisor,  // A part of a product.
    kPower,
    kComparison,  // An operand, and then kRelation parts.
    kRelation,
    kBraces,  // Two kSet parts, and perhaps a label as its `name`.
    kSides,   // G & H.
    kSet,
    kRun,  // In a set: a set that ends in dots, and the option after it.
    kList,
    kRange,
    kIndex,
    kComprehension,  // The item, and then kFor and kIf parts.
    kFor,            // Binds `name`.
    kIf,
  };

  Kind kind = Kind::kConstant;
  std::uint8_t relation = 0;
  bool continues = false;  // A set that ends in dots.
  std::size_t offset = 0;
  std::string_view name;
  const Operand* constant = nullptr;
  std::vector<const Expression*> parts;
};

// Owns the tree of one line, which must outlive it.
class Syntax {
 public:
  // Throws InputError.
  Syntax(GameStore& store, std::string_view line, const Variables& variables);

  // A kStatements node, perhaps with no parts.
  const Expression& root() const { return *root_; }
  const Cursor& source() const { return source_; }

 private:
  class Parser;

  Cursor source_;
  Charge charge_;
  std::deque<Expression> nodes_;
  std::deque<Operand> constants_;
  const Expression* root_ = nullptr;
};

}  // namespace sente::internal
