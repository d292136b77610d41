#include "sente/explain.h"

#include <absl/container/flat_hash_set.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include <algorithm>
#include <utility>

#include "notation/text_buffer.h"
#include "sente/internal/charge.h"
#include "sente/internal/recursion.h"
#include "sente/notation.h"
#include "sente/order.h"

namespace sente {
namespace {

using Options = PerPlayer<std::vector<Game>>;
using Rule = Simplification::Rule;

bool no_better(Player player, Game g, Game h) { return player == Player::kLeft ? g <= h : h <= g; }

std::string name_of(Player player) { return player == Player::kLeft ? "Left" : "Right"; }

// How a game that is no better for `player` compares.
const char* at_most(Player player) { return player == Player::kLeft ? " <= " : " >= "; }

std::string list(const std::vector<Game>& games) {
  return absl::StrJoin(games, ",", [](std::string* out, Game game) { *out += to_string(game); });
}

std::string braces(const Options& options) {
  return "{" + list(options.left) + "|" + list(options.right) + "}";
}

void drop_dominated(Player player, std::vector<Game>& side, std::vector<Simplification>& steps) {
  const std::vector<Game> best = best_for(player, side);
  std::vector<Game> kept;
  for (const Game option : side) {
    internal::poll(option.store().budget());
    const Game better =
        *std::ranges::find_if(best, [&](Game other) { return no_better(player, option, other); });
    if (better == option && std::ranges::find(kept, option) == kept.end()) {
      kept.push_back(option);
    } else {
      steps.push_back({Rule::kDominated, player, option, better, {}});
    }
  }
  side = std::move(kept);
}

std::optional<Simplification> bypass_one(Game value, Options& options) {
  for (const Player player : kPlayers) {
    std::vector<Game>& side = options[player];
    for (auto option = side.begin(); option != side.end(); ++option) {
      internal::poll(value.store().budget());
      for (const Game reply : distinct(option->options(opponent(player)))) {
        if (!no_better(player, reply, value)) continue;
        Simplification step{Rule::kReversible, player, *option, reply,
                            distinct(reply.options(player))};
        side.insert(side.erase(option), step.replacements.begin(), step.replacements.end());
        return step;
      }
    }
  }
  return std::nullopt;
}

std::string sentence(const Simplification& step) {
  const std::string option = to_string(step.option);
  const std::string because = to_string(step.because);
  const std::string subject = name_of(step.player) + "'s option " + option;
  if (step.rule == Rule::kDominated) {
    if (step.option == step.because) return subject + " is there twice: drop one.";
    return absl::StrCat(subject, " is dominated by ", because, ", as ", option,
                        at_most(step.player), because, ": drop it.");
  }
  const std::string outcome =
      step.replacements.empty()
          ? absl::StrCat("drop it, as ", name_of(step.player), " has no move from ", because)
          : absl::StrCat("replace it by ", name_of(step.player), "'s options from there, ",
                         list(step.replacements));
  return absl::StrCat(subject, " is reversible through ", because, ", as ", because,
                      at_most(step.player), "G: ", outcome, ".");
}

std::string simplicity_rule(const Options& options, Game value) {
  std::string bounds;
  if (!options.left.empty()) bounds += " above " + list(options.left);
  if (!options.right.empty()) {
    bounds += (bounds.empty() ? " below " : " and below ") + list(options.right);
  }
  return absl::StrCat("By the simplicity rule G = ", to_string(value), ", the simplest number",
                      bounds.empty() ? " of all" : bounds, ".");
}

// Sentences, within the limits on text and memory.
class Lines {
 public:
  explicit Lines(Budget& budget) : charge_(budget) {}

  void add(std::string line) {
    bytes_ += line.size();
    if (bytes_ > kMaxTextBytes) internal::refuse_long_text();
    charge_.add(2 * sizeof(line) + line.capacity());
    lines_.push_back(std::move(line));
  }
  std::vector<std::string> take() { return std::move(lines_); }

 private:
  internal::Charge charge_;
  std::size_t bytes_ = 0;
  std::vector<std::string> lines_;
};

// The options of a sum are sums again, and far too many to explain; their values stand in for them.
void explain_form(Form form, absl::flat_hash_set<std::uint32_t>& explained, Lines& lines) {
  const Game value = form.value();
  GameStore& store = value.store();
  Options options;
  for (const Player player : kPlayers) {
    for (const Form option : form.options(player)) {
      if (form.is_written_out() && !option.is_canonical() && explained.insert(option.id()).second) {
        internal::recurse(store.budget(), [&] { explain_form(option, explained, lines); });
      }
      options[player].push_back(option.value());
    }
  }
  const bool is_sum = !form.is_written_out() && !form.is_canonical();
  lines.add("Let G = " + braces(options) + (is_sum ? ", the values after each move." : "."));
  for (const Simplification& step : simplify(store, options)) lines.add("  " + sentence(step));
  if (value.is_number()) return lines.add("  " + simplicity_rule(options, value));
  const std::string name = to_string(value);
  const std::string written = braces(options);
  lines.add("  No option is dominated or reversible, so the canonical form is " + written +
            (name == written ? "" : " = " + name) + ".");
}

// One side of a difference. It has the moves of its form, each to the value that it leaves.
class Term {
 public:
  explicit Term(Game game) : value_(game) {}
  explicit Term(Form form) : value_(form.value()) {
    if (form.is_canonical()) return;
    Options& written = written_.emplace();
    for (const Player player : kPlayers) {
      for (const Form option : form.options(player)) written[player].push_back(option.value());
      written[player] = distinct(std::move(written[player]));
    }
  }

