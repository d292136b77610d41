#include "proof/bridge.h"

#include "proof/plain_rules.h"
#include "sente/error.h"
#include "sente/internal/domineering_cutter.h"

namespace sente::app {

using internal::Bytes;
using internal::Option;
using internal::RulesetAccess;

namespace {

Option bytes_of(std::span<const Position> positions) {
  Option sum;
  for (const Position& position : positions) sum.push_back(RulesetAccess::bytes(position));
  return sum;
}

std::vector<std::string> all_options(const referee::Rules& rules) {
  std::vector<std::string> all{rules.start()};
  for (const referee::Player player : {referee::kLeft, referee::kRight}) {
    rules.options(rules.start(), player, [&](const std::string& after) { all.push_back(after); });
  }
  return all;
}

}  // namespace

Bridge::Bridge(std::span<const Position> positions, bool trusts_hooks)
    : ruleset_(positions[0].ruleset()), rules_(RulesetAccess::rules(ruleset_)) {
  std::string name = PlainRules::encoded(ruleset_.name());
  std::string position = PlainRules::text_of(ruleset_, bytes_of(positions));
  if (is_known_heap_game(ruleset_)) {
    kind_ = Kind::kHeaps;
  } else if (referee::graph_rules(name, "0")) {
    kind_ = Kind::kGraph;
    position = take_graph(positions[0]);
  } else if (referee::board_rules(name, ".")) {
    kind_ = Kind::kBoard;
    if (name == "domineering" || name == "cram") kit_ = BoardKit::kGrid;
    if (name == "toads-and-frogs") kit_ = BoardKit::kStrip;
  }
  if (is_known()) {
    referee_ = referee::known_rules(name, position);
  } else {
    referee_ = std::make_unique<PlainRules>(ruleset_, position, trusts_hooks);
    if (trusts_hooks) name += PlainRules::kWithHooks;
  }
  heading_ = name + " " + position;
  if (kind_ == Kind::kBoard &&
      board_bytes(kit_, referee_->start()) != rules_.read(position).at(0)) {
    throw Error("the referee knows another game by the name " + name);
  }
}

bool Bridge::is_known_heap_game(const Ruleset& ruleset) {
  return referee::heap_rules(ruleset.name(), "0") != nullptr;
}

// The graph's own text if the referee reads that as the same graph, and otherwise its edges.
std::string Bridge::take_graph(const Position& position) {
  const Diagram diagram = position.diagram().value();
  const bool is_numbered = std::ranges::all_of(diagram.sites, [](const Diagram::Site& site) {
    return site.name.size() <= 3 &&
           site.name.find_first_not_of("0123456789") == std::string::npos &&
           std::stoi(site.name) < 256 && std::to_string(std::stoi(site.name)) == site.name;
  });
  std::string letters = "#";
  for (const Diagram::Site& site : diagram.sites) {
    const std::size_t vertex = is_numbered ? std::stoul(site.name) : vertex_named_.size();
    vertex_named_[site.name] = vertex;
    letters.resize(std::max(letters.size(), vertex + 1), '#');
    letters[vertex] = site.mark;
  }
  for (const Diagram::Edge& edge : diagram.edges) {
    edges_.emplace_back(vertex_named_[diagram.sites[edge.from].name],
                        vertex_named_[diagram.sites[edge.to].name]);
  }
  const std::string edges = graph_text(letters);
  const std::string own = position.to_string();
  try {
    // In Node Kayles each option shows the neighbours of one vertex.
    const auto moves_in = [](const std::string& text) {
      return all_options(*referee::graph_rules("node-kayles", text));
    };
    const bool is_bare = letters.find_first_not_of('.') == std::string::npos;
    return is_bare && moves_in(own) == moves_in(edges) ? own : edges;
  } catch (const referee::Refusal&) {
    return edges;
  }
}

std::string Bridge::graph_text(const std::string& letters) const {
  std::string text;
  std::vector<bool> is_linked(letters.size());
  for (const auto& [from, to] : edges_) {
    if (letters[from] == '#' || letters[to] == '#') continue;
    text.append(std::to_string(from)).append("-").append(std::to_string(to)).append(",");
    is_linked[from] = is_linked[to] = true;
  }
  for (std::size_t v = 0; v < letters.size(); ++v) {
    if (letters[v] == '.' && is_linked[v]) continue;
    text += std::to_string(v) + (letters[v] == '.' ? "," : std::string{':', letters[v], ','});
  }
  text.pop_back();
  return text;
}

Bridge::Evaluation Bridge::evaluation() const {
  if (kind_ != Kind::kHeaps) return is_known() ? Evaluation::kIfSmall : Evaluation::kNever;
  return ruleset_.name() == "nim" ? Evaluation::kByFormula : Evaluation::kByNimbers;
}

void Bridge::options(const std::string& position, Player player,
                     const std::function<void(const std::string&)>& emit) const {
  referee_->options(position, to_referee(player), emit);
}

std::vector<Bridge::Part> Bridge::parts(const std::string& position) const {
  std::vector<Part> found;
  referee_->split(position, [&](const std::string& component) {
    auto [key, sign] = referee_->shape(component);
    found.push_back({component, std::move(key), sign});
  });
  return found;
}

std::string Bridge::cropped(const std::string& position) const {
  return referee_->cropped(position);
}

bool Bridge::is_zero(const std::string& component) const {
  return referee_->known_nimber(component) == 0;
}

std::optional<int> Bridge::most_moves(const std::string& component, Player player) const {
  return referee_->most_moves(component, to_referee(player));
}

std::string Bridge::joined(const std::string& a, const std::string& b) const {
  if (!has_cells()) return a + "+" + b;
  std::string both = a;
  for (std::size_t i = 0; i < b.size(); ++i) both[i] = b[i] == '#' ? a[i] : b[i];
  return both;
}

Option Bridge::to_solver(const std::string& position) const {
  if (!has_cells()) return PlainRules::sum_of(ruleset_, position);
  if (kind_ == Kind::kGraph) return rules_.read(graph_text(position));
  return {board_bytes(kit_, position)};
}

std::string Bridge::from_solver(const Option& option, const std::string& from) const {
  if (!has_cells()) return PlainRules::text_of(ruleset_, option);
  if (kind_ == Kind::kGraph) {
    std::string letters(from.size(), '#');
    const Diagram diagram = rules_.diagram(option.at(0)).value();
    for (const Diagram::Site& site : diagram.sites) letters.at(std::stoul(site.name)) = site.mark;
    return letters;
  }
  return board_rows(kit_, option.at(0), from);
}

std::string Bridge::from_play(std::span<const Position> positions) const {
  if (kind_ != Kind::kGraph) return from_solver(bytes_of(positions), start());
  std::string letters(start().size(), '#');
  const Diagram diagram = positions[0].diagram().value();
  for (const Diagram::Site& site : diagram.sites) letters[vertex_named_.at(site.name)] = site.mark;
  return letters;
}

std::unique_ptr<internal::Cutter> Bridge::make_cutter(internal::Arithmetic& arithmetic,
                                                      internal::Cutter::Evaluate evaluate) const {
  if (ruleset_.name() != "domineering") return nullptr;
  return internal::make_domineering_cutter(arithmetic, std::move(evaluate));
}

std::optional<std::string> Bridge::cut_labels(const std::string& position,
                                              const std::string& region, const Option& shapes,
                                              Player hero) {
  constexpr std::size_t kMostKept = 1 << 14;
  if (tiles_.size() > kMostKept) tiles_.clear();
  std::vector<const Tile*> tiles;
  for (const Bytes& shape : shapes) {
    const auto [place, is_new] = tiles_.try_emplace(shape);
    if (is_new) place->second = tiles_of(from_solver({shape}, region));
    for (const Tile& tile : place->second) tiles.push_back(&tile);
  }
  return labels_of_tiling(position, region, std::move(tiles), hero);
}

}  // namespace sente::app
