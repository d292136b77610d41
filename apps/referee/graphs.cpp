// Games on a graph of at most 256 vertices. A position has a letter for each vertex: '.' if either
// player may take it, 'L' or 'R' if only one may, and '#' if it is gone.
#include <algorithm>
#include <array>
#include <vector>

#include "rules.h"

namespace referee {
namespace {

constexpr std::size_t kMostVertices = 256;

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
      const int v = add_vertex(natural(item.substr(0, mark), kMostVertices - 1));
      if (mark == std::string_view::npos) continue;
      if (item[mark] == '-') {
        add_edge(v, natural(item.substr(mark + 1), kMostVertices - 1));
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
    std::string rest = position;
    std::array<int, kMostVertices> found;
    for (int first = 0; first < std::ssize(position); ++first) {
      if (rest[first] == '#') continue;
      std::string part(position.size(), '#');
      std::size_t count = 0;
      const auto reach = [&](int v) {
        if (rest[v] == '#') return;
        std::swap(part[v], rest[v]);
        found[count++] = v;
      };
      reach(first);
      for (std::size_t i = 0; i < count; ++i) for_each_neighbour(position, found[i], reach);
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

  void for_each_neighbour(const std::string& position, int v, auto visit) const {
    for (const int u : edges_[v]) {
      if (position[u] != '#' && matters(position[u], position[v])) visit(u);
    }
  }

 private:
  int add_vertex(std::size_t v) {
    require(v < kMostVertices, "a graph has more than 256 vertices");
    if (v >= start_.size()) start_.resize(v + 1, '.');
    return static_cast<int>(v);
  }
  void add_edge(std::size_t u, std::size_t v) {
    require(add_vertex(u) != add_vertex(v), "a vertex is joined to itself");
    for (const auto& [from, to] : {std::pair(u, static_cast<int>(v)), {v, static_cast<int>(u)}}) {
      const auto place = std::ranges::lower_bound(edges_[from], to);
      if (place == edges_[from].end() || *place != to) edges_[from].insert(place, to);
    }
  }
  void add_family(std::string_view name, const std::vector<std::string_view>& sizes) {
    require(name == "grid" ? sizes.size() == 2
                           : sizes.size() == 1 && (name == "path" || name == "cycle" ||
                                                   name == "star" || name == "complete"),
            "the referee does not know this family of graphs");
    const std::size_t width = natural(sizes[0], kMostVertices);
    const std::size_t n =
        name == "grid" ? width * natural(sizes[1], kMostVertices) : width + (name == "star");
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
    std::vector<int> rest;
    std::vector<std::pair<int, int>> arcs;
    for (int v = 0; v < std::ssize(component); ++v) {
      if (component[v] == '#') continue;
      rest.push_back(v);
      for_each_neighbour(component, v, [&](int u) { arcs.emplace_back(v, u); });
    }
    std::vector<std::uint64_t> hashes(component.size());
    std::vector<std::uint64_t> before;
    for (int round = 0; round < 4; ++round) {
      before = hashes;
      for (const auto& [v, u] : arcs) hashes[v] += mixed(before[u]);
      for (const int v : rest) hashes[v] = mixed(mixed(hashes[v] + letter(v)));
    }
    std::vector<int> numbers(component.size(), -1);
    std::string key;
    for (int number = 0; !rest.empty(); ++number) {
      const auto least = std::ranges::min_element(rest, {}, [&](int v) { return hashes[v]; });
      const int next = *least;
      rest.erase(least);
      key += letter(next);
      // A bit for each earlier vertex, which is set if it is a neighbour.
      const std::size_t earlier = key.size();
      key.append((number + 7) / 8, '\0');
      for_each_neighbour(component, next, [&](int u) {
        hashes[u] = mixed(hashes[u] + number) >> 8;
        if (numbers[u] < 0) return;
        char& byte = key[earlier + numbers[u] / 8];
        byte = static_cast<char>(byte | 1 << numbers[u] % 8);
      });
      numbers[next] = number;
    }
    return key;
  }

  std::string start_;
  std::array<std::vector<int>, kMostVertices> edges_;  // Each vertex's neighbours, in order.
};

// A player removes a vertex and its neighbours.
struct NodeKayles : GraphGame {
  using GraphGame::GraphGame;

  void moves(const std::string& position, int v, Player, const Emit& emit) const override {
    std::string after = position;
    after[v] = '#';
    for_each_neighbour(position, v, [&](int u) { after[u] = '#'; });
    emit(after);
  }
};

// A player removes the two ends of an edge.
struct ArcKayles : GraphGame {
  using GraphGame::GraphGame;

  void moves(const std::string& position, int v, Player, const Emit& emit) const override {
    for_each_neighbour(position, v, [&](int u) {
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
    for_each_neighbour(position, v,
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
