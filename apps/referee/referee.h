// Checks a certificate, line by line. docs/certificates.md says why each kind of step is sound.
#pragma once

#include <istream>
#include <span>

#include "rules.h"
#include "values.h"

namespace referee {

// Named facts, such as {"outcome", "N"}, in the order in which to print them.
using Claim = std::vector<std::pair<std::string, std::string>>;

class Referee {
 public:
  // A position for each summand, or "-" where there is none.
  using Sum = std::vector<std::string>;
  using Words = std::span<const std::string_view>;
  // Gives nothing for a ruleset that it does not know.
  using FindRules = std::function<std::unique_ptr<Rules>(std::string_view, std::string_view)>;

  struct Summand {
    std::string ruleset;
    std::string position;  // As it was written.
    std::unique_ptr<Rules> rules;
    char kind;  // The same for two summands only if their rulesets are.
  };
  struct Part {
    std::size_t summand;
    std::string position;
    std::string key;  // Its shape's key, its kind, and its sign as seen by the hero.
  };
  // The hero wins, moving second, the components with these keys plus `rest`. The keys and the
  // value are those that Left would see as the hero, so a step serves for its negative too.
  struct Step {
    std::vector<std::string> keys;
    Value rest;
  };
  // A value, and the options that it was written with, unless it is a number plus a nimber.
  struct Written {
    Value value;
    std::optional<Options> options{};
  };

  explicit Referee(FindRules find_rules = known_rules) : find_rules_(std::move(find_rules)) {}

  // Both throw Refusal, which names the line. The referee is of no use after that.
  void read(std::string_view line);
  // What the lines have proved, once all have been read.
  const Claim& claim() const;

  // What follows lets a strategy be read from a certificate that has passed.
  void for_each_option(const Sum& sum, Player player, const std::function<void(Sum&)>& visit) const;
  // `cuts` has the labels of the summands that are cut.
  std::vector<Part> parts(const Sum& sum, Player hero,
                          const std::map<std::size_t, std::string_view>& cuts = {}) const;
  std::vector<Value> options(const Written& written, Player player);
  // As the hero sees it, if the component has been evaluated or has a known nimber.
  std::optional<Value> known_value(const Part& part);
  Value as_seen_by(Player hero, Value g) { return hero == kLeft ? g : values.negative(g); }

  // Called before each position is evaluated, so that a host can stop a long line by throwing.
  std::function<void()> on_work = [] {};

  Values values;
  bool is_misere = false;
  std::vector<Summand> summands;
  std::vector<Value> plain_summands;
  std::vector<Written> written;
  std::deque<Step> steps;

 private:
  void read_words(Words words);
  void read_summand(Words words);
  void read_value(Words words);
  void read_step(Words words);
  Claim read_claim(Words words);
  const Written& value_named(std::string_view word) const;
  Summand& summand_named(std::string_view word);

  Part part(std::size_t summand, const std::string& component, Player hero) const;
  Value evaluate(std::size_t summand, const std::string& position);
  void justify(Sum sum, Value rest, Player hero, Player mover, std::string_view reason);
  std::vector<Value> bounds(std::vector<Part> parts, Player hero);

  FindRules find_rules_;
  std::uint64_t lines_ = 0;
  bool has_begun_ = false;  // Then the summands are fixed.
  bool has_ended_ = false;
  Claim claim_;
  std::unordered_map<std::string, Value> evaluated_;  // By key, without its sign.
  std::size_t most_evaluated_ = 0;
  int depth_ = 0;
};

void for_each_line(std::istream& file, const std::function<void(std::string_view)>& visit);

}  // namespace referee
