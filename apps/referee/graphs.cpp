// Games on a graph of at most 64 vertices. A position has a letter for each vertex: '.' if either
// player may take it, 'L' or 'R' if only one may, and '#' if it is gone.
#include <array>
#include <bit>
#include <numeric>

#include "rules.h"

namespace referee {
namespace {

using Set = std::uint64_t;

void for_each_vertex(Set set, auto visit) {
  for (; set != 0; set &= set - 1) visit(std::countr_zero(set));
}

class GraphGame : public Rules {
 public:
  // Edges as in 0-1,1-2,3,2:L, where the vertices are 0 to the highest; or a family, as in path:7.
  explicit GraphGame(std::string_view text) {
    const auto words = fields(text, ':');
    if (words.size() == 2 && text[0] >= 'a') {
      add_family(words[0], fields(words[1], 'x'));
      return;
    }
    for (const std::string_view item : fields(text, ',')) {
      const std::size_t mark = item.find_first_of("-:");
      const int v = add_vertex(natural(item.substr(0, mark), 63));
      if (mark == std::string_view::npos) continue;
      if (item[mark] == '-') {
        add_edge(v, natural(item.substr(mark + 1), 63));
      } else {
        require(mark + 2 == item.size() && start_[v] == '.', "a vertex has one letter at most");
        start_[v] = item.back();
      }
    }
  }

  std::string start() const override { return start_; }

  void validate(const std::string& position) const override {
    const char* letters = is_impartial() ? ".#" : ".LR#";
    require(position.size() == start_.size() && !position.empty() &&
                position.find_first_not_of(letters) == std::string::npos,
            "a position must have one known letter for each vertex");
  }

  void options(const std::string& position, Player player, const Emit& emit) const override {
    for (int v = 0; v < std::ssize(position); ++v) {
      if (position[v] == '.' || position[v] == "LR"[player]) moves(position, v, player, emit);
    }
  }

  void split(const std::string& position, const Emit& emit) const override {
    for (Set rest = vertices(position); rest != 0;) {
      std::string part(position.size(), '#');
      for (Set next = rest & -rest; next != 0; next &= rest) {
        const int v = std::countr_zero(next);
        part[v] = position[v];
        rest &= ~(Set{1} << v);
        next |= neighbours(position, v);
      }
      emit(part);
    }
  }

  Shape shape(const std::string& component) const override {
    const std::string same = renumbered(component, 'L');
    if (is_impartial()) return {same, 0};
    const std::string swapped = renumbered(component, 'R');
    return {std::min(same, swapped), same < swapped ? 1 : swapped < same ? -1 : 0};
  }

  // Each move takes a vertex, and opens none.
  std::optional<int> most_moves(const std::string& component, Player player) const override {
    return is_impartial() ? std::nullopt : std::optional(count_options(component, player));
  }

 protected:
  // Emits the player's moves that take the vertex.
  virtual void moves(const std::string& position, int v, Player player, const Emit& emit) const = 0;
  // If not, exchanging L and R must negate the game.
  virtual bool is_impartial() const { return true; }
  // Whether an edge between vertices with these letters can ever matter.
  virtual bool matters(char /*a*/, char /*b*/) const { return true; }

  Set neighbours(const std::string& position, int v) const {
    Set set = 0;
    for_each_vertex(edges_[v], [&](int u) {
      if (position[u] != '#' && matters(position[u], position[v])) set |= Set{1} << u;
    });
    return set;
  }

 private:
  static Set vertices(const std::string& position) {
    Set set = 0;
    for (std::size_t v = 0; v < position.size(); ++v) set |= Set{position[v] != '#'} << v;
    return set;
  }
  int add_vertex(std::size_t v) {
    require(v < 64, "a graph has more than 64 vertices");
    if (v >= start_.size()) start_.resize(v + 1, '.');
    return static_cast<int>(v);
  }
  void add_edge(std::size_t u, std::size_t v) {
    require(add_vertex(u) != add_vertex(v), "a vertex is joined to itself");
    edges_[u] |= Set{1} << v;
    edges_[v] |= Set{1} << u;
  }
  void add_family(std::string_view name, const std::vector<std::string_view>& sizes) {
    require(name == "grid" ? sizes.size() == 2
                           : sizes.size() == 1 && (name == "path" || name == "cycle" ||
                                                   name == "star" || name == "complete"),
            "the referee does not know this family of graphs");
    const std::size_t width = natural(sizes[0], 64);
    const std::size_t n = name == "grid" ? width * natural(sizes[1], 64) : width + (name == "star");
    add_vertex(n - 1);
    for (std::size_t v = 1; v < n; ++v) {
      for (std::size_t u = 0; u < v; ++u) {
        const bool in_grid = (v == u + 1 && v % width != 0) || v == u + width;
        const bool closes = name == "cycle" && v == u + n - 1;
        if (name == "star" ? u == 0 : name == "complete" || in_grid || closes) add_edge(u, v);
      }
    }
  }

