#include "referee.h"

#include "heaps.h"

namespace referee {
namespace {

constexpr std::size_t kLongestLine = 1 << 24;
constexpr std::size_t kMostPerEvaluation = 1 << 20;

Player player_named(std::string_view word) {
  require(word == "left" || word == "right", "a player is 'left' or 'right'");
  return word == "left" ? kLeft : kRight;
}

Number number_named(std::string_view word) {
  if (word.starts_with('-') && !word.starts_with("--")) return -number_named(word.substr(1));
  const std::size_t bar = word.find('/');
  const std::uint64_t under = bar == std::string_view::npos ? 1 : natural(word.substr(bar + 1));
  if (under == 0 || kOne % under != 0)
    throw Refusal("a denominator must be a power of two, up to 2^32");
  return static_cast<Number>(natural(word.substr(0, bar), kMostWhole * under) * (kOne / under));
}

// The last character of a key is its sign.
std::string negated(std::string key) {
  key.back() = static_cast<char>(-key.back());
  return key;
}

bool take_part(std::vector<Referee::Part>& parts, const std::string& key) {
  const auto found = std::ranges::find(parts, key, &Referee::Part::key);
  if (found == parts.end()) return false;
  std::swap(*found, parts.back());
  parts.pop_back();
  return true;
}

Heaps& heaps_of(const Referee::Summand& summand) {
  auto* heaps = dynamic_cast<Heaps*>(summand.rules.get());
  if (heaps == nullptr) throw Refusal("this game has no heaps");
  return *heaps;
}

}  // namespace

void Referee::for_each_option(const Sum& sum, Player player,
                              const std::function<void(Sum&)>& visit) const {
  Sum after = sum;
  for (std::size_t i = 0; i < sum.size(); ++i) {
    if (sum[i] == "-") continue;
    summands[i].rules->options(sum[i], player, [&](const std::string& option) {
      after[i] = option;
      visit(after);
    });
    after[i] = sum[i];
  }
}

Referee::Part Referee::part(std::size_t summand, const std::string& component, Player hero) const {
  Shape shape = summands[summand].rules->shape(component);
  shape.key += {summands[summand].kind, static_cast<char>(shape.sign * sign_of(hero))};
  return {summand, component, std::move(shape.key)};
}

std::vector<Referee::Part> Referee::parts(
    const Sum& sum, Player hero, const std::map<std::size_t, std::string_view>& cuts) const {
  std::vector<Part> found;
  for (std::size_t i = 0; i < sum.size(); ++i) {
    if (sum[i] == "-") continue;
    const Emit add = [&](const std::string& piece) { found.push_back(part(i, piece, hero)); };
    const Rules& rules = *summands[i].rules;
    cuts.contains(i) ? rules.cut(sum[i], cuts.at(i), hero, add) : rules.split(sum[i], add);
  }
  return found;
}

// By the definition: a component is the game whose options are the values of its options.
Value Referee::evaluate(std::size_t summand, const std::string& position) {
  const Deeper deeper(depth_);
  const Rules& rules = *summands[summand].rules;
  Value total;
  rules.split(position, [&](const std::string& component) {
    Shape shape = rules.shape(component);
    shape.key += summands[summand].kind;
    const Player viewer = shape.sign < 0 ? kRight : kLeft;
    auto known = evaluated_.find(shape.key);
    if (known == evaluated_.end()) {
      limit(evaluated_.size() < most_evaluated_, "the position is too large to evaluate");
      on_work();
      Options options;
      for (const Player player : {kLeft, kRight}) {
        rules.options(rules.cropped(component), player, [&](const std::string& option) {
          options[player].push_back(evaluate(summand, option));
        });
      }
      const Value value = as_seen_by(viewer, values.game(std::move(options)));
      known = evaluated_.emplace(shape.key, value).first;
    }
    total = values.sum(total, as_seen_by(viewer, known->second));
  });
  return total;
}

std::optional<Value> Referee::known_value(const Part& part) {
  const auto known = evaluated_.find(part.key.substr(0, part.key.size() - 1));
  if (known != evaluated_.end()) {
    return as_seen_by(part.key.back() == static_cast<char>(-1) ? kRight : kLeft, known->second);
  }
  const auto nimber = summands[part.summand].rules->known_nimber(part.position);
  return nimber ? std::optional(values.nimber(*nimber)) : std::nullopt;
}

// Values whose sum is no better for the hero than these components, which no step covers.
std::vector<Value> Referee::bounds(std::vector<Part> parts, Player hero) {
  std::vector<Value> terms;
  while (!parts.empty()) {
    const Part last = std::move(parts.back());
    parts.pop_back();
    if (const auto value = known_value(last)) {
      terms.push_back(*value);
    } else if (!take_part(parts, negated(last.key))) {  // A game and its negative cancel.
      const auto most = summands[last.summand].rules->most_moves(last.position, other(hero));
      if (!most) throw Refusal("nothing is known of the component " + shown(last.position));
      terms.push_back({0, -*most * kOne});
    }
  }
  return terms;
}

// Checks that the hero wins sum + rest when `mover` starts.
void Referee::justify(Sum sum, Value rest, Player hero, Player mover, std::string_view reason) {
  std::map<std::size_t, std::string_view> cuts;
  std::vector<const Step*> cited;
  for (const std::string_view item : fields(reason == "." ? "" : reason, ',')) {
    if (item[0] == 'r') {
      require(std::exchange(mover, other(hero)) == hero, "a reply is made out of turn");
      const std::uint64_t wanted = natural(item.substr(1));
      std::uint64_t count = 0;
      for_each_option(Sum(sum), hero, [&](const Sum& after) {
        if (count++ == wanted) sum = after;
      });
      require(wanted < count, "a reply is not a legal move");
    } else if (const std::size_t equals = item.find('='); equals != std::string_view::npos) {
      require(!is_misere, "cuts do not hold in misère play");
      cuts[&summand_named(item.substr(0, equals)) - summands.data()] = item.substr(equals + 1);
    } else {
      require(natural(item) < steps.size(), "a step is cited that has not been proved yet");
      cited.push_back(&steps[natural(item)]);
    }
  }
  std::vector<Part> uncovered = parts(sum, hero, cuts);
  for (const Step* step : cited) {
    for (const std::string& key : step->keys) {
      require(take_part(uncovered, key), "a cited step is about another position or player");
    }
  }
  if (is_misere && mover == hero) {
    for_each_option(sum, hero, [](const Sum&) { throw Refusal("a reply is missing"); });
  } else if (is_misere) {
    require(cited.size() == 1 && uncovered.empty(), "one step must cover the whole position");
  } else {
    std::vector<Value> terms = bounds(std::move(uncovered), hero);
    terms.push_back(as_seen_by(hero, rest));
    for (const Step* step : cited) terms.push_back(values.negative(step->rest));
    require(values.left_wins(terms, mover == hero ? kLeft : kRight),
            "the values of the parts do not add up to a win");
  }
}

std::vector<Value> Referee::options(const Written& value, Player player) {
  return value.options ? (*value.options)[player] : values.options(value.value, player);
}

// step ID HERO VALUE POSITION... : REASON...
void Referee::read_step(Words words) {
  const std::size_t colon = 4 + summands.size();
  require(words.size() > colon && words[colon] == ":", "a step needs a position for each summand");
  require(natural(words[1]) == steps.size(), "the steps must be numbered in order, from 0");
  const Player hero = player_named(words[2]);
  const Written& rest = value_named(words[3]);
  const Sum sum(words.begin() + 4, words.begin() + static_cast<std::ptrdiff_t>(colon));
  for (std::size_t i = 0; i < sum.size(); ++i) {
    if (sum[i] != "-") summands[i].rules->validate(sum[i]);
  }
  std::size_t next = colon + 1;
  const auto answer = [&](const Sum& after, Value rest_after) {
    require(next < words.size(), "a move of the opponent has no answer");
    justify(after, rest_after, hero, hero, words[next++]);
  };
  for_each_option(sum, other(hero), [&](const Sum& after) { answer(after, rest.value); });
  require(!is_misere || rest.value == Value{}, "misère play has no values");
  require(!is_misere || next > colon + 1, "in misère play, an opponent with no move wins");
  for (const Value option : options(rest, other(hero))) answer(sum, option);
  require(next == words.size(), "there are more answers than the opponent has moves");

  Step step{{}, as_seen_by(hero, rest.value)};
  for (Part& each : parts(sum, hero)) step.keys.push_back(std::move(each.key));
  steps.push_back(std::move(step));
}

// claim value VALUE : REASON REASON, claim outcome LETTER : REASON REASON, or
// claim first PLAYER winner PLAYER : REASON. The reasons are for Left's start and then Right's.
Claim Referee::read_claim(Words words) {
  Sum sum;
  std::vector<Claim::value_type> terms;
  for (const Summand& summand : summands) {
    sum.push_back(summand.rules->start());
    terms.emplace_back(summand.ruleset, summand.position);
  }
  Value rest;
  for (const Value plain : plain_summands) {
    rest = values.sum(rest, plain);
    terms.emplace_back("value", values.text(plain));
  }
  require(!terms.empty(), "the claim is about no summand");
  Claim claim{{"ruleset", terms.size() == 1 ? terms[0].first : "sum"}, {"position", ""}};
  for (const auto& [ruleset, position] : terms) {
    claim[1].second += (claim[1].second.empty() ? "" : " + ") +
                       (terms.size() == 1 ? "" : ruleset + " ") + position;
  }
  if (is_misere) claim.emplace_back("play", "misere");

  if (words.size() == 6 && words[1] == "value" && words[3] == ":" && !is_misere) {
    const Value value = value_named(words[2]).value;
    rest = values.sum(rest, values.negative(value));
    justify(sum, rest, kRight, kLeft, words[4]);
    justify(sum, rest, kLeft, kRight, words[5]);
    claim.emplace_back("value", values.text(value));
    const int outcome = 2 * values.left_wins({value}, kLeft) + values.left_wins({value}, kRight);
    claim.emplace_back("outcome", std::string(1, "RPNL"[outcome]));
  } else if (words.size() == 6 && words[1] == "outcome" && words[3] == ":") {
    const std::string_view letter = words[2];
    require(letter == "L" || letter == "R" || letter == "N" || letter == "P", "no such outcome");
    justify(sum, rest, letter == "L" || letter == "N" ? kLeft : kRight, kLeft, words[4]);
    justify(sum, rest, letter == "R" || letter == "N" ? kRight : kLeft, kRight, words[5]);
    claim.emplace_back("outcome", letter);
  } else if (words.size() == 7 && words[1] == "first" && words[3] == "winner" && words[5] == ":") {
    justify(sum, rest, player_named(words[4]), player_named(words[2]), words[6]);
    claim.emplace_back("first", words[2]);
    claim.emplace_back("winner", words[4]);
  } else if (words.size() == 5 && words[1] == "period" && words[3] == "from" && !is_misere) {
    require(summands.size() == 1 && terms.size() == 1, "a period belongs to one ruleset");
    heaps_of(summands[0]).add_period(natural(words[2], INT32_MAX), natural(words[4], INT32_MAX));
    claim[1] = {"period", std::to_string(natural(words[2]))};
    claim.emplace_back("preperiod", std::to_string(natural(words[4])));
  } else {
    throw Refusal("the claim has no known form");
  }
  return claim;
}

const Referee::Written& Referee::value_named(std::string_view word) const {
  require(natural(word) < written.size(), "a value is used that has not been given yet");
  return written[natural(word)];
}

Referee::Summand& Referee::summand_named(std::string_view word) {
  require(natural(word) < summands.size(), "there is no such summand");
  return summands[natural(word)];
}

// value ID NUMBER, value ID *N, value ID VALUE + NUMBER, or value ID { VALUE... | VALUE... }
void Referee::read_value(Words words) {
  require(natural(words[1]) == written.size(), "the values must be numbered in order, from 0");
  Written next;
  if (words.size() == 3) {
    next.value = words[2][0] == '*' ? values.nimber(natural(words[2].substr(1)))
                                    : Value{0, number_named(words[2])};
  } else if (words.size() == 5 && words[3] == "+") {
    next = value_named(words[2]);
    require(next.value.node != 0, "only a game that is not a number may have a number added");
    const Number x = number_named(words[4]);
    next.value = shifted(next.value, x);
    for (int side = 0; next.options && side < 2; ++side) {
      for (Value& option : (*next.options)[side]) option = shifted(option, x);
    }
  } else {
    require(words[2] == "{" && words.back() == "}" && std::ranges::count(words, "|") == 1,
            "the value has no known form");
    next.options.emplace();
    Player side = kLeft;
    for (const std::string_view word : words.subspan(3, words.size() - 4)) {
      if (word != "|") (*next.options)[side].push_back(value_named(word).value);
      if (word == "|") side = kRight;
    }
    next.value = values.game(*next.options);
  }
  written.push_back(std::move(next));
}

// summand RULESET POSITION
void Referee::read_summand(Words words) {
  limit(summands.size() < 100, "there are more than 100 summands");
  std::unique_ptr<Rules> rules = find_rules_(words[1], words[2]);
  if (!rules) {
    throw Refusal("the referee does not know the rules of " + shown(words[1]) +
                  "; 'sente referee FILE' checks this file against sente's own");
  }
  rules->validate(rules->start());
  const auto kind = std::ranges::find(summands, words[1], &Summand::ruleset) - summands.begin();
  summands.push_back(
      {std::string(words[1]), std::string(words[2]), std::move(rules), static_cast<char>(kind)});
}

void Referee::read_words(Words words) {
  const auto is = [&](std::string_view name, std::size_t size) {
    return words[0] == name && words.size() == size;
  };
  if (is("misere", 1) || is("summand", 3)) {
    require(!has_begun_, "this line must come before the proof");
    if (words[0] == "misere") is_misere = true;
    if (words[0] == "summand") read_summand(words);
    return;
  }
  has_begun_ = true;
  if (words[0] == "value" && words.size() >= 3) {
    read_value(words);
  } else if (is("plain", 2) && !is_misere) {
    plain_summands.push_back(value_named(words[1]).value);
  } else if (is("small", 3) && !is_misere) {
    const Summand& summand = summand_named(words[1]);
    summand.rules->validate(std::string(words[2]));
    most_evaluated_ = evaluated_.size() + kMostPerEvaluation;
    evaluate(&summand - summands.data(), std::string(words[2]));
  } else if (words[0] == "nimbers" && words.size() >= 3) {
    Heaps& heaps = heaps_of(summand_named(words[1]));
    for (const auto word : words.subspan(2)) heaps.add_nimber(natural(word, 1 << 20));
  } else if (is("period", 5) && words[3] == "from") {
    heaps_of(summand_named(words[1]))
        .add_period(natural(words[2], INT32_MAX), natural(words[4], INT32_MAX));
  } else if (words[0] == "step") {
    read_step(words);
  } else if (words[0] == "claim") {
    claim_ = read_claim(words);
  } else {
    throw Refusal("no line of this form starts with " + shown(words[0]));
  }
}

void Referee::read(std::string_view line) {
  const std::size_t step = steps.size();
  if (line.ends_with('\r')) line.remove_suffix(1);
  if (++lines_ == 1 && line.starts_with("\xef\xbb\xbf")) line.remove_prefix(3);
  const std::vector<std::string_view> words = fields(line, ' ');
  try {
    if (lines_ == 1) {
      require(words.size() == 2 && words[0] == "sente-certificate", "this is not a certificate");
      require(words[1] == "1", "this referee reads only version 1 of the format");
    } else if (!words.empty() && !claim_.empty()) {
      require(words.size() == 1 && words[0] == "end" && !std::exchange(has_ended_, true),
              "only 'end' may follow the claim");
    } else if (!words.empty()) {
      read_words(words);
    }
  } catch (const Refusal& refusal) {
    const std::string name = line.starts_with("step ") ? ", step " + std::to_string(step) : "";
    throw Refusal("line " + std::to_string(lines_) + name + ": " + refusal.what(),
                  refusal.is_limit);
  }
}

const Claim& Referee::claim() const {
  require(lines_ > 0, "the file is empty");
  if (!has_ended_) throw Refusal("line " + std::to_string(lines_) + ": the file is cut short");
  return claim_;
}

void for_each_line(std::istream& file, const std::function<void(std::string_view)>& visit) {
  const auto buffer = std::make_unique_for_overwrite<char[]>(kLongestLine);
  for (std::uint64_t number = 1; file.peek() != EOF; ++number) {
    if (!file.getline(buffer.get(), kLongestLine)) {
      throw Refusal("line " + std::to_string(number) + ": it is over 16 MiB long");
    }
    visit({buffer.get(), static_cast<std::size_t>(file.gcount()) - (file.eof() ? 0 : 1)});
  }
  require(!file.bad(), "the file cannot be read");
}

}  // namespace referee
