// A loopy value is printed as a tree. A move back to a node on the same cycle is `pass` or a label.
#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "loopy/ranks.h"
#include "loopy/simplifier.h"
#include "notation/shapes.h"
#include "notation/spelling.h"
#include "notation/text_buffer.h"
#include "sente/internal/graph_values.h"
#include "sente/loopy.h"

namespace sente::internal::loopy {
namespace {

using enum Player;

constexpr int kMostBars = 4;
// On a longer cycle each node is written once, and has its label to the end of the cycle's text.
constexpr std::size_t kMostUnfolded = 6;

// The stoppers that have names: on, off, and a number plus over, ^[on] and the like.
class Names {
 public:
  Names(Pool& pool, Notation notation) : pool_(pool), notation_(notation) {}

  struct Name {
    std::string text;
    bool is_one_word = true;
  };

  std::string word(const std::string& text) const {
    return notation_ == Notation::kLatex ? "\\mathbf{" + text + "}" : text;
  }

  std::optional<Name> of(const Node* node) const {
    if (node->kind != Node::Kind::kStopper) return std::nullopt;
    if (node == pool_.best_for(kLeft)) return Name{word("on")};
    if (node == pool_.best_for(kRight)) return Name{word("off")};
    if (node->cuts.left.infinity != 0) return std::nullopt;
    const Game x = pool_.number_at(node->cuts.left);
    const bool is_bare = x == pool_.store().zero();
    const std::string number = is_bare ? "" : spell_number(x.left_stop(), notation_);
    const Node* at = pool_.short_node(x);
    const Node* star = pool_.short_node(x + pool_.store().nimber(1));
    // CGSuite reads none of the rest, and no number before a name.
    const bool is_plain = notation_ == Notation::kBraces;
    for (const Player player : kPlayers) {
      if (has(node, player, {at}, {node}) && (is_bare || !is_plain)) {
        return Name{number + word(player == kLeft ? "over" : "under"), is_bare};
      }
      if (is_plain) continue;
      const auto up = [&](bool is_sum, bool starred) {
        return Name{number + arrow(player, is_sum) + (starred ? star_text() : ""),
                    is_bare && !starred};
      };
      if (has(node, player, {node}, {star})) return up(true, false);
      if (has(node, player, {at, node}, {at})) return up(true, true);
      const Options& replies = node->options[opponent(player)];
      if (replies.size() != 1 || replies[0]->is_short()) continue;
      const Node* reply = replies[0];
      if (has(node, player, {at}, replies) && has(reply, player, {at}, {at, reply}))
        return up(false, false);
      if (has(node, player, {at, star}, replies) && has(reply, player, {star}, {reply}))
        return up(false, true);
    }
    return std::nullopt;
  }

 private:
  static bool has(const Node* node, Player player, const Options& own, const Options& others) {
    return std::ranges::is_permutation(node->options[player], own) &&
           std::ranges::is_permutation(node->options[opponent(player)], others);
  }

  std::string star_text() const { return notation_ == Notation::kLatex ? "{\\ast}" : "*"; }

  std::string arrow(Player player, bool is_sum) const {
    if (notation_ != Notation::kLatex) {
      return std::string(player == kLeft ? "^" : "v") + (is_sum ? "[on]" : "<on>");
    }
    return (player == kLeft ? "{\\uparrow}^{" : "{\\downarrow}_{") +
           (is_sum ? "[" + word("on") + "]" : word("on")) + "}";
  }

  Pool& pool_;
  Notation notation_;
};

class LoopyPrinter {
 public:
  LoopyPrinter(const LoopyGame& game, Notation notation, std::size_t max_bytes)
      : game_(game),
        pool_(*Access::pool(game)),
        notation_(notation),
        max_bytes_(max_bytes),
        symbols_(symbols_of(notation)),
        names_(pool_, notation),
        simplifier_(pool_),
        order_(pool_.budget()),
        outlines_(pool_.budget()),
        charge_(pool_.budget()),
        out_(pool_.budget(), max_bytes) {}

