#include <algorithm>

#include "picture/board.h"
#include "picture/figures.h"
#include "sente/error.h"

namespace sente::app {
namespace {

constexpr std::size_t kMostMarked = 3;
constexpr std::size_t kMostComponentsListed = 12;
constexpr std::size_t kMostSummands = 64;

Colour tint_of(std::size_t component) {
  constexpr std::array<Colour, 5> kTints{0xf0e442, 0x56b4e9, kGreen, 0xcc79a7, 0xe69f00};
  return blend(kPaper, kTints[component % kTints.size()], 0.3);
}

// The winning moves, or if there are none, the best of the others.
std::span<const Move> shown_moves(const std::vector<Move>& moves) {
  std::size_t count = 0;
  while (count < std::min(moves.size(), kMostMarked) && moves[count].wins == moves[0].wins) ++count;
  return {moves.data(), count};
}

Picture draw_summand(const Summand& summand, std::size_t index, const Findings& findings) {
  const Position* position = std::get_if<Position>(&summand);
  std::optional<Diagram> diagram = position != nullptr ? position->diagram() : std::nullopt;
  if (!diagram || diagram->sites.empty()) {
    Picture picture;
    picture.add(
        Text{{},
             position != nullptr ? words(position->to_string()) : formula(std::get<Game>(summand)),
             Anchor::kMiddle,
             18});
    return picture;
  }
  Board board(*std::move(diagram));
  const std::vector<Footprint> footprints = footprints_of(*position);
  for (std::size_t i = 0, next = 0; i < findings.components.size(); ++i) {
    if (findings.components[i].summand != index) continue;
    board.tint(footprints.at(next++), tint_of(i),
               findings.components.size() > 1 ? component_name(i) : "");
  }
  for (const Player player : kPlayers) {
    for (const Move& move : shown_moves(findings.moves[player])) {
      if (move.component == index) board.mark(*position, move.name, player);
    }
  }
  return board.draw();
}

// By its letter, if it is one component.
std::string summand_name(const Findings& findings, std::size_t summand) {
  const auto& all = findings.components;
  if (all.size() == 1 || std::ranges::count(all, summand, &Findings::Component::summand) != 1) {
    return "summand " + std::to_string(summand + 1);
  }
  return component_name(std::ranges::find(all, summand, &Findings::Component::summand) -
                        all.begin());
}

void add_legend(Picture& picture, const Findings& findings, bool is_sum) {
  Point at{picture.box().low.x, picture.box().high.y + 2};
  const auto add_line = [&](const Caption& caption) {
    at.y += 24;
    picture.add(Text{at + Point{32, 0}, caption, Anchor::kStart});
  };
  const auto& components = findings.components;
  for (std::size_t i = 0; components.size() > 1 && i < components.size(); ++i) {
    if (i == kMostComponentsListed) {
      add_line(words("and " + std::to_string(components.size() - i) + " more components"));
      break;
    }
    add_line(words(component_name(i) + " = ") + formula(components[i].value));
    picture.rectangle({at + Point{4, -8}, at + Point{20, 8}}, Pen{kGrey, 1}, tint_of(i));
  }
  if (findings.value) add_line(words("Value ") + formula(*findings.value));
  for (const Player player : kPlayers) {
    for (const Move& move : shown_moves(findings.moves[player])) {
      const char* result = move.wins     ? " wins with "
                           : move.leaves ? " loses; best is "
                                         : " draws with ";
      Caption caption = words((player == Player::kLeft ? "Left" : "Right") + (result + move.name));
      if (is_sum) caption = caption + words(" in " + summand_name(findings, move.component));
      add_line(move.leaves ? caption + words(", leaving ") + formula(*move.leaves) : caption);
      picture.line(at + Point{1, 0}, at + Point{23, 0}, pen_of(player, 2.5));
    }
  }
}

}  // namespace

std::string component_name(std::size_t index) {
  return (index >= 26 ? component_name(index / 26 - 1) : "") + static_cast<char>('A' + index % 26);
}

Findings find_out(Solver& solver, std::span<const Summand> sum) {
  Findings findings;
  if (is_loopy(sum)) {
    for (const Player player : kPlayers) {
      if (auto move = solver.start(sum, player).move) findings.moves[player].push_back(*move);
    }
    return findings;
  }
  Solution solution = solver.solve(sum);
  findings = {solution.value, {}, std::move(solution.moves)};
  for (std::size_t index = 0; index < sum.size(); ++index) {
    const Position* position = std::get_if<Position>(&sum[index]);
    if (position == nullptr) continue;
    for (const Position& part : position->components()) {
      findings.components.push_back({index, part, solver.value(std::vector<Summand>{part})});
    }
  }
  return findings;
}

Picture draw_position(std::span<const Summand> sum, const Findings& findings) {
  if (sum.size() > kMostSummands) {
    throw LimitError(LimitError::Kind::kSize,
                     "a picture shows at most " + std::to_string(kMostSummands) + " summands");
  }
  constexpr double kPageWidth = 720;
  Picture picture("A position, with its components and best moves");
  Picture row;
  const auto end_row = [&] {
    picture.paste(row, {0, picture.box().high.y + 20 - row.box().low.y});
    row = Picture();
  };
  for (std::size_t index = 0; index < sum.size(); ++index) {
    const Picture part = draw_summand(sum[index], index, findings);
    const auto [low, high] = part.box();
    if (index > 0 && row.box().high.x + high.x - low.x > kPageWidth) end_row();
    if (index > 0) row.add(Text{{row.box().high.x + 20, 0}, words("+"), Anchor::kMiddle, 20});
    row.paste(part, {row.box().high.x + (index > 0 ? 14 : 0) - low.x, -(low.y + high.y) / 2});
  }
  end_row();
  add_legend(picture, findings, sum.size() > 1);
  return picture;
}

}  // namespace sente::app
