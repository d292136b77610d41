// Games as they are written, before simplification.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "sente/dyadic.h"
#include "sente/game.h"
#include "sente/player.h"

namespace sente {

class FormStore;

// A game tree. It is valid while its store lives, and mixes only with forms of that store. Sums are
// not expanded until a question needs it.
class Form {
 public:
  Game value() const;
  // In the order written.
  std::vector<Form> options(Player player) const;
  bool is_canonical() const;
  // Whether it was made from lists of options, rather than as a sum or a canonical form.
  bool is_written_out() const;
  // The height of the tree.
  Dyadic birthday() const;
  // Who wins if the player who cannot move wins.
  Outcome misere_outcome() const;

  // The same for copies of one Form. Identical forms that were made apart may differ in it.
  std::uint32_t id() const { return id_; }

  friend Form operator+(Form g, Form h);
  friend Form operator-(Form g);
  friend Form operator-(Form g, Form h) { return g + -h; }
  // Whether the two have the same sets of options, all the way down.
  friend bool identical(Form g, Form h);

 private:
  friend class FormStore;
  class Arena;
  Form(Arena& arena, std::uint32_t id) : arena_(&arena), id_(id) {}

  Arena* arena_;
  std::uint32_t id_;
};

// Owns forms, and charges them to the budget of `games`. For one thread at a time.
class FormStore {
 public:
  explicit FormStore(GameStore& games);
  FormStore(const FormStore&) = delete;
  FormStore& operator=(const FormStore&) = delete;
  ~FormStore();

  Form canonical(Game game);
  Form form(std::span<const Form> left, std::span<const Form> right);

 private:
  std::unique_ptr<Form::Arena> arena_;
};

// The value of {GL·H + G·HL - GL·HL, GR·H + G·HR - GR·HR | ...}, which depends on the forms. Both
// must be of one store.
Game conway_product(Form g, Form h);

// In braces, with each canonical part in the standard notation. Throws as to_string(Game) does.
std::string to_string(Form form);

}  // namespace sente
