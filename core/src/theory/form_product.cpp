#include <utility>

#include "sente/form.h"
#include "sente/infinitesimals.h"
#include "sente/products.h"
#include "theory/rewriting.h"
#include "values/memo.h"

namespace sente {
namespace {

// The options of a product are sums of smaller products, so only the values of those matter.
class FormProduct {
 public:
  explicit FormProduct(GameStore& store) : store_(store), known_(store.budget()) {}

  Game of(Form g, Form h) {
    return known_.get({g.id(), h.id()}, [&] {
      if (goes_by_value(g, h)) return product(g.value(), h.value());
      PerPlayer<std::vector<Game>> options;
      for (const Player in_g : kPlayers) {
        for (const Player in_h : kPlayers) {
          std::vector<Game>& side = options[in_g == in_h ? Player::kLeft : Player::kRight];
          for (const Form a : g.options(in_g)) {
            for (const Form b : h.options(in_h)) side.push_back(of(a, h) + of(g, b) - of(a, b));
          }
        }
      }
      return store_.game(options.left, options.right);
    });
  }

 private:
  static bool goes_by_value(Form g, Form h) {
    const auto is_whole = [](Form form) {
      return internal::is_integer(form.value()) && form.is_canonical();
    };
    if (is_whole(g) || is_whole(h)) return true;
    const bool are_alike = (g.value().is_number() && h.value().is_number()) ||
                           (is_nimber(g.value()) && is_nimber(h.value()));
    return are_alike && g.is_canonical() && h.is_canonical();
  }

  GameStore& store_;
  internal::Memo<std::pair<std::uint32_t, std::uint32_t>, Game> known_;
};

}  // namespace

Game conway_product(Form g, Form h) { return FormProduct(g.value().store()).of(g, h); }

}  // namespace sente
