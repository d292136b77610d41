#include "sente/form.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <optional>
#include <tuple>

#include "sente/error.h"
#include "sente/order.h"
#include "theory/game_trees.h"
#include "theory/rewriting.h"

namespace sente {

// Keeps each form as the recipe that made it.
class Form::Arena {
 public:
  using Id = std::uint32_t;
  using Ids = std::vector<Id>;
  enum class Kind : std::uint8_t { kCanonical, kWrittenOut, kSum, kNegative };

  explicit Arena(GameStore& games)
      : games_(games),
        charge_(games.budget()),
        trees_(games.budget()),
        values_(games.budget()),
        birthdays_(games.budget()),
        are_canonical_(games.budget()),
        expansions_(games.budget()) {}

  Id id_of(Form form) const {
    if (form.arena_ != this) throw Error("forms from different stores cannot be combined");
    return form.id_;
  }
  Kind kind(Id g) const { return recipes_[g]->kind; }

  Id canonical(Game game) {
    return intern({Kind::kCanonical, internal::GameAccess::value_in(games_, game).word(), {}, {}});
  }
  Id written_out(Ids left, Ids right) {
    return intern({Kind::kWrittenOut, 0, std::move(left), std::move(right)});
  }
  Id negative(Id g) {
    if (kind(g) == Kind::kCanonical) return canonical(-value(g));
    return kind(g) == Kind::kNegative ? recipes_[g]->left[0]
                                      : intern({Kind::kNegative, 0, {g}, {}});
  }
  Id sum(Id g, Id h) {
    // 0 + G is G itself, and integers of one sign add up to a canonical integer.
    const std::optional<int> g_sign = sign_if_integer(g);
    const std::optional<int> h_sign = sign_if_integer(h);
    if (g_sign == 0 || h_sign == 0) return g_sign == 0 ? h : g;
    if (g_sign && g_sign == h_sign) return canonical(value(g) + value(h));
    return intern({Kind::kSum, 0, {g}, {h}});
  }

  Ids options(Id g, Player player) {
    const Recipe& recipe = *recipes_[g];
    if (recipe.kind == Kind::kWrittenOut) return recipe.side(player);
    Ids all;
    absl::flat_hash_set<Id> seen;
    const auto add = [&](Id option) {
      if (seen.insert(option).second) all.push_back(option);
    };
    internal::recurse(games_.budget(), [&] {
      if (recipe.kind == Kind::kCanonical) {
        for (const Game option : distinct(value(g).options(player))) add(canonical(option));
      } else if (recipe.kind == Kind::kNegative) {
        for (const Id option : options(recipe.left[0], opponent(player))) add(negative(option));
      } else {
        for (const Id option : options(recipe.left[0], player)) add(sum(option, recipe.right[0]));
        for (const Id option : options(recipe.right[0], player)) add(sum(recipe.left[0], option));
      }
    });
    return all;
  }

  Game value(Id g) {
    const Recipe& recipe = *recipes_[g];
    if (recipe.kind == Kind::kCanonical) {
      return internal::GameAccess::game(games_, internal::Value::from_word(recipe.word));
    }
    return values_.get(g, [&] {
      if (recipe.kind == Kind::kNegative) return -value(recipe.left[0]);
      if (recipe.kind == Kind::kSum) return value(recipe.left[0]) + value(recipe.right[0]);
      return games_.game(values(recipe.left), values(recipe.right));
    });
  }

  Dyadic birthday(Id g) {
    return birthdays_.get(g, [&] {
      const Recipe& recipe = *recipes_[g];
      if (recipe.kind == Kind::kCanonical) return value(g).birthday();
      if (recipe.kind == Kind::kNegative) return birthday(recipe.left[0]);
      if (recipe.kind == Kind::kSum) return birthday(recipe.left[0]) + birthday(recipe.right[0]);
      Dyadic day;
      for (const Player player : kPlayers) {
        for (const Id option : recipe.side(player)) day = std::max(day, birthday(option) + 1);
      }
      return day;
    });
  }

  bool is_canonical(Id g) {
    return kind(g) == Kind::kCanonical || are_canonical_.get(g, [&] {
      if (kind(g) != Kind::kWrittenOut && birthday(g) != value(g).birthday()) return false;
      return std::ranges::all_of(kPlayers, [&](Player player) {
        const Ids side = options(g, player);
        return distinct(values(side)) == distinct(value(g).options(player)) &&
               std::ranges::all_of(side, [&](Id option) { return is_canonical(option); });
      });
    });
  }