  Game value() const { return value_; }
  std::vector<Game> options(Player player) const {
    return written_ ? (*written_)[player] : distinct(value_.options(player));
  }
  std::string text() const { return written_ ? braces(*written_) : to_string(value_); }

 private:
  Game value_;
  std::optional<Options> written_;
};

// A move in the sum of two terms, which must outlive it.
struct SumMove {
  const Term* from;
  Game to;
  const Term* other;

  bool wins_for(Player player) const { return no_better(player, -other->value(), to); }
  std::string text() const { return "from " + from->text() + " to " + to_string(to); }
  std::string result(Player winner) const {
    const Game left = to + other->value();
    if (left == left.store().zero()) return "leaving 0";
    return "leaving " + to_string(left) + (winner == Player::kLeft ? " > 0" : " < 0");
  }
};

std::vector<SumMove> moves_in_sum(const Term& g, const Term& h, Player player) {
  std::vector<SumMove> moves;
  const std::vector<Game> of_g = g.options(player);
  const std::vector<Game> of_h = h.options(player);
  for (const Game option : of_g) moves.push_back({&g, option, &h});
  if (g.value() == h.value() && of_g == of_h) return moves;
  for (const Game option : of_h) moves.push_back({&h, option, &g});
  return moves;
}

std::optional<SumMove> winning_move(const Term& g, const Term& h, Player player) {
  for (const SumMove& move : moves_in_sum(g, h, player)) {
    if (move.wins_for(player)) return move;
  }
  return std::nullopt;
}

void explain_start(Form g, Form h, Player first, Lines& lines) {
  const Player second = opponent(first);
  const Term plus(g);
  const Term minus(-h);
  const std::optional<SumMove> win = winning_move(plus, minus, first);
  lines.add(absl::StrCat(plus.text(), at_most(first), Term(h).text(),
                         win ? " fails: " : " holds: ", name_of(first), win ? " wins" : " loses",
                         " moving first in the difference, the sum of ", plus.text(), " and ",
                         minus.text(), "."));
  if (win) {
    return lines.add(
        absl::StrCat("  ", name_of(first), " moves ", win->text(), ", ", win->result(first), "."));
  }
  const std::vector<SumMove> tries = moves_in_sum(plus, minus, first);
  if (tries.empty()) lines.add("  " + name_of(first) + " has no move.");
  for (const SumMove& move : tries) {
    internal::poll(move.to.store().budget());
    const Term after(move.to);
    if (const auto answer = winning_move(after, *move.other, second)) {
      lines.add(absl::StrCat("  If ", name_of(first), " moves ", move.text(), ", ", name_of(second),
                             " answers ", answer->text(), ", ", answer->result(second), "."));
    }
  }
}

}  // namespace

std::vector<Simplification> simplify(GameStore& store, Options& options) {
  const Game value = store.game(options.left, options.right);
  std::vector<Simplification> steps;
  for (;;) {
    for (const Player player : kPlayers) drop_dominated(player, options[player], steps);
    if (value.is_number() && std::ranges::all_of(options.left, &Game::is_number) &&
        std::ranges::all_of(options.right, &Game::is_number)) {
      return steps;
    }
    std::optional<Simplification> step = bypass_one(value, options);
    if (!step) return steps;
    if (steps.size() > kMaxTextBytes / sizeof(Simplification)) internal::refuse_long_text();
    steps.push_back(*std::move(step));
  }
}

std::vector<std::string> explain(Form form) {
  Lines lines(form.value().store().budget());
  absl::flat_hash_set<std::uint32_t> explained;
  explain_form(form, explained, lines);
  return lines.take();
}

std::vector<std::string> explain_difference(Form g, Form h, Player first) {
  Lines lines(g.value().store().budget());
  explain_start(g, h, first, lines);
  return lines.take();
}

std::vector<std::string> explain_comparison(Form g, Form h) {
  Lines lines(g.value().store().budget());
  explain_start(g, h, Player::kRight, lines);
  explain_start(g, h, Player::kLeft, lines);
  const bool most = g.value() <= h.value();
  const bool least = g.value() >= h.value();
  const char* symbol = most == least ? (most ? " = " : " || ") : (most ? " < " : " > ");
  lines.add("So " + Term(g).text() + symbol + Term(h).text() + ".");
  return lines.take();
}

}  // namespace sente
