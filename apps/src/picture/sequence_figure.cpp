#include <algorithm>
#include <cmath>

#include "picture/figures.h"
#include "sente/error.h"
#include "sente/internal/recursion.h"

namespace sente::app {
namespace {

constexpr Point kPlot{680, 240};
constexpr std::uint64_t kMostHeaps = 100'000'000;
// Past this many heaps, dots merge into specks on a grid, so that the file stays small.
constexpr std::uint64_t kMostDots = 1500;
constexpr double kSpeck = 2;

// 1, 2 or 5 times a power of ten, which parts the range into at most eight.
std::uint64_t tick_step(std::uint64_t most) {
  for (std::uint64_t power = 1;; power *= 10) {
    for (const std::uint64_t step : {power, 2 * power, 5 * power}) {
      if (most <= 8 * step) return step;
    }
  }
}

void add_specks(Picture& picture, const std::vector<std::vector<bool>>& columns) {
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const std::vector<bool>& filled = columns[column];
    const double x = kSpeck * static_cast<double>(column);
    for (auto from = filled.begin();
         (from = std::find(from, filled.end(), true)) != filled.end();) {
      const auto to = std::find(from, filled.end(), false);
      const auto y = [&](auto row) {
        return 1 - kSpeck * static_cast<double>(row - filled.begin());
      };
      picture.rectangle({{x - 1, y(to)}, {x + 1, y(from)}}, std::nullopt, kBlue);
      from = to;
    }
  }
}

}  // namespace

Picture draw_sequence(const std::string& name, const Sequence& sequence, std::uint64_t last,
                      const Budget& budget) {
  if (last > kMostHeaps) {
    throw LimitError(LimitError::Kind::kSize,
                     "a picture shows at most " + std::to_string(kMostHeaps) + " heaps");
  }
  const std::uint64_t largest = std::max(sequence.max_nimber(last), 1U);
  const auto x_of = [&](std::uint64_t heap) {
    return kPlot.x * static_cast<double>(std::min(heap, last)) /
           std::max(static_cast<double>(last), 1.0);
  };
  const auto y_of = [&](std::uint64_t nimber) {
    return -kPlot.y * static_cast<double>(nimber) / static_cast<double>(largest);
  };
  const Box frame{{-10, -kPlot.y - 10}, {kPlot.x + 10, 10}};
  Picture picture("The nimbers of " + name);

  const std::optional<Period> period = sequence.period();
  std::string verdict = "no period is proved by these heaps";
  if (period) {
    verdict = "period " + std::to_string(period->length) + " from heap " +
              std::to_string(period->preperiod);
    const double from = x_of(period->preperiod);
    const double to = x_of(period->preperiod + period->length);
    picture.rectangle({{from, frame.low.y}, {to, frame.high.y}}, std::nullopt,
                      blend(kPaper, 0xe69f00, 0.25));
    for (std::uint64_t heap = period->preperiod; heap <= last; heap += period->length) {
      picture.line({x_of(heap), frame.low.y}, {x_of(heap), frame.high.y},
                   {kRed, 1, Pen::Dash::kDashed});
      if (to - from < 12) break;
    }
  }
  picture.add(
      Text{{frame.low.x, frame.low.y - 36}, words(name + ": ") + words(verdict), Anchor::kStart});

  picture.add(Path{{frame.low, {frame.low.x, frame.high.y}, frame.high}, Pen{}});
  for (std::uint64_t heap = 0; heap <= last; heap += tick_step(last)) {
    picture.line({x_of(heap), 10}, {x_of(heap), 14}, {});
    picture.add(Text{{x_of(heap), 25}, words(std::to_string(heap)), Anchor::kMiddle, 12});
  }
  for (std::uint64_t nimber = 0; nimber <= largest; nimber += tick_step(largest)) {
    picture.line({-14, y_of(nimber)}, {-10, y_of(nimber)}, {});
    picture.add(Text{{-18, y_of(nimber)}, words(std::to_string(nimber)), Anchor::kEnd, 12});
  }
  picture.add(Text{{kPlot.x / 2, 44}, words("heap"), Anchor::kMiddle, 12, kGrey});
  picture.add(Text{{-10, frame.low.y - 10}, words("nimber"), Anchor::kMiddle, 12, kGrey});

  const auto cell = [](double at) { return static_cast<std::size_t>(std::lround(at / kSpeck)); };
  std::vector columns(cell(kPlot.x) + 1, std::vector<bool>(cell(kPlot.y) + 1));
  for (std::uint64_t heap = 0; heap <= last; ++heap) {
    internal::poll(budget);
    const Point at{x_of(heap), y_of(sequence.nimber(heap))};
    if (last > kMostDots) {
      columns[cell(at.x)][cell(-at.y)] = true;
    } else {
      picture.add(Disc{at, last <= 250 ? 2.3 : 1.3, std::nullopt, kBlue});
    }
  }
  add_specks(picture, columns);
  return picture;
}

}  // namespace sente::app