  bool identical(Id g, Id h) {
    if (g == h) return true;
    return value(g) == value(h) && birthday(g) == birthday(h) && expansion(g) == expansion(h);
  }

  Outcome misere_outcome(Id g) { return trees_.misere_outcome(expansion(g)); }

 private:
  struct Recipe {
    Kind kind;
    std::uint64_t word;  // The value of a canonical form.
    Ids left;            // The options, or the operands.
    Ids right;

    const Ids& side(Player player) const { return player == Player::kLeft ? left : right; }
    friend bool operator==(const Recipe&, const Recipe&) = default;
    template <class Hash>
    friend Hash AbslHashValue(Hash hash, const Recipe& recipe) {  // NOLINT(*-identifier-naming)
      return Hash::combine(std::move(hash), recipe.kind, recipe.word, recipe.left, recipe.right);
    }
  };

  Id intern(Recipe recipe) {
    if (const auto known = ids_.find(recipe); known != ids_.end()) return known->second;
    charge_.add(3 * sizeof(Recipe) +
                (recipe.left.capacity() + recipe.right.capacity()) * sizeof(Id));
    const auto added = ids_.emplace(std::move(recipe), static_cast<Id>(recipes_.size())).first;
    recipes_.push_back(&added->first);
    return added->second;
  }

  std::optional<int> sign_if_integer(Id g) {
    if (kind(g) != Kind::kCanonical || !internal::is_integer(value(g))) return std::nullopt;
    return value(g).left_stop().sign();
  }

  std::vector<Game> values(const Ids& forms) {
    std::vector<Game> games;
    games.reserve(forms.size());
    for (const Id form : forms) games.push_back(value(form));
    return games;
  }

  internal::GameTrees::Id expansion(Id g) {
    return expansions_.get(g, [&] {
      const Recipe& recipe = *recipes_[g];
      if (recipe.kind == Kind::kCanonical) return trees_.canonical(value(g));
      PerPlayer<Ids> parts;
      for (const Player player : kPlayers) {
        for (const Id part : recipe.side(player)) parts[player].push_back(expansion(part));
      }
      if (recipe.kind == Kind::kNegative) return trees_.negative(parts.left[0]);
      if (recipe.kind == Kind::kSum) return trees_.sum(parts.left[0], parts.right[0]);
      return trees_.with_options(std::move(parts));
    });
  }

  GameStore& games_;
  internal::Charge charge_;
  absl::node_hash_map<Recipe, Id> ids_;
  std::vector<const Recipe*> recipes_;
  internal::GameTrees trees_;
  internal::Memo<Id, Game> values_;
  internal::Memo<Id, Dyadic> birthdays_;
  internal::Memo<Id, bool> are_canonical_;
  internal::Memo<Id, internal::GameTrees::Id> expansions_;
};

Game Form::value() const { return arena_->value(id_); }

std::vector<Form> Form::options(Player player) const {
  std::vector<Form> forms;
  for (const std::uint32_t option : arena_->options(id_, player))
    forms.push_back({*arena_, option});
  return forms;
}

bool Form::is_canonical() const { return arena_->is_canonical(id_); }

bool Form::is_written_out() const { return arena_->kind(id_) == Arena::Kind::kWrittenOut; }

Dyadic Form::birthday() const { return arena_->birthday(id_); }

Outcome Form::misere_outcome() const { return arena_->misere_outcome(id_); }

Form operator+(Form g, Form h) { return {*g.arena_, g.arena_->sum(g.id_, g.arena_->id_of(h))}; }

Form operator-(Form g) { return {*g.arena_, g.arena_->negative(g.id_)}; }

bool identical(Form g, Form h) { return g.arena_->identical(g.id_, g.arena_->id_of(h)); }

FormStore::FormStore(GameStore& games) : arena_(std::make_unique<Form::Arena>(games)) {}

FormStore::~FormStore() = default;

Form FormStore::canonical(Game game) { return {*arena_, arena_->canonical(game)}; }

Form FormStore::form(std::span<const Form> left, std::span<const Form> right) {
  PerPlayer<Form::Arena::Ids> options;
  for (const Form option : left) options.left.push_back(arena_->id_of(option));
  for (const Form option : right) options.right.push_back(arena_->id_of(option));
  return {*arena_, arena_->written_out(std::move(options.left), std::move(options.right))};
}

}  // namespace sente