  // The whole component, with its vertices in a new order, and `left` written as L. Any order is
  // sound. This one goes by a hash of each vertex's surroundings, so isomorphic graphs mostly
  // agree.
  std::string renumbered(const std::string& component, char left) const {
    const auto mixed = [](std::uint64_t x) { return (x ^ x >> 31) * 0x9e3779b97f4a7c15 + 1; };
    const auto letter = [&](int v) {
      return component[v] == '.' ? '.' : "RL"[component[v] == left];
    };
    Set rest = vertices(component);
    std::array<Set, 64> adjacent{};
    std::array<std::uint64_t, 64> hashes{};
    for_each_vertex(rest, [&](int v) { adjacent[v] = neighbours(component, v); });
    for (int round = 0; round < 4; ++round) {
      const auto before = hashes;
      for_each_vertex(rest, [&](int v) {
        for_each_vertex(adjacent[v], [&](int u) { hashes[v] += mixed(before[u]); });
        hashes[v] = mixed(mixed(hashes[v] + letter(v)));
      });
    }
    std::array<char, 64> numbers{};
    std::string key;
    for (char number = 0; rest != 0; ++number) {
      int next = std::countr_zero(rest);
      for_each_vertex(rest, [&](int v) { next = hashes[v] < hashes[next] ? v : next; });
      rest &= ~(Set{1} << next);
      numbers[next] = number;
      Set earlier = 0;
      for_each_vertex(adjacent[next] & ~rest, [&](int u) { earlier |= Set{1} << numbers[u]; });
      for_each_vertex(adjacent[next], [&](int u) { hashes[u] = mixed(hashes[u] + number) >> 8; });
      key += letter(next);
      for (int bit = 0; bit < number; bit += 8) key += static_cast<char>(earlier >> bit);
    }
    return key;
  }

  std::string start_;
  std::array<Set, 64> edges_{};
};

// A player removes a vertex and its neighbours.
struct NodeKayles : GraphGame {
  using GraphGame::GraphGame;

  void moves(const std::string& position, int v, Player, const Emit& emit) const override {
    std::string after = position;
    for_each_vertex(neighbours(position, v) | Set{1} << v, [&](int u) { after[u] = '#'; });
    emit(after);
  }
};

// A player removes the two ends of an edge.
struct ArcKayles : GraphGame {
  using GraphGame::GraphGame;

  void moves(const std::string& position, int v, Player, const Emit& emit) const override {
    for_each_vertex(neighbours(position, v), [&](int u) {
      std::string after = position;
      after[u] = after[v] = '#';
      if (v < u) emit(after);
    });
  }
};

// Colouring a vertex bars its neighbours: in Col to the same player, and in Snort to the other.
struct Colouring : GraphGame {
  Colouring(std::string_view text, bool col) : GraphGame(text), is_col(col) {}

  void moves(const std::string& position, int v, Player player, const Emit& emit) const override {
    const Player barred = is_col ? player : other(player);
    std::string after = position;
    after[v] = '#';
    for_each_vertex(neighbours(position, v),
                    [&](int u) { after[u] = after[u] == "LR"[barred] ? '#' : "RL"[barred]; });
    emit(after);
  }
  bool is_impartial() const override { return false; }
  bool matters(char a, char b) const override { return a == '.' || b == '.' || (a == b) == is_col; }

  bool is_col;
};

}  // namespace

std::unique_ptr<Rules> graph_rules(std::string_view ruleset, std::string_view position) {
  if (ruleset == "node-kayles") return std::make_unique<NodeKayles>(position);
  if (ruleset == "arc-kayles") return std::make_unique<ArcKayles>(position);
  if (ruleset != "col" && ruleset != "snort") return nullptr;
  return std::make_unique<Colouring>(position, ruleset == "col");
}

}  // namespace referee
