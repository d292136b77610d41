#include "versions/shared_moves_tree.h"

namespace sente::internal {

// Passes each component on, in the version of its tree. An impartial game is its own negative.
class SharedMovesTree::Relay final : public Sink {
 public:
  Relay(const SharedMovesTree& tree, Sink& sink) : tree_(tree), sink_(sink) {}

  void component(const GameTree& partizan, const void* position, bool /*negated*/) override {
    const SharedMovesTree* version = &tree_;
    while (&version->partizan_ != &partizan) version = version->narrower_.get();
    sink_.component(*version, position, false);
  }
  void end_option() override { sink_.end_option(); }

 private:
  const SharedMovesTree& tree_;
  Sink& sink_;
};

SharedMovesTree::SharedMovesTree(const GameTree& partizan)
    : GameTree(partizan.position_bytes(), partizan.feature_layout()), partizan_(partizan) {
  if (partizan.narrower() != nullptr)
    narrower_ = std::make_unique<SharedMovesTree>(*partizan.narrower());
}

void SharedMovesTree::components(const void* position, Sink& sink) const {
  Relay relay(*this, sink);
  partizan_.components(position, relay);
}

void SharedMovesTree::joined(const void* position, Sink& sink) const {
  Relay relay(*this, sink);
  partizan_.joined(position, relay);
}

void SharedMovesTree::options(const void* position, Player /*player*/, Sink& sink) const {
  Relay relay(*this, sink);
  for (const Player owner : kPlayers) partizan_.options(position, owner, relay);
}

}  // namespace sente::internal
