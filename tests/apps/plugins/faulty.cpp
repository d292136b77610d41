// A plugin with planted mistakes: `faulty:MISTAKE` and `faulty-nim:MISTAKE` have the one named, and
// are right with none. They are chosen at run time, so that the tests compile this just once.
#include <sente/heap.h>
#include <sente/plugin.h>

#include <algorithm>
#include <stdexcept>

namespace {

using namespace sente;

struct Planted {
  std::string mistake;

  bool has(std::string_view name) const { return mistake == name; }
};

// Two piles. Left takes one or two tokens from hers, and Right from his; or either takes one from
// each.
struct Piles : Planted {
  struct Position {
    int left;
    int right;
  };

  void options(Position piles, Player player, auto&& emit) const {
    if (has("throws") && piles.left == 2) throw std::out_of_range("no such pile");
    if (has("throws-int") && piles.left == 2) throw 7;  // NOLINT(misc-throw-by-value-catch-*)
    if (has("cycle") && piles.left == 1 && piles.right == 0) emit(Position{3, 0});
    if (has("endless")) return emit(Position{piles.left + 1, piles.right});
    for (const int taken : {1, 2}) {
      const Position after = player == Player::kLeft ? Position{piles.left - taken, piles.right}
                                                     : Position{piles.left, piles.right - taken};
      if (after.left >= 0 && after.right >= 0) emit(after);
    }
    if (piles.left > 0 && piles.right > 0) emit(Position{piles.left - 1, piles.right - 1});
  }

  Position read(std::string_view text) const {
    if (has("read-throws")) throw std::invalid_argument("stoi");
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) throw InputError("write LEFT,RIGHT");
    return {static_cast<int>(HeapRules::read(text.substr(0, comma)).at(0)),
            static_cast<int>(HeapRules::read(text.substr(comma + 1)).at(0))};
  }
  std::string print(Position piles) const {
    return std::to_string(piles.left) + "," + std::to_string(piles.right);
  }
};

struct Nim : HeapRules, Planted {
  static constexpr bool kImpartial = true;

  void options(Position heap, Player /*player*/, auto&& emit) const {
    if (has("below-zero")) emit(heap - 1);
    for (Position taken = 1; taken <= std::min<Position>(heap, 9); ++taken) emit(heap - taken);
  }
};

template <class Rules>
void add(Catalogue& catalogue, const std::string& name, const std::string& example) {
  catalogue.add({name, "Has a mistake", "", "", example}, [=](std::string_view mistake) {
    Rules rules;
    rules.mistake = mistake;
    const bool plain = mistake.empty() || mistake == "misnamed";
    return make_ruleset(plain ? name : name + ":" + rules.mistake, rules);
  });
}

}  // namespace

SENTE_PLUGIN(catalogue) {
  add<Piles>(catalogue, "faulty", "4,3");
  add<Nim>(catalogue, "faulty-nim", "12");
}
