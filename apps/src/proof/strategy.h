// Playing from a certificate, with no search.
//
// The sum is kept in groups of components, each with a value that is no better for the hero. After
// each of the hero's moves, the hero wins the sum of those values moving second. The opponent's
// move in a group is answered as that group's step says. If the step gives no reply, the hero
// finds a winning move in the sum of the values, and its group's step says how to play that.
#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "play/match.h"
#include "proof/checked_certificate.h"

namespace sente::app {

class Strategy {
 public:
  // Rarely, two images of one graph, or of a plugin's position, are not recognised as such.
  struct Lost : Error {
    Lost() : Error("the answer to this move is not found in the certificate") {}
  };
  struct Group {
    referee::Referee::Sum sum;
    referee::Value bound;  // As the hero sees it.
    std::optional<std::size_t> step;
  };
  // Where a game stands. The opponent is to move, unless the game is over.
  struct Place {
    Match match;
    Player hero;
    std::optional<Match::Turn> reply{};  // The hero's last move.
    std::vector<int> owners{};           // As in CheckedCertificate::Start.
    std::vector<Group> groups{};
  };

  // The certificate must have kept its steps, and must outlive this. Throws InputError if it
  // proves a period.
  explicit Strategy(CheckedCertificate& certificate);

  const std::vector<Summand>& sum() const { return start_.sum; }
  Convention convention() const;
  bool is_about(std::span<const Summand> sum) const;
  // Nothing if the certificate does not say.
  std::optional<Player> winner(Player first) const;

  // The winner must be known. Both make the hero's move, if one is due.
  Place begin(Player first);
  Place answer(Place place, const Match::Turn& turn);
  // The same for two places of one hero only if their sums are images of each other.
  std::string identity(const Place& place, const Match::Turn& turn);

 private:
  using Sum = referee::Referee::Sum;
  using Part = referee::Referee::Part;
  // What a reason makes of a group.
  struct Outcome {
    std::optional<Sum> after;  // The group after the hero's reply, if there is one.
    std::vector<Group> groups;
  };

  Sum joined(const std::vector<Part>& parts) const;
  std::vector<std::string> keys(const Sum& sum, referee::Player hero) const;
  Sum real_sum(std::span<const Summand> sum, const std::vector<int>& owners) const;
  bool explains(const Place& place, const Match::Turn& turn, std::size_t group, const Sum& after);
  referee::Value value_of(Game game);
  bool is_won(const std::vector<Group>& groups, std::span<const Summand> sum, Player hero,
              referee::Player mover);

  std::optional<std::vector<Group>> cover(std::vector<Part> parts,
                                          const std::vector<std::size_t>& cited,
                                          referee::Player hero);
  std::optional<Outcome> follow(std::string_view reason, Sum model, referee::Player model_hero,
                                const Sum& real, referee::Player hero);
  std::optional<Outcome> follow_move(std::size_t step, const Sum& after, referee::Player hero);
  std::optional<Outcome> move_without_step(const Place& place, std::size_t group);
  std::optional<Outcome> move_in_value(const Place& place, std::size_t group);
  bool apply(Place& place, std::size_t group, Outcome outcome);
  void press(Place& place);

  CheckedCertificate& certificate_;
  referee::Referee& judge_;
  CheckedCertificate::Start start_;
  std::unordered_map<Game, referee::Value> values_;
};

}  // namespace sente::app