  TextBuffer& print() {
    const Node* onside = Access::side(game_, kLeft);
    const Node* offside = Access::side(game_, kRight);
    if (onside == pool_.best_for(kLeft) && offside == pool_.best_for(kRight)) {
      out_.put(names_.word("dud"));
      return out_;
    }
    const Options roots = game_.is_stopper() ? Options{onside} : Options{onside, offside};
    for (const Node* root : roots) survey(root);
    if (notation_ == Notation::kShared) {
      for (const Node* root : roots) count_uses(root);
      for (const Node* root : roots) define(root);
    }
    write(onside, nullptr, Place::kAlone);
    if (game_.is_stopper()) return out_;
    out_.put(notation_ == Notation::kLatex ? " \\mathbin{\\&} " : " & ");
    write(offside, nullptr, Place::kAlone);
    return out_;
  }

 private:
  enum class Place : std::uint8_t { kAlone, kOnlyOption, kAfterPlusMinus };

  // The outermost layer of a node's text, where play enters it from outside its cycle.
  struct Outline {
    enum class Kind : std::uint8_t { kShort, kName, kSwitch, kTiny, kMiny, kBraces };
    Kind kind = Kind::kBraces;
    const Node* subscript = nullptr;
    int bars = 0;  // The longest run that it shows as an only option, or 0 if it keeps its braces.
  };
  struct Vertex {
    PerPlayer<Options> options;  // In order.
    std::size_t cycle = 0;       // Its strongly connected component.
    std::size_t entries = 0;     // The moves to it from the other nodes of its cycle.
  };
  // The labels of a cycle that is being written.
  struct Labels {
    std::size_t cycle;
    absl::flat_hash_map<const Node*, std::string> in_force{};
  };

  // Sorts the options of all that the root reaches, and finds their cycles.
  void survey(const Node* root) {
    if (root->is_short() || vertices_.contains(root)) return;
    const Ranks ranks(pool_, Options{root}, false);
    Options nodes{root};
    absl::flat_hash_map<const Node*, std::uint32_t> indices{{root, 0}};
    std::vector<std::uint32_t> ends{0};
    std::vector<std::uint32_t> targets;
    for (std::size_t i = 0; i < nodes.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows.
      for (const Player player : kPlayers) {
        for (const Node* option : nodes[i]->options[player]) {
          if (option->is_short() || vertices_.contains(option)) continue;
          const auto [place, added] = indices.try_emplace(option, nodes.size());
          if (added) nodes.push_back(option);
          targets.push_back(place->second);
        }
        ends.push_back(static_cast<std::uint32_t>(targets.size()));
      }
    }
    charge_.add(nodes.size() * 4 * sizeof(Vertex) + targets.size() * 2 * sizeof(void*));
    const std::vector<std::uint32_t> cycles = strong_components({ends, targets}, pool_.budget());
    const std::size_t first = cycle_sizes_.size();
    cycle_sizes_.resize(first + nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      vertices_[nodes[i]] = {
          {ranks.sorted(nodes[i]->options.left), ranks.sorted(nodes[i]->options.right)},
          first + cycles[i]};
      ++cycle_sizes_[first + cycles[i]];
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      for (std::size_t k = ends[2 * i]; k < ends[2 * i + 2]; ++k) {
        if (targets[k] != i && cycles[targets[k]] == cycles[i])
          ++vertices_[nodes[targets[k]]].entries;
      }
    }
  }

  bool is_on_cycle(const Node* node, const Labels* labels) const {
    return labels != nullptr && !node->is_short() && vertices_.at(node).cycle == labels->cycle;
  }

  const Outline& outline(const Node* node) {
    return outlines_.get(node, [&]() -> Outline {
      if (node->is_short()) return {Outline::Kind::kShort, nullptr, bars_of_short(node)};
      if (names_.of(node)) return {Outline::Kind::kName};
      if (cycle_sizes_[vertices_.at(node).cycle] > 1) return {};
      if (node->has_cuts && notation_ != Notation::kBraces) {
        if (is_switch(node)) return {Outline::Kind::kSwitch};
        for (const Player player : kPlayers) {
          if (const Node* size = subscript(node, player)) {
            survey(size);
            return {player == kLeft ? Outline::Kind::kTiny : Outline::Kind::kMiny, size};
          }
        }
      }
      const Labels own{vertices_.at(node).cycle};
      return {Outline::Kind::kBraces, nullptr, bars_of(node, own) % kMostBars};
    });
  }

