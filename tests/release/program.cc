// Uses each public header of the first release, and prints what it finds.
#include <sente/answer.h>
#include <sente/budget.h>
#include <sente/calculator.h>
#include <sente/catalogue.h>
#include <sente/check.h>
#include <sente/cooling.h>
#include <sente/cuts.h>
#include <sente/diagram.h>
#include <sente/direction.h>
#include <sente/dyadic.h>
#include <sente/error.h>
#include <sente/explain.h>
#include <sente/form.h>
#include <sente/game.h>
#include <sente/graph.h>
#include <sente/graph_text.h>
#include <sente/grid.h>
#include <sente/grid_cuts.h>
#include <sente/grid_mending.h>
#include <sente/heap.h>
#include <sente/infinitesimals.h>
#include <sente/labelling.h>
#include <sente/make_ruleset.h>
#include <sente/notation.h>
#include <sente/order.h>
#include <sente/player.h>
#include <sente/products.h>
#include <sente/random.h>
#include <sente/rows.h>
#include <sente/rules.h>
#include <sente/ruleset.h>
#include <sente/sequence.h>
#include <sente/signs.h>
#include <sente/solver.h>
#include <sente/stones.h>
#include <sente/strip.h>
#include <sente/surreal.h>
#include <sente/thermograph.h>

#include <iostream>

using namespace sente;

// Left takes one token, and Right two. With `lies`, it claims that every heap is a sum of two.
struct Uneven : HeapRules {
  bool lies = false;

  static void options(Position heap, Player player, auto&& emit) {
    const Position taken = player == Player::kLeft ? 1 : 2;
    if (heap >= taken) emit(heap - taken);
  }
  void split(Position heap, auto&& emit) const {
    emit(heap);
    if (lies) emit(heap);
  }
};
static_assert(Rules<Uneven> && hooks::Split<Uneven> && !hooks::Impartial<Uneven>);

struct Mirrored {
  static constexpr Symmetry kSymmetry = Symmetry::kReflections;
  static void options(const auto&, Player, auto&&) {}
};

std::vector<Summand> sum_of(const Ruleset& ruleset, std::string_view text) {
  const std::vector<Position> parts = ruleset.read(text);
  return {parts.begin(), parts.end()};
}

int main() {
  GameStore store(std::size_t{256} << 20);
  const Catalogue catalogue = Catalogue::built_in();
  Solver solver(store, {.threads = 1, .method = Method::kLazy});
  const auto say = [](const auto&... parts) { ((std::cout << parts << ' '), ...) << '\n'; };

  std::vector<Summand> sum = sum_of(catalogue.find("domineering"), "3x4");
  const Solution solution = solver.solve(sum);
  say(to_string(solution.value), solver.verify(sum, solution.value).agrees);
  sum.push_back(parse_game(store, "{2|-1}"));
  const Game total = solver.value(sum);
  say(to_string(total), static_cast<char>(total.outcome()), to_string(total, Notation::kLatex));
  say(solver.winning_move(sum, Player::kLeft).has_value(), solver.start(sum, Player::kRight).wins);
  say(to_string(Thermograph(total)), to_string(cool(total, Dyadic(1))), to_string(freeze(total)));
  say(to_string(store.nimber(2) + store.number(Dyadic(3)) - store.zero()), total <= store.zero());

  const std::vector<Summand> kayles = sum_of(catalogue.find("kayles"), "11");
  say(to_string(solver.genus(kayles)), solver.start(kayles, Player::kLeft, Convention::kMisere).wins);
  Sequence sequence(catalogue.find("octal:0.77"), store.budget(), 1);
  sequence.extend_to(300);
  say(sequence.period()->length, sequence.period()->preperiod, sequence.nimber(27));

  const Position board = catalogue.find("clobber").read("xo#xo").front();
  say(board.to_string(), *board.size(), board.components().size(), board.diagram()->sites.size());
  for (const auto& [move, leaves] : board.options(Player::kLeft)) say(move, leaves[0].to_string());
  say(catalogue.info("nim").example_name(), catalogue.contains("no-such-game"));

  say(to_string(solver.value(sum_of(make_ruleset<Uneven>("uneven"), "5+4"))));
  Uneven liar;
  liar.lies = true;
  const auto [positions, claims, failure] = check(store, make_ruleset("liar", liar), {.games = 32});
  const auto& [claim, position, fault] = *failure;
  say(claim, position, fault);

  using Grid = GridRules<Mirrored>;
  say(Grid::print(Grid::read("..#|...")),
      Grid::normalise(Grid::read(".#|..")).position == Grid::normalise(Grid::read("#.|..")).position);
  say(print_rows(read_rows("2x3", {".#", 64})), cell_name(1, 2),
      read_graph("0-1:x,1-2", {8, 8, "", "xo"}).edges.size());

  Calculator calculator(store);
  say(to_string(*calculator.evaluate("{1|0} + {0|-1} + ^")), to_string(Surreal::omega() + 1));
  try {
    catalogue.find("nim").read("three");
  } catch (const InputError& error) {
    say("refused at", *error.offset());
  }
}
