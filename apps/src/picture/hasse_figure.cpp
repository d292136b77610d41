// Values stand in rows, the greater higher up. The order within the rows is annealed, to make edges
// short, each value stand over its negative, and the picture its own mirror image as far as can be.
#include <algorithm>
#include <cmath>
#include <map>

#include "picture/figures.h"
#include "sente/error.h"
#include "sente/order.h"
#include "sente/random.h"

namespace sente::app {
namespace {

constexpr std::size_t kMostValues = 2000;

using Edge = std::pair<std::size_t, std::size_t>;

// Halfway between how far each is from the bottom and from the top, so that negation turns the
// picture upside down.
std::vector<int> heights_of(std::size_t count, const std::vector<Edge>& edges) {
  std::vector<int> below(count);
  std::vector<int> above(count);
  for (bool changed = true; changed;) {
    changed = false;
    for (const auto& [low, high] : edges) {
      changed = changed || below[high] <= below[low] || above[low] <= above[high];
      below[high] = std::max(below[high], below[low] + 1);
      above[low] = std::max(above[low], above[high] + 1);
    }
  }
  std::ranges::transform(below, above, below.begin(), std::minus());
  return below;
}

class Arrangement {
 public:
  Arrangement(const std::vector<Game>& games, const std::vector<Edge>& covers)
      : edges_(covers), heights_(heights_of(games.size(), covers)), slots_(games.size()) {
    for (std::size_t i = 0; i < games.size(); ++i) {
      slots_[i] = rows_[heights_[i]].size();
      rows_[heights_[i]].push_back(i);
      negatives_.push_back(std::ranges::find(games, -games[i]) - games.begin());
    }
  }