  bool is_switch(const Node* node) {
    return node->options.left.size() == node->options.right.size() &&
           node->cuts.left.infinity == -node->cuts.right.infinity &&
           pool_.number_at(node->cuts.left) == -pool_.number_at(node->cuts.right) &&
           simplifier_.negative(node, kLeft) == node;
  }

  // The G of x + {0|{0|-G}} for Left, or of x + {{G|0}|0} for Right, if it is at least over.
  const Node* subscript(const Node* node, Player favoured) {
    const Options& own = node->options[favoured];
    const Options& threats = node->options[opponent(favoured)];
    if (own.size() != 1 || !own[0]->is_number() || threats.size() != 1 || threats[0]->is_short() ||
        threats[0]->options[favoured] != own ||
        threats[0]->options[opponent(favoured)].size() != 1) {
      return nullptr;
    }
    const Node* size = simplifier_.sum(threats[0]->options[opponent(favoured)][0],
                                       simplifier_.negative(own[0], kLeft), kLeft);
    if (favoured == kLeft) size = simplifier_.negative(size, kLeft);
    const Node* over = Access::side(LoopyGame::over(pool_.store()), kLeft);
    return !size->is_short() && simplifier_.comparer().no_better(kLeft, over, size) ? size
                                                                                    : nullptr;
  }

  bool has_runs() const {
    return notation_ == Notation::kStandard || notation_ == Notation::kLatex;
  }

  int bars_of_short(const Node* node) {
    if (!has_runs()) return 0;
    const Shape shape = shape_of(pool_.game_of(node), notation_, order_);
    if (shape.kind != Shape::Kind::kBraces) return 0;
    int inside = 0;
    for (const Player player : kPlayers) {
      if (shape.parts[player].size() != 1) continue;
      inside = std::max(inside, outline(pool_.short_node(shape.parts[player][0])).bars);
    }
    return (inside + 1) % kMostBars;
  }

  // The run of bars that divides the node's options.
  int bars_of(const Node* node, const Labels& labels) {
    int inside = 0;
    for (const Player player : kPlayers) {
      if (!has_runs() || node->options[player].size() != 1) continue;
      const Node* only = node->options[player][0];
      if (!is_on_cycle(only, &labels)) {
        inside = std::max(inside, outline(only).bars);
      } else if (only != node && !labels.in_force.contains(only) &&
                 vertices_.at(only).entries == 1) {
        inside = std::max(
            inside, recurse(pool_.budget(), [&] { return bars_of(only, labels); }) % kMostBars);
      }
    }
    return inside + 1;
  }

  // The nodes outside its cycle that the node's text holds.
  Options parts_of(const Node* node) {
    const Outline& shape = outline(node);
    if (shape.subscript != nullptr) return {shape.subscript};
    if (shape.kind == Outline::Kind::kSwitch) return vertices_.at(node).options.left;
    if (shape.kind != Outline::Kind::kBraces) return {};
    const Labels own{vertices_.at(node).cycle};
    Options members{node};
    absl::flat_hash_map<const Node*, bool> seen{{node, true}};
    Options parts;
    for (std::size_t i = 0; i < members.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows.
      for (const Player player : kPlayers) {
        for (const Node* option : vertices_.at(members[i]).options[player]) {
          if (!is_on_cycle(option, &own)) {
            parts.push_back(option);
          } else if (seen.try_emplace(option, true).second) {
            members.push_back(option);
          }
        }
      }
    }
    return parts;
  }

  void count_uses(const Node* node) {
    if (++uses_[node] > 1) return;
    recurse(pool_.budget(), [&] {
      for (const Node* part : parts_of(node)) count_uses(part);
    });
  }

