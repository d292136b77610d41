#include "sums/portable_facts.h"

#include <algorithm>
#include <cstring>

#include "rules/position_text.h"
#include "sente/internal/arithmetic.h"
#include "sente/internal/game_access.h"
#include "sente/internal/impartial/nimber_facts.h"
#include "sente/internal/partizan/proof_entry.h"
#include "sums/table_entries.h"
#include "tables/value_coder.h"

namespace sente::internal {
namespace {

constexpr std::size_t kMostFacts = 1 << 15;

// About a position G and a value H.
enum class Claim : std::uint8_t {
  kEqual,
  kNotEqual,
  kLeftWinsFirst,  // G + H, as in the other three.
  kLeftLosesFirst,
  kRightWinsFirst,
  kRightLosesFirst,
};

struct Fact {
  Claim claim;
  Value value;

  static Fact of_start(Player mover, bool wins, Value rest) {
    return {static_cast<Claim>(2 + 2 * static_cast<int>(mover) + (wins ? 0 : 1)), rest};
  }
  bool is_of_start() const { return claim >= Claim::kLeftWinsFirst; }
  Player mover() const { return claim >= Claim::kRightWinsFirst ? Player::kRight : Player::kLeft; }
  bool wins() const { return claim == Claim::kLeftWinsFirst || claim == Claim::kRightWinsFirst; }
};

const GameTree& tree_of(const SavedEngine& engine, const SavedTable& table) {
  const GameTree* tree = &engine.rules->tree();
  for (int i = 0; i < table.narrowings; ++i) tree = tree->narrower();
  return *tree;
}

std::vector<Fact> facts_in(Arithmetic& arithmetic, SavedTable::Kind kind,
                           std::span<const std::uint64_t> entry) {
  using enum SavedTable::Kind;
  std::vector<Fact> facts;
  if (!has_value(kind)) {
    const NimberFacts known =
        kind == kNimber ? NimberFacts::exactly(entry.back()) : NimberFacts(entry.back());
    if (known.is_exact()) return {{Claim::kEqual, arithmetic.up_star(0, known.least())}};
    for (std::uint64_t nimber = 0; nimber < NimberFacts::kAsked; ++nimber) {
      if (known.rules_out(nimber))
        facts.push_back({Claim::kNotEqual, arithmetic.up_star(0, nimber)});
    }
    return facts;
  }
  const Value value = value_in(kind, entry);
  if (kind == kValue) return {{Claim::kEqual, value}};
  const ProofTail tail = ProofTail::of(entry.back());
  const auto mover = static_cast<Player>(tail.mover);
  if (kind == kProofPoint) return {Fact::of_start(mover, tail.data != 0, value)};
  const ProofRange range = ProofRange::of(tail.data);
  for (const bool wins : {false, true}) {
    const int lead = wins ? range.wins_from : range.loses_to;
    const Offset offset = (mover == Player::kLeft ? lead : -lead) * ProofRange::kStep;
    if (ProofRange::can_hold(offset))
      facts.push_back(Fact::of_start(mover, wins, {value.node, offset}));
  }
  return facts;
}

// Adds an entry for a position, with these words after it, if the engine has such a table.
void add_to(const SavedEngine& engine, SavedTable::Kind kind, const TabledPosition& position,
            std::initializer_list<std::uint64_t> rest, unsigned worth) {
  for (const SavedTable& table : engine.tables) {
    if (table.kind != kind || &tree_of(engine, table) != position.tree) continue;
    std::vector<std::uint64_t> entry(table.memory->entry_words() - rest.size());
    std::memcpy(entry.data(), position.bytes.data(), position.bytes.size());
    entry.insert(entry.end(), rest);
    add_entry(table, entry, worth);
  }
}

void add_fact(Arithmetic& arithmetic, const SavedEngine& engine, const TabledPosition& position,
              Fact fact, unsigned worth) {
  using enum SavedTable::Kind;
  const Value value = position.negated ? arithmetic.negate(fact.value) : fact.value;
  if (fact.is_of_start()) {
    const Player mover = position.negated ? opponent(fact.mover()) : fact.mover();
    ProofTail tail{fact.wins() ? 1U : 0U, static_cast<std::uint32_t>(mover), value.node};
    if (!ProofRange::can_hold(value.offset)) {
      return add_to(engine, kProofPoint, position, {Value{0, value.offset}.word(), tail.word()},
                    worth);
    }
    ProofRange range;
    range.add((mover == Player::kLeft ? 1 : -1) * value.offset / ProofRange::kStep, fact.wins());
    tail.data = range.data();
    add_to(engine, kProofRange, position, {tail.word()}, worth);
  } else if (engine.rules->is_impartial()) {
    const std::uint64_t nimber = up_star_of(arithmetic.node(value)).nimber;
    NimberFacts known;
    known.rule_out(nimber);
    if (fact.claim == Claim::kEqual) {
      known = NimberFacts::exactly(nimber);
      add_to(engine, kNimber, position, {nimber}, worth);
    }
    add_to(engine, kNimberFacts, position, {known.word()}, worth);
  } else if (fact.claim == Claim::kEqual) {
    add_to(engine, kValue, position, {value.word()}, worth);
  }
}

}  // namespace

std::string write_portable_facts(Engines& engines) {
  const SavedEngines saved = engines.to_save();
  Arithmetic& arithmetic = GameAccess::arithmetic(engines.games());
  WireWriter writer;
  ValueEncoder values(engines.games(), writer);
  for (const Harvest& each : harvest(saved, kMostFacts)) {
    const SavedEngine& engine = saved.at(each.ruleset);
    each.for_each([&](std::span<const std::uint64_t> entry, unsigned worth) {
      const auto text = print_tabled(*engine.rules, tree_of(engine, each.table), entry.data());
      if (!text) return;
      for (const Fact& fact : facts_in(arithmetic, each.table.kind, entry)) {
        writer.text(each.ruleset).text(*text).number(worth).number(static_cast<int>(fact.claim));
        values.write(fact.value);
      }
    });
  }
  return writer.take();
}

void read_portable_facts(Engines& engines, std::span<const Ruleset> rulesets,
                         std::string_view facts) {
  for (const Ruleset& ruleset : rulesets) engines.prepare(ruleset);
  const SavedEngines saved = engines.to_save();
  WireReader reader(facts);
  ValueDecoder values(engines.games(), reader);
  while (!reader.at_end()) {
    const auto engine = saved.find(reader.text());
    const std::string_view text = reader.view();
    const auto worth = static_cast<unsigned>(
        std::clamp<std::uint64_t>(reader.number(), 1, TableMemory::kMostWorth));
    const std::uint64_t claim = reader.number();
    const Fact fact{static_cast<Claim>(claim), values.read()};
    // A later build may make claims of other kinds.
    if (claim > static_cast<int>(Claim::kRightLosesFirst)) continue;
    if (engine == saved.end() || engine->second.tables.empty()) continue;
    if (const auto position = read_tabled(*engine->second.rules, text)) {
      add_fact(GameAccess::arithmetic(engines.games()), engine->second, *position, fact, worth);
    }
  }
}

}  // namespace sente::internal
