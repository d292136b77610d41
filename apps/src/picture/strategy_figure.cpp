#include "picture/strategy_figure.h"

#include <algorithm>
#include <set>

#include "picture/board.h"
#include "sente/error.h"

namespace sente::app {
namespace {

constexpr std::size_t kMostRoundBoards = 400;
constexpr double kStrategyWidth = 900;

struct MarkedMove {
  Move move;
  Player player;
  std::span<const Summand> sum;  // The one that it is played in.
};
using MarkedMoves = std::vector<MarkedMove>;

std::string side_name(Player player) { return player == Player::kLeft ? "Left" : "Right"; }

// The sum with the moves marked on it, and the lines of a caption below.
Picture marked_sum(std::span<const Summand> sum, const MarkedMoves& moves,
                   const std::vector<std::string>& lines) {
  Picture picture;
  for (std::size_t index = 0; index < sum.size(); ++index) {
    const Position* position = std::get_if<Position>(&sum[index]);
    const std::optional<Diagram> diagram = position != nullptr ? position->diagram() : std::nullopt;
    Picture part;
    if (diagram && !diagram->sites.empty()) {
      Board board(*diagram);
      for (const auto& [move, player, played_in] : moves) {
        const Position* from = std::get_if<Position>(&played_in[index]);
        if (move.component == index && from != nullptr) board.mark(*from, move.name, player);
      }
      part = board.draw();
    } else {
      part.add(Text{{},
                    position != nullptr ? words(position->to_string())
                                        : formula(std::get<Game>(sum[index]))});
    }
    if (index > 0) picture.add(Text{{picture.box().high.x + 14, 0}, words("+")});
    const auto [low, high] = part.box();
    picture.paste(part,
                  {picture.box().high.x + (index > 0 ? 8 : 0) - low.x, -(low.y + high.y) / 2});
  }
  Point at{picture.box().low.x, picture.box().high.y};
  for (const std::string& line : lines) {
    at.y += 18;
    picture.add(Text{at, words(line), Anchor::kStart});
  }
  return picture;
}

// Sets pictures in rows, down the page.
class StrategyPage {
 public:
  explicit StrategyPage(const std::string& title) : page_(title) {}

  void heading(const std::string& text) {
    end_row();
    page_.add(Text{{0, page_.box().high.y + 36}, words(text), Anchor::kStart, 16});
  }
  void add(const Picture& part) {
    if (++boards_ > kMostRoundBoards) {
      throw LimitError(LimitError::Kind::kSize, "the strategy has more than " +
                                                    std::to_string(kMostRoundBoards) +
                                                    " boards; draw fewer moves with --depth N");
    }
    const auto [low, high] = part.box();
    if (row_.box().high.x + high.x - low.x > kStrategyWidth) end_row();
    row_.paste(part, {row_.box().high.x + (row_.shapes().empty() ? 0 : 24) - low.x, -low.y});
  }
  Picture finish() {
    end_row();
    return page_;
  }

 private:
  void end_row() {
    if (!row_.shapes().empty()) page_.paste(row_, {0, page_.box().high.y + 16});
    row_ = Picture();
  }

  Picture page_;
  Picture row_;
  std::size_t boards_ = 0;
};

struct Branch {
  Strategy::Place place;
  std::string moves;  // Those that lead to it.
};

// Draws the opponent's moves from one place, and adds the places that the answers reach.
void add_round(Strategy& strategy, const Branch& branch, StrategyPage& page,
               std::vector<Branch>& reached) {
  const Strategy::Place& place = branch.place;
  const Player other = opponent(place.hero);
  std::set<std::string> seen;
  for (const Match::Turn& turn : place.match.turns()) {
    if (!seen.insert(strategy.identity(place, turn)).second) continue;
    if (seen.size() == 1) {
      page.heading((branch.moves.empty() ? "At the start" : "After " + branch.moves) + ":");
    }
    Strategy::Place next = strategy.answer(place, turn);
    MarkedMoves marks{{turn.move, other, place.match.sum()}};
    std::string moves = branch.moves + (branch.moves.empty() ? "" : ", ") + turn.move.name;
    std::string answer = side_name(place.hero) + " has no move, and wins";
    if (next.reply) {
      // The reply can be marked only if the summands have kept their places.
      if (turn.leaves.size() == place.match.sum().size()) {
        marks.push_back({next.reply->move, place.hero, turn.leaves});
      }
      answer = side_name(place.hero) + " answers " + next.reply->move.name;
      moves += ", " + next.reply->move.name;
    }
    page.add(marked_sum(place.match.sum(), marks,
                        {"If " + side_name(other) + " plays " + turn.move.name + ",", answer}));
    if (next.reply) reached.push_back({std::move(next), std::move(moves)});
  }
}

}  // namespace

Picture draw_strategy(Strategy& strategy, Player first, std::uint64_t rounds) {
  Strategy::Place start = strategy.begin(first);
  const std::string title =
      side_name(start.hero) + " wins, moving " + (first == start.hero ? "first" : "second");
  StrategyPage page(title + ": the first moves of the strategy");
  page.heading(title + ". Mirror images are shown once.");
  const std::string opening = start.reply ? start.reply->move.name : "";
  page.add(start.reply ? marked_sum(strategy.sum(), {{start.reply->move, first, strategy.sum()}},
                                    {side_name(first) + " starts with " + opening})
                       : marked_sum(strategy.sum(), {}, {}));
  std::vector<Branch> branches;
  if (start.match.mover() != start.hero) branches.push_back({std::move(start), opening});
  for (std::uint64_t round = 0; round < rounds && !branches.empty(); ++round) {
    for (const Branch& branch : std::exchange(branches, {})) {
      add_round(strategy, branch, page, branches);
    }
  }
  return page.finish();
}

}  // namespace sente::app
