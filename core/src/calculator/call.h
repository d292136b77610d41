#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "calculator/operand.h"
#include "sente/calculator.h"

namespace sente::internal {

// What outlives a line, but for the variables.
struct Workspace {
  GameStore& store;
  FormStore forms;
  PositionValues positions;
};

// The arguments of a function. Each reader throws InputError if that argument is something else.
class Call {
 public:
  Call(Workspace& workspace, std::string_view function, std::span<const Operand> arguments)
      : workspace_(workspace),
        function_(function),
        arguments_(arguments),
        charge_(workspace.store.budget()) {}

  GameStore& store() const { return workspace_.store; }
  Workspace& workspace() const { return workspace_; }
  std::size_t size() const { return arguments_.size(); }
  const Operand& operator[](std::size_t i) const { return arguments_[i]; }

  Game game(std::size_t i) const;
  LoopyGame loopy(std::size_t i) const { return loopy_in(arguments_[i], role(i)); }
  // A position has only its canonical form to offer, and `form` refuses to pass that off as its
  // own.
  Form form(std::size_t i) const;
  Form known_form(std::size_t i) const;
  Surreal number(std::size_t i) const;
  Dyadic dyadic(std::size_t i) const;
  Dyadic integer(std::size_t i) const;
  // An integer, brought within the range of int.
  int day(std::size_t i) const;
  bool truth(std::size_t i) const;
  const std::string& text(std::size_t i) const;
  const AnswerList& list(std::size_t i) const;
  std::vector<Game> games(std::size_t i) const;
  std::vector<Game> options(std::size_t i, Player player) const;
  // A thermograph, or that of a game.
  Thermograph thermograph(std::size_t i) const;

  Operand result(const Dyadic& x) const { return Operand(store().number(x)); }
  Operand result(const Surreal& x) const { return {store(), x}; }
  Operand result(const std::vector<Game>& games) const;

  [[noreturn]] void refuse(std::size_t i, const std::string& wanted) const;

 private:
  std::string role(std::size_t i) const;

  Workspace& workspace_;
  std::string_view function_;
  std::span<const Operand> arguments_;
  mutable Charge charge_;  // For the copies that a function makes of a list.
};

}  // namespace sente::internal
