// Each cell holds its content as text too, so colour is never the only clue.
#include <algorithm>
#include <map>
#include <set>

#include "picture/figures.h"
#include "picture/scale.h"

namespace sente::app {
namespace {

struct OutcomeKey {
  char letter;
  Colour colour;
  const char* meaning;
};
constexpr std::array<OutcomeKey, 5> kOutcomes{{{'L', kBlue, "Left wins"},
                                               {'R', 0xe69f00, "Right wins"},
                                               {'N', 0xeeeeee, "the first player wins"},
                                               {'P', 0x333333, "the second player wins"},
                                               {'D', 0xcc79a7, "a start is drawn"}}};

// From pale yellow through orange to dark purple, so that it darkens steadily.
Colour heat_colour(double share) {
  return share < 0.5 ? blend(0xfffbd6, 0xf28e4b, 2 * share)
                     : blend(0xf28e4b, 0x4a1259, 2 * share - 1);
}

void add_cell(Picture& picture, Point centre, Point half, Colour colour, const Caption& caption) {
  const Colour brightness = 3 * (colour >> 16) + 6 * (colour >> 8 & 0xff) + (colour & 0xff);
  picture.rectangle({centre - half, centre + half}, Pen{kPaper, 1.5}, colour);
  picture.add(Text{centre, caption, Anchor::kMiddle, 13, brightness < 1300 ? kPaper : kInk});
}

}  // namespace

Picture draw_heat_map(const std::string& name, std::span<const HeatCell> cells) {
  std::set<std::uint64_t> rows;
  std::set<std::uint64_t> columns;
  std::set<Dyadic> temperatures;
  std::set<char> outcomes;
  Point half{17, 15};
  for (const auto& [row, column, content] : cells) {
    rows.insert(row);
    columns.insert(column);
    half.x = std::max(half.x, Text{{}, words(std::to_string(column)), {}, 12}.width() / 2 + 2);
    if (const Game* number = std::get_if<Game>(&content)) {
      temperatures.insert(number->as_number().value());
      half.x = std::max(half.x, Text{{}, formula(*number), {}, 13}.width() / 2 + 6);
    } else {
      outcomes.insert(std::get<char>(content));
    }
  }
  const auto place = [](const std::set<std::uint64_t>& all, std::uint64_t one, double size) {
    return 2 * size * static_cast<double>(std::distance(all.begin(), all.find(one)));
  };
  const std::string title = name + (temperatures.empty() ? ": outcomes" : ": temperatures");
  Picture picture(title);
  picture.add(Text{{-half.x, -56}, words(title), Anchor::kStart});
  for (const std::uint64_t column : columns) {
    picture.add(Text{{place(columns, column, half.x), -27},
                     words(std::to_string(column)),
                     Anchor::kMiddle,
                     12,
                     kGrey});
  }
  for (const std::uint64_t row : rows) {
    if (rows.size() == 1 && row == 0) break;  // The positions have one number each.
    picture.add(Text{{-half.x - 7, place(rows, row, half.y)},
                     words(std::to_string(row)),
                     Anchor::kEnd,
                     12,
                     kGrey});
  }
  for (const auto& [row, column, content] : cells) {
    const Point centre{place(columns, column, half.x), place(rows, row, half.y)};
    if (const Game* number = std::get_if<Game>(&content)) {
      const Dyadic& least = *temperatures.begin();
      const double share = share_of(*number->as_number() - least, *temperatures.rbegin() - least);
      add_cell(picture, centre, half, heat_colour(share), formula(*number));
    } else {
      const auto* key = std::ranges::find(kOutcomes, std::get<char>(content), &OutcomeKey::letter);
      add_cell(picture, centre, half, key->colour, words({key->letter}));
    }
  }
  Point at{10 - half.x, picture.box().high.y};
  for (const auto& [letter, colour, meaning] : kOutcomes) {
    if (!outcomes.contains(letter)) continue;
    at.y += 24;
    add_cell(picture, at, {10, 10}, colour, words({letter}));
    picture.add(Text{at + Point{18, 0}, words(meaning), Anchor::kStart, 13});
  }
  return picture;
}

}  // namespace sente::app