  // Names each repeated part, innermost first, and also enough others to keep the text shallow.
  // Returns how deep the node's text is.
  std::size_t define(const Node* node) {
    if (defined_.contains(node)) return 0;
    std::size_t depth = 1;
    recurse(pool_.budget(), [&] {
      for (const Node* part : parts_of(node)) depth = std::max(depth, define(part) + 1);
    });
    const bool is_brief = outline(node).kind == Outline::Kind::kName ||
                          (node->is_short() && !to_short_string(pool_.game_of(node), 20).shortened);
    if (is_brief || (uses_[node] == 1 && depth < kMaxNesting / 100)) return depth;
    const std::string name = "g" + std::to_string(defined_.size() + 1);
    out_.put(name + " = ");
    write(node, nullptr, Place::kAlone);
    out_.put("; ");
    defined_[node] = name;
    return 0;
  }

  void write(const Node* node, Labels* labels, Place place) {
    if (out_.is_full()) return;
    recurse(pool_.budget(), [&] {
      if (is_on_cycle(node, labels)) return write_on_cycle(node, *labels, place);
      if (const auto name = defined_.find(node); name != defined_.end())
        return out_.put(name->second);
      // Long parts are copied from where they were first written.
      if (const auto found = written_.find({node, place}); found != written_.end()) {
        return out_.repeat(found->second);
      }
      const std::size_t start = out_.size();
      const std::size_t labelled = labels_written_;
      write_outline(node, place);
      if (labelled != labels_written_) return;
      charge_.add(4 * sizeof(*written_.begin()));
      written_[{node, place}] = {start, out_.size()};
    });
  }

  void write_outline(const Node* node, Place place) {
    const Outline& shape = outline(node);
    const bool is_signed = place == Place::kAfterPlusMinus;
    if (shape.kind == Outline::Kind::kShort) return write_short(node, place);
    if (shape.kind == Outline::Kind::kName) {
      const Names::Name name = names_.of(node).value_or(Names::Name());
      return out_.put(is_signed && !name.is_one_word ? "(" + name.text + ")" : name.text);
    }
    if (shape.kind == Outline::Kind::kSwitch) {
      const Options options = vertices_.at(node).options.left;
      out_.put(symbols_.plus_minus);
      if (options.size() > 1) out_.put(symbols_.open);
      write_list(options, node, nullptr, Place::kAfterPlusMinus);
      if (options.size() > 1) out_.put(symbols_.close);
      return;
    }
    if (shape.subscript != nullptr) {
      const Dyadic x = pool_.number_at(node->cuts.left).left_stop();
      if (is_signed) out_.put("(");
      if (x != 0) out_.put(spell_number(x, notation_));
      out_.put(shape.kind == Outline::Kind::kTiny ? symbols_.tiny : symbols_.miny);
      write(shape.subscript, nullptr, Place::kAlone);
      out_.put(symbols_.end_tiny);
      if (is_signed) out_.put(")");
      return;
    }
    Labels labels{vertices_.at(node).cycle};
    const std::size_t outer = next_label_;
    write_braces(node, labels, place, cycle_sizes_[labels.cycle] > 1);
    next_label_ = outer;
  }

  void write_short(const Node* node, Place place) {
    const ShortText whole = to_short_string(pool_.game_of(node), max_bytes_, notation_);
    std::string_view text = whole.text;
    if (place == Place::kOnlyOption && outline(node).bars > 0 && text.starts_with(symbols_.open)) {
      text.remove_prefix(symbols_.open.size());
      if (!whole.shortened) text.remove_suffix(symbols_.close.size());
    }
    const bool needs_parentheses =
        text.find(';') != std::string_view::npos ||
        (place == Place::kAfterPlusMinus && !node->is_number() && !text.starts_with(symbols_.open));
    if (needs_parentheses) out_.put("(");
    out_.put(text);
    if (whole.shortened) out_.cut_short();
    if (needs_parentheses) out_.put(")");
  }

  void write_on_cycle(const Node* node, Labels& labels, Place place) {
    if (const auto label = labels.in_force.find(node); label != labels.in_force.end()) {
      return out_.put(label->second);
    }
    write_braces(node, labels, place, vertices_.at(node).entries > 1);
  }

