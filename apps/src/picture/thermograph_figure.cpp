// As in the books, values grow to the left, so that Left's wall is on the left.
#include <algorithm>
#include <set>

#include "picture/figures.h"
#include "picture/scale.h"
#include "sente/error.h"
#include "sente/thermograph.h"

namespace sente::app {
namespace {

constexpr double kSide = 380;
constexpr double kMast = 46;
constexpr std::size_t kMostGames = 12;

Pen nth_pen(std::size_t index) {
  return {nth_colour(index), 2.2, static_cast<Pen::Dash>(index % 3)};
}

// Puts each label in the first lane where it clears the one before.
class Lanes {
 public:
  std::size_t claim(double from, double to) {
    const auto lane = std::ranges::find_if(ends_, [&](double end) { return end + 3 < from; });
    const std::size_t index = lane - ends_.begin();
    if (lane == ends_.end()) ends_.emplace_back();
    ends_[index] = to;
    return index;
  }

 private:
  std::vector<double> ends_;
};

}  // namespace

Picture draw_thermographs(std::span<const Game> games) {
  if (games.empty()) throw InputError("there is no game to draw");
  if (games.size() > kMostGames) {
    throw LimitError(LimitError::Kind::kSize,
                     "a picture shows at most " + std::to_string(kMostGames) + " thermographs");
  }
  std::vector<Thermograph> graphs;
  std::set<Dyadic, std::greater<>> values;
  std::set<Dyadic> temperatures{0};
  for (const Game game : games) {
    graphs.emplace_back(game);
    for (const Player player : kPlayers) {
      for (const auto& [value, temperature] : graphs.back().wall(player)) {
        values.insert(value);
        temperatures.insert(temperature);
      }
    }
  }
  const Dyadic span = std::max(*values.begin() - *values.rbegin(), *temperatures.rbegin());
  const auto x_of = [&](const Dyadic& x) { return kSide * share_of(*values.begin() - x, span); };
  const auto y_of = [&](const Dyadic& t) { return -kSide * share_of(t, span); };
  const double left = -40;
  const double right = x_of(*values.rbegin()) + 40;
  const double top = y_of(*temperatures.rbegin()) - kMast;
  const auto number = [&](const Dyadic& x) { return formula(games[0].store().number(x)); };

  Picture picture("Thermographs: the stops of each game as it is cooled");
  Lanes beside;
  double widest = 0;
  for (const Dyadic& t : temperatures)
    widest = std::max(widest, Text{{}, number(t), {}, 12}.width());
  for (const Dyadic& t : temperatures) {
    const auto lane = static_cast<double>(beside.claim(-y_of(t) - 5, -y_of(t) + 5));
    if (t != 0) picture.line({left - 4, y_of(t)}, {right, y_of(t)}, {kFaint, 0.8});
    picture.add(Text{{left - 8 - lane * (widest + 6), y_of(t)}, number(t), Anchor::kEnd, 12});
  }
  Lanes below;
  for (const Dyadic& value : values) {
    Text label{{x_of(value), 16}, number(value), Anchor::kMiddle, 12};
    const double half = label.width() / 2;
    label.at.y += 18 * static_cast<double>(below.claim(label.at.x - half, label.at.x + half));
    picture.line({label.at.x, 0}, {label.at.x, label.at.y - 11}, {kGrey, 1});
    picture.add(label);
  }
  picture.arrow({{right, 0}, {left, 0}, {left, top - 6}}, {kInk, 1});
  picture.add(Text{{left, top - 18}, words("temperature"), Anchor::kMiddle, 12, kGrey});
  picture.add(Text{{right + 6, 0}, words("value"), Anchor::kStart, 12, kGrey});

  double legend = picture.box().high.y + 2;
  for (std::size_t i = 0; i < graphs.size(); ++i) {
    for (const Player player : kPlayers) {
      Path walls{{}, nth_pen(i)};
      for (const auto& [value, t] : graphs[i].wall(player))
        walls.points.push_back({x_of(value), y_of(t)});
      picture.add(walls);
    }
    const Point foot{x_of(graphs[i].mean()), y_of(std::max<Dyadic>(graphs[i].temperature(), 0))};
    picture.arrow({foot, {foot.x, top}}, nth_pen(i));
    picture.add(Disc{foot, 3.2, std::nullopt, nth_colour(i)});
    legend += 24;
    picture.line({left, legend}, {left + 26, legend}, nth_pen(i));
    picture.add(Text{{left + 36, legend},
                     formula(games[i]) + words(": mean ") + number(graphs[i].mean()) +
                         words(", temperature ") + number(graphs[i].temperature()),
                     Anchor::kStart,
                     13});
  }
  return picture;
}

}  // namespace sente::app
