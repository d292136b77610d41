#pragma once

#include <vector>

namespace sente::internal {

class AnyRules;
class Lore;
class TableMemory;

// A table whose costly entries go to checkpoints and to other ranks. Each entry starts with a
// position in normal form, and is true whatever the question.
struct SavedTable {
  // What follows the position.
  enum class Kind {
    kValue,
    kProofRange,  // A ProofTail whose data is a ProofRange.
    kProofPoint,  // An offset, and a ProofTail whose data says whether the mover wins.
    kNimber,
    kNimberFacts,
  };

  TableMemory* memory;
  Kind kind;
  int narrowings;  // How many steps narrower than the ruleset's its type of position is.
};

// What a checkpoint keeps of one ruleset's engines.
struct SavedEngine {
  std::vector<SavedTable> tables{};
  Lore* lore = nullptr;
  const AnyRules* rules = nullptr;
};

}  // namespace sente::internal