  void arrange(const Budget& budget) {
    for (int pass = 0; pass < 8; ++pass) sort_by_neighbours();
    constexpr std::size_t kRuns = 12;
    const std::size_t steps =
        std::min<std::size_t>(6000, 400'000 / (edges_.size() + slots_.size()));
    Random random(1);
    const Arrangement start = *this;
    for (std::size_t run = 0; run < kRuns; ++run) {
      budget.check();
      Arrangement tried = start;
      tried.anneal(random, steps);
      if (tried.cost() < cost()) *this = std::move(tried);
    }
  }

  // In slots from the middle, and in rows from the top.
  Point place(std::size_t i) const {
    return {static_cast<double>(slots_[i]) - static_cast<double>(row_of(i).size() - 1) / 2,
            -heights_[i] / 2.0};
  }

 private:
  const std::vector<std::size_t>& row_of(std::size_t i) const { return rows_.at(heights_[i]); }

  std::size_t mirror(std::size_t i) const { return row_of(i)[row_of(i).size() - 1 - slots_[i]]; }

  double cost() const {
    double total = 0;
    for (const auto& [low, high] : edges_) {
      total += std::pow(place(low).x - place(high).x, 2);
      total += std::ranges::binary_search(edges_, Edge(mirror(low), mirror(high))) ? 0 : 10;
    }
    for (std::size_t i = 0; i < slots_.size(); ++i) {
      if (negatives_[i] < slots_.size()) total += 2 * std::abs(place(i).x - place(negatives_[i]).x);
    }
    return total;
  }

  void sort_by_neighbours() {
    std::vector<double> sums(slots_.size());
    std::vector<double> counts(slots_.size(), 1e-9);
    for (const auto& [low, high] : edges_) {
      sums[low] += place(high).x;
      sums[high] += place(low).x;
      ++counts[low];
      ++counts[high];
    }
    for (auto& [height, row] : rows_) {
      std::ranges::stable_sort(row, {}, [&](std::size_t i) { return sums[i] / counts[i]; });
      for (std::size_t slot = 0; slot < row.size(); ++slot) slots_[row[slot]] = slot;
    }
  }

  void exchange(std::size_t a, std::size_t b) {
    if (std::max(a, b) >= slots_.size() || heights_[a] != heights_[b]) return;
    std::swap(rows_[heights_[a]][slots_[a]], rows_[heights_[a]][slots_[b]]);
    std::swap(slots_[a], slots_[b]);
  }

  void anneal(Random& random, std::size_t steps) {
    double now = cost();
    for (std::size_t step = steps; step > 0; --step) {
      const std::size_t a = random.next() % slots_.size();
      const std::size_t b = row_of(a)[random.next() % row_of(a).size()];
      const bool with_negatives = heights_[a] != 0 && !random.one_in(4);
      const auto change = [&] {
        exchange(a, b);
        if (with_negatives) exchange(negatives_[a], negatives_[b]);
      };
      change();
      const double heat = 30.0 * static_cast<double>(step) / static_cast<double>(steps);
      const double next = cost();
      if (next - now <= -heat * std::log(random.between(1, 1000) / 1000.0)) {
        now = next;
      } else {
        change();
      }
    }
  }

  std::vector<Edge> edges_;
  std::vector<int> heights_;
  std::vector<std::size_t> slots_;
  std::vector<std::size_t> negatives_;  // Past the end if it is not among them.
  std::map<int, std::vector<std::size_t>> rows_;
};

// An edge that passed behind a label would seem to end there, so it bows as little as clears them.
std::vector<Point> route(Point low, Point high, const std::vector<Text>& labels) {
  constexpr double kHalfHeight = 12;
  const Point from = low - Point{0, kHalfHeight};
  const Point to = high + Point{0, kHalfHeight};
  const auto at = [&](double t, double bow) {
    return from + (to - from) * t + Point{4 * t * (1 - t) * bow, 0};
  };
  std::vector<Box> between;
  for (const Text& label : labels) {
    if (label.at.y >= low.y || label.at.y <= high.y) continue;
    const Point half{label.width() / 2 + 3, 9};
    between.push_back({label.at - half, label.at + half});
  }
  const auto is_clear = [&](double bow) {
    return std::ranges::none_of(between, [&](const Box& box) {
      const auto x_at = [&](double y) {
        return at(std::clamp((y - from.y) / (to.y - from.y), 0.0, 1.0), bow).x;
      };
      const auto [least, most] = std::minmax({x_at(box.low.y), x_at(box.high.y)});
      return least < box.high.x && most > box.low.x;
    });
  };
  if (is_clear(0)) return {from, to};
  const double outwards = from.x + to.x < 0 ? -1 : 1;
  for (int size = 8; size <= 96; size += 8) {
    for (const double bow : {outwards * size, -outwards * size}) {
      if (!is_clear(bow)) continue;
      constexpr int kSteps = 16;
      std::vector<Point> points;
      for (int step = 0; step <= kSteps; ++step) points.push_back(at(1.0 * step / kSteps, bow));
      return points;
    }
  }
  return {from, to};
}

}  // namespace

Picture draw_hasse(const std::vector<Game>& given) {
  const std::vector<Game> games = distinct(given);
  if (games.empty()) throw InputError("there is no game to draw");
  if (games.size() > kMostValues) {
    throw LimitError(LimitError::Kind::kSize,
                     "a Hasse diagram shows at most " + std::to_string(kMostValues) + " values");
  }
  const std::vector<Edge> edges = covers(games);
  Arrangement arrangement(games, edges);
  arrangement.arrange(games[0].store().budget());

  std::vector<Text> labels;
  double slot = 64;
  for (const Game game : games) {
    labels.push_back({{}, formula(game)});
    slot = std::max(slot, labels.back().width() + 22);
  }
  for (std::size_t i = 0; i < games.size(); ++i) {
    labels[i].at = {arrangement.place(i).x * slot, arrangement.place(i).y * 68};
  }
  Picture picture("A Hasse diagram: each value is joined to those just below it");
  for (const auto& [low, high] : edges) {
    games[0].store().budget().check();
    picture.add(Path{route(labels[low].at, labels[high].at, labels), Pen{kGrey, 1.1}});
  }
  for (const Text& label : labels) {
    const Point half{label.width() / 2, 9};
    picture.rectangle({label.at - half, label.at + half}, std::nullopt, kPaper);
    picture.add(label);
  }
  return picture;
}

}  // namespace sente::app
