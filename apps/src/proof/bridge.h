// Between the referee's positions, which are text, and the solver's.
#pragma once

#include <memory>
#include <span>
#include <unordered_map>

#include "proof/board_bytes.h"
#include "proof/tiling.h"
#include "referee/rules.h"
#include "sente/internal/proof/proof_rules.h"

namespace sente::app {

class Bridge final : public internal::ProofRules {
 public:
  // For one position, or several heaps of a game that the referee knows. `trusts_hooks` matters
  // only if it does not know the game.
  Bridge(std::span<const Position> positions, bool trusts_hooks);

  static bool is_known_heap_game(const Ruleset& ruleset);
  bool is_known() const { return kind_ != Kind::kOther; }

  const Ruleset& ruleset() const override { return ruleset_; }
  std::string heading() const override { return heading_; }
  std::string start() const override { return referee_->start(); }
  Evaluation evaluation() const override;

  void options(const std::string& position, Player player,
               const std::function<void(const std::string&)>& emit) const override;
  std::vector<Part> parts(const std::string& position) const override;
  std::string cropped(const std::string& position) const override;
  bool is_zero(const std::string& component) const override;
  std::optional<int> most_moves(const std::string& component, Player player) const override;

  std::string joined(const std::string& a, const std::string& b) const override;
  bool has_cells() const override { return kind_ == Kind::kBoard || kind_ == Kind::kGraph; }
  internal::Option to_solver(const std::string& position) const override;
  std::string from_solver(const internal::Option& option, const std::string& from) const override;
  // For a position that play has reached from the first.
  std::string from_play(std::span<const Position> positions) const;

  std::unique_ptr<internal::Cutter> make_cutter(internal::Arithmetic& arithmetic,
                                                internal::Cutter::Evaluate evaluate) const override;
  std::optional<std::string> cut_labels(const std::string& position, const std::string& region,
                                        const internal::Option& shapes, Player hero) override;

 private:
  enum class Kind : std::uint8_t { kBoard, kGraph, kHeaps, kOther };

  std::string take_graph(const Position& position);
  std::string graph_text(const std::string& letters) const;

  Ruleset ruleset_;
  const internal::AnyRules& rules_;
  Kind kind_ = Kind::kOther;
  BoardKit kit_ = BoardKit::kStones;
  std::string heading_;
  std::unique_ptr<referee::Rules> referee_;
  std::vector<std::pair<std::size_t, std::size_t>> edges_;
  std::unordered_map<std::string, std::size_t> vertex_named_;
  std::unordered_map<internal::Bytes, std::vector<Tile>> tiles_;
};

}  // namespace sente::app