  void write_braces(const Node* node, Labels& labels, Place place, bool is_labelled) {
    if (is_labelled) {
      // The letters stop before v, which means down.
      const std::size_t n = next_label_++;
      const std::string label =
          n < 21 ? std::string(1, static_cast<char>('a' + n)) : "n" + std::to_string(n + 1);
      labels.in_force[node] = label;
      ++labels_written_;
      out_.put(label);
    }
    const int bars = bars_of(node, labels);
    const bool is_bare =
        place == Place::kOnlyOption && !is_labelled && bars < kMostBars && has_runs();
    const PerPlayer<Options> options = vertices_.at(node).options;
    if (!is_bare) out_.put(symbols_.open);
    write_list(options.left, node, &labels, Place::kOnlyOption);
    out_.put(spell_bars(bars, notation_));
    write_list(options.right, node, &labels, Place::kOnlyOption);
    if (!is_bare) out_.put(symbols_.close);
    if (is_labelled && cycle_sizes_[labels.cycle] <= kMostUnfolded) {
      labels.in_force.erase(node);
      --next_label_;
    }
  }

  void write_list(const Options& options, const Node* from, Labels* labels, Place place_if_only) {
    for (std::size_t i = 0; i < options.size(); ++i) {
      if (i > 0) out_.put(",");
      if (options[i] == from) {
        out_.put(names_.word("pass"));
      } else {
        write(options[i], labels, options.size() == 1 ? place_if_only : Place::kAlone);
      }
    }
  }

  const LoopyGame& game_;
  Pool& pool_;
  Notation notation_;
  std::size_t max_bytes_;
  const Symbols& symbols_;
  Names names_;
  Simplifier simplifier_;
  PrintOrder order_;
  Memo<const Node*, Outline> outlines_;
  Charge charge_;
  TextBuffer out_;
  absl::flat_hash_map<const Node*, Vertex> vertices_;
  std::vector<std::size_t> cycle_sizes_;
  absl::flat_hash_map<const Node*, std::size_t> uses_;
  absl::flat_hash_map<const Node*, std::string> defined_;
  absl::flat_hash_map<std::pair<const Node*, Place>, TextBuffer::Span> written_;
  std::size_t next_label_ = 0;
  std::size_t labels_written_ = 0;
};

}  // namespace
}  // namespace sente::internal::loopy

namespace sente {

std::string to_string(const LoopyGame& game, Notation notation) {
  if (const std::optional<Game> plain = game.as_short()) return to_string(*plain, notation);
  const std::size_t most = notation == Notation::kShared ? SIZE_MAX : kMaxTextBytes;
  return internal::loopy::LoopyPrinter(game, notation, most).print().take_whole();
}

ShortText to_short_string(const LoopyGame& game, std::size_t max_bytes, Notation notation) {
  if (const std::optional<Game> plain = game.as_short())
    return to_short_string(*plain, max_bytes, notation);
  return internal::loopy::LoopyPrinter(game, notation, max_bytes).print().take();
}

internal::SideGraph internal::graph_of_side(const LoopyGame& game, Player favoured) {
  constexpr std::size_t kLongestName = 24;
  loopy::Pool& pool = *loopy::Access::pool(game);
  loopy::Options nodes{loopy::Access::side(game, favoured)};
  const loopy::Ranks ranks(pool, nodes, false);
  const loopy::Names names(pool, Notation::kStandard);
  absl::flat_hash_map<const loopy::Node*, std::size_t> indices{{nodes[0], 0}};
  SideGraph graph;
  for (std::size_t i = 0; i < nodes.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows.
    SideGraph::Vertex& vertex = graph.vertices.emplace_back();
    if (nodes[i]->is_short()) {
      const auto [text, shortened] = to_short_string(pool.game_of(nodes[i]), kLongestName);
      vertex.name = shortened ? text + "..." : text;
      continue;
    }
    if (const auto name = names.of(nodes[i])) vertex.name = name->text;
    for (const Player player : kPlayers) {
      for (const loopy::Node* option : ranks.sorted(nodes[i]->options[player])) {
        const auto [place, added] = indices.try_emplace(option, nodes.size());
        if (added) nodes.push_back(option);
        vertex.options[player].push_back(place->second);
      }
    }
  }
  return graph;
}

}  // namespace sente
