#include "values.h"

#include <numeric>
#include <set>
#include <utility>

namespace referee {

Value Values::nimber(std::uint64_t n) {
  const auto [place, is_new] = nimbers_.try_emplace(n, Value{std::ssize(nodes_)});
  if (is_new) nodes_.push_back({.nimber = n, .negative = place->second, .temperature = 0});
  return place->second;
}

const std::vector<Value>& Values::node_options(Value g, Player player) {
  Node& node = nodes_[g.node];
  limit(node.nimber <= 2000, "the options of a nimber above *2000 are too many to list");
  std::vector<Value>& list = node.options[player];
  while (list.size() < node.nimber) list.push_back(nimber(list.size()));
  return list;
}

std::vector<Value> Values::options(Value g, Player player) {
  std::vector<Value> list = node_options(g, player);
  for (Value& option : list) option = shifted(option, g.number);
  if (g.node != 0) return list;
  const Number step = g.number % kOne != 0 ? g.number & -g.number : kOne;
  if (step == kOne && g.number * sign_of(player) <= 0) return {};
  return {shifted(g, -sign_of(player) * step)};
}

bool Values::at_most(Value g, Value h) {
  if (g.node == h.node) return g.number <= h.number;
  if (stop(g, kLeft) < stop(h, kRight)) return true;
  if (stop(g, kLeft) > stop(h, kLeft) || stop(g, kRight) > stop(h, kRight)) return false;
  const auto is_nimber = [&](Value v) { return v.node == 0 || nodes_[v.node].nimber != 0; };
  if (is_nimber(g) && is_nimber(h)) return false;
  const std::array key{g.node, h.node, g.number - h.number};
  if (const auto known = comparisons_.find(key); known != comparisons_.end()) return known->second;
  const Deeper deeper(depth_);
  const auto left_gains = [&](Value option) { return at_most(h, shifted(option, g.number)); };
  const auto right_gains = [&](Value option) { return at_most(shifted(option, h.number), g); };
  const bool holds = std::ranges::none_of(node_options(g, kLeft), left_gains) &&
                     std::ranges::none_of(node_options(h, kRight), right_gains);
  return comparisons_[key] = holds;
}

// The simplicity theorem. Every number strictly between `low` and `high` fits, and none outside.
std::optional<Number> Values::as_number(const Options& options, Number low, Number high) {
  const auto pushes = [&](Player player, Number x) {
    return std::ranges::any_of(options[player], [&](Value v) {
      return no_better(player, {0, x}, v);
    });
  };
  const auto fits = [&](Number x) { return !pushes(kLeft, x) && !pushes(kRight, x); };
  if (low >= high) return low == high && fits(low) ? std::optional(low) : std::nullopt;
  Number x = low > 0 ? low / kOne * kOne : high < 0 ? high / kOne * kOne : 0;
  const bool rises = pushes(kLeft, x);
  while (pushes(rises ? kLeft : kRight, x)) x += rises ? kOne : -kOne;
  for (Number step = kOne / 2; !fits(x); step /= 2) {
    limit(step > 0, "a number has a denominator above 2^32");
    x += pushes(kLeft, x) ? step : -step;
  }
  return x;
}

Value Values::game(Options options) {
  Number low = INT64_MIN;
  Number high = INT64_MAX;
  for (const Player player : {kLeft, kRight}) {
    std::vector<Value> kept;
    for (const Value v : options[player]) {
      if (std::ranges::any_of(kept, [&](Value k) { return no_better(player, v, k); })) continue;
      std::erase_if(kept, [&](Value k) { return no_better(player, k, v); });
      kept.push_back(v);
    }
    std::ranges::sort(kept);
    options[player] = kept;
  }
  for (const Value v : options[kLeft]) low = std::max(low, stop(v, kRight));
  for (const Value v : options[kRight]) high = std::min(high, stop(v, kLeft));
  if (const auto x = as_number(options, low, high)) return shifted({}, *x);

  std::vector<std::int64_t> form{std::ssize(options[kLeft])};
  std::set<std::uint64_t> nimbers;
  bool are_nimbers = options[kLeft] == options[kRight];
  for (std::vector<Value>& list : options) {
    for (Value& v : list) {
      v = shifted(v, -low);
      form.insert(form.end(), {v.node, v.number});
      are_nimbers = are_nimbers && v == nimber(nodes_[v.node].nimber);
      if (are_nimbers) nimbers.insert(nodes_[v.node].nimber);
    }
  }
  std::uint64_t mex = 0;
  while (nimbers.contains(mex)) ++mex;
  if (are_nimbers) return shifted(nimber(mex), low);

  const auto [place, is_new] = forms_.try_emplace(std::move(form), Value{std::ssize(nodes_)});
  const Value g = place->second;
  if (is_new) nodes_.push_back({.options = std::move(options), .right_stop = high - low});
  if (!nodes_[g.node].canonical) nodes_[g.node].canonical = without_reversible_options(g);
  return shifted(*nodes_[g.node].canonical, low);
}

// What a reversal through a number would leave is dominated, as g is not a number.
Value Values::without_reversible_options(Value g) {
  const Deeper deeper(depth_);
  Options simpler;
  for (const Player player : {kLeft, kRight}) {
    for (const Value option : node_options(g, player)) {
      const std::vector<Value>& replies = node_options(option, other(player));
      const auto reply = std::ranges::find_if(
          replies, [&](Value r) { return no_better(player, shifted(r, option.number), g); });
      if (reply == replies.end()) {
        simpler[player].push_back(option);
        continue;
      }
      for (const Value next : node_options(*reply, player)) {
        simpler[player].push_back(shifted(next, reply->number + option.number));
      }
    }
  }
  return simpler == nodes_[g.node].options ? g : game(simpler);
}

Value Values::negative(Value g) {
  if (g.node == 0) return {0, -g.number};
  if (!nodes_[g.node].negative) {
    const Deeper deeper(depth_);
    Options swapped;
    for (const Player player : {kLeft, kRight}) {
      for (const Value v : node_options(g, player)) swapped[other(player)].push_back(negative(v));
    }
    nodes_[g.node].negative = game(swapped);
  }
  return shifted(*nodes_[g.node].negative, -g.number);
}

Value Values::sum(Value g, Value h) {
  if (g.node > h.node) std::swap(g, h);
  if (g.node == 0) return shifted(h, g.number);
  const std::uint64_t m = nodes_[g.node].nimber;
  const std::uint64_t n = nodes_[h.node].nimber;
  if (m != 0 && n != 0) return shifted(nimber(m ^ n), g.number + h.number);
  if (!sums_.contains({g.node, h.node})) {
    const Deeper deeper(depth_);
    Options options;
    for (const Player player : {kLeft, kRight}) {
      for (const Value v : node_options(g, player)) options[player].push_back(sum(v, {h.node}));
      for (const Value v : node_options(h, player)) options[player].push_back(sum(v, {g.node}));
    }
    const Value total = game(options);
    sums_[{g.node, h.node}] = total;
  }
  return shifted(sums_[{g.node, h.node}], g.number + h.number);
}

// The stop of g's node cooled by t, if `player` must start.
Number Values::scaffold(Value g, Player player, Number t) {
  const Deeper deeper(depth_);
  Number best = INT64_MIN;
  for (const Value v : node_options(g, player)) {
    const bool is_frozen = v.node == 0 || t >= cooled(v).temperature;
    const Number wall = is_frozen ? nodes_[v.node].mean : scaffold(v, other(player), t);
    best = std::max(best, sign_of(player) * (v.number + wall) - t);
  }
  return sign_of(player) * best;
}

// The temperature is the least t at which the scaffolds meet, and the mean is where they do.
const Values::Node& Values::cooled(Value g) {
  Node& node = nodes_[g.node];
  if (node.temperature >= 0) return node;
  const auto is_hot = [&](Number t) { return scaffold(g, kLeft, t) > scaffold(g, kRight, t); };
  Number high = node.right_stop == 0 ? 0 : kOne;
  while (is_hot(high)) high *= 2;
  Number low = 0;
  while (low < high) {
    const Number t = std::midpoint(low, high);
    is_hot(t) ? low = t + 1 : high = t;
  }
  node.mean = scaffold(g, kLeft, low);
  limit(node.mean == scaffold(g, kRight, low), "a temperature has a denominator above 2^32");
  node.temperature = low;
  return node;
}

// Adding hot games up is slow, so their first moves are played out. If their means add up to m and
// the hottest has temperature t, then m - t <= right stop <= m <= left stop <= m + t.
bool Values::left_wins(std::vector<Value> terms, Player mover, int plies) {
  Value number;
  for (Value& term : terms) number = shifted(number, std::exchange(term.number, 0));
  std::erase(terms, Value{});
  if (terms.size() > 2) {
    std::ranges::sort(terms, std::greater(), [&](Value v) { return cooled(v).temperature; });
    Value mean = number;
    for (const Value term : terms) mean = shifted(mean, cooled(term).mean);
    const Number lead = sign_of(mover) * mean.number;
    const Number heat = cooled(terms[0]).temperature;
    if (lead > 0 || lead < -heat) return (lead > 0) == (mover == kLeft);
    if (heat > 0 && plies < 12) {
      for (std::size_t i = 0; i < terms.size(); ++i) {
        for (const Value option : node_options(terms[i], mover)) {
          std::vector<Value> after = terms;
          after[i] = shifted(option, number.number);
          if (left_wins(after, other(mover), plies + 1) == (mover == kLeft)) return mover == kLeft;
        }
      }
      return mover != kLeft;
    }
  }
  for (; terms.size() > 1; terms.pop_back()) number = sum(number, terms.back());
  const Value first = terms.empty() ? Value{} : terms[0];
  return no_better(mover, first, negative(number)) != (mover == kLeft);
}

// A long part gets a name, as a value written in full can be exponentially longer.
std::string Values::text(Value g, std::map<Value, std::string>& names, std::string& definitions) {
  const std::uint64_t n = nodes_[g.node].nimber;
  if (g.node == 0 || n != 0) {
    const Number unit = std::gcd(g.number, kOne);
    std::string x = g.number == 0 && n != 0 ? "" : std::to_string(g.number / unit);
    if (unit != kOne) x += "/" + std::to_string(kOne / unit);
    return x + (n == 0 ? "" : n == 1 ? "*" : "*" + std::to_string(n));
  }
  if (names.contains(g)) return names[g];
  const Deeper deeper(depth_);
  std::array<std::string, 2> sides;
  for (const Player player : {kLeft, kRight}) {
    for (const Value v : options(g, player)) {
      sides[player] += (sides[player].empty() ? "" : ",") + text(v, names, definitions);
    }
  }
  std::string whole = "{" + sides[kLeft] + "|" + sides[kRight] + "}";
  const bool is_switch = sides[kLeft].find_first_not_of("0123456789/") == std::string::npos;
  if (is_switch && sides[kRight] == "-" + sides[kLeft]) return "+-" + sides[kLeft];
  if (whole == "{0|*}" || whole == "{*|0}") return whole[1] == '0' ? "^" : "v";
  if (whole.size() <= 60 || depth_ == 1) return whole;
  const std::string name = "g" + std::to_string(names.size() + 1);
  definitions += name + " = " + whole + "; ";
  return names[g] = name;
}

std::string Values::text(Value g) {
  std::map<Value, std::string> names;
  std::string definitions;
  const std::string last = text(g, names, definitions);
  return definitions + last;
}

}  // namespace referee
