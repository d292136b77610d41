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

constexpr Colour kNoNumber = 0xdddddd;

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

using HeatContent = decltype(HeatCell::content);

// Nothing unless it is a finite number.
std::optional<Surreal> level_of(const HeatContent& content) {
  if (const auto* fraction = std::get_if<Surreal>(&content)) {
    return fraction->is_rational() ? std::optional(*fraction) : std::nullopt;
  }
  const Game* game = std::get_if<Game>(&content);
  const std::optional<Dyadic> number = game != nullptr ? game->as_number() : std::nullopt;
  return number ? std::optional(Surreal(*number)) : std::nullopt;
}

Caption caption_of(const HeatContent& content) {
  if (const char* letter = std::get_if<char>(&content)) return words({*letter});
  if (const Game* game = std::get_if<Game>(&content)) return formula(*game);
  const auto* fraction = std::get_if<Surreal>(&content);
  return words(fraction != nullptr ? to_string(*fraction) : std::get<std::string>(content));
}

}  // namespace

Picture draw_heat_map(const std::string& name, std::span<const HeatCell> cells,
                      const std::string& quantity) {
  std::set<std::uint64_t> rows;
  std::set<std::uint64_t> columns;
  std::set<Surreal> levels;
  std::set<char> outcomes;
  Point half{17, 15};
  for (const auto& [row, column, content] : cells) {
    rows.insert(row);
    columns.insert(column);
    half.x = std::max(half.x, Text{{}, words(std::to_string(column)), {}, 12}.width() / 2 + 2);
    half.x = std::max(half.x, Text{{}, caption_of(content), {}, 13}.width() / 2 + 6);
    if (const auto level = level_of(content)) levels.insert(*level);
    if (const char* letter = std::get_if<char>(&content)) outcomes.insert(*letter);
  }
  const auto place = [](const std::set<std::uint64_t>& all, std::uint64_t one, double size) {
    return 2 * size * static_cast<double>(std::distance(all.begin(), all.find(one)));
  };
  const std::string title = name + ": " + (outcomes.empty() ? quantity : "outcomes");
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
    Colour colour = kNoNumber;
    if (const auto level = level_of(content)) {
      colour = heat_colour(share_of(*level - *levels.begin(), *levels.rbegin() - *levels.begin()));
    } else if (const char* letter = std::get_if<char>(&content)) {
      colour = std::ranges::find(kOutcomes, *letter, &OutcomeKey::letter)->colour;
    }
    add_cell(picture, centre, half, colour, caption_of(content));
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
