// Beyer and Hedetniemi's successor rule gives each rooted tree once, as the depths of its vertices
// in preorder, with greater subtrees first. A tree has one centroid, or two that are neighbours, so
// keeping the trees that are rooted at a centroid, and one of the two, gives each free tree once.
#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "census/enumerations.h"
#include "sente/internal/recursion.h"

namespace sente::internal {
namespace {

class FreeTrees {
 public:
  explicit FreeTrees(int vertices) : depths_(vertices) {
    std::iota(depths_.begin(), depths_.end(), 0);
  }

  std::optional<Family::Member> operator()(const Budget& budget) {
    while (std::exchange(is_fresh_, false) || advance()) {
      poll(budget);
      if (is_rooted_at_centroid()) return Family::Member{edges()};
    }
    return std::nullopt;
  }

 private:
  int parent_of(int vertex) const {
    int parent = vertex - 1;
    while (depths_[parent] >= depths_[vertex]) --parent;
    return parent;
  }

  // False after the star, which is the last.
  bool advance() {
    const int size = static_cast<int>(depths_.size());
    int deep = size - 1;
    while (deep > 0 && depths_[deep] == 1) --deep;
    if (deep == 0) return false;
    const int period = deep - parent_of(deep);
    for (int v = deep; v < size; ++v) depths_[v] = depths_[v - period];
    return true;
  }

  bool is_rooted_at_centroid() const {
    for (auto branch = depths_.begin() + 1; branch != depths_.end();) {
      const auto end = std::find(branch + 1, depths_.end(), 1);
      if (2 * (end - branch) > std::ssize(depths_)) return false;
      if (2 * (end - branch) == std::ssize(depths_)) {
        // The branch's top is the other centroid. The root stays in the greater half.
        std::vector<int> half(branch, end);
        for (int& depth : half) --depth;
        std::vector<int> rest(depths_.begin(), branch);
        rest.insert(rest.end(), end, depths_.end());
        return half <= rest;
      }
      branch = end;
    }
    return true;
  }

  std::string edges() const {
    std::string text = "0";
    for (int v = 1; v < std::ssize(depths_); ++v) {
      if (parent_of(v) != v - 1) text += "," + std::to_string(parent_of(v));
      text += "-" + std::to_string(v);
    }
    return text;
  }

  std::vector<int> depths_;
  bool is_fresh_ = true;
};

}  // namespace

Enumeration enumerate_trees(int vertices) { return FreeTrees(vertices); }

}  // namespace sente::internal
