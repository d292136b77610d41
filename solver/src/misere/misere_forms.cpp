#include "misere/misere_forms.h"

#include <algorithm>
#include <string>

#include "sente/internal/impartial/nimber_facts.h"
#include "sente/internal/recursion.h"

namespace sente {
namespace internal {
namespace {

std::uint64_t misere_nimber(const Genus& genus, std::size_t stars) {
  const std::vector<std::uint64_t>& known = genus.misere_nimbers;
  return stars < known.size() ? known[stars] : known[known.size() - 2 + (stars - known.size()) % 2];
}

}  // namespace

MisereForms::MisereForms(Budget& budget)
    : budget_(budget), charge_(budget), options_(budget), facts_(budget) {
  canonical({});
}

bool MisereForms::simplifies_to(WordLists::List options, Id h) const {
  const WordLists::List kept = options_[h];
  return std::ranges::includes(options, kept) && std::ranges::all_of(options, [&](Id option) {
           return std::ranges::binary_search(options_[option], h) ||
                  std::ranges::binary_search(kept, option);
         });
}

MisereForms::Id MisereForms::canonical(std::vector<Id> options) {
  std::ranges::sort(options);
  options.erase(std::unique(options.begin(), options.end()), options.end());
  const bool mover_wins = options.empty() || std::ranges::any_of(options, [&](Id option) {
                            return !facts_[option].mover_wins;
                          });
  // An option with a move to H is younger than any of H's, so the youngest is such a one.
  if (!options.empty()) {
    for (const Id h : options_[options.back()]) {
      if ((h != kZero || mover_wins) && simplifies_to(options, h)) return h;
    }
  }
  const auto [id, added] = options_.add(options);
  if (!added) return id;
  Facts facts{0, true, mover_wins};
  for (const Id option : options) {
    facts.birthday = std::max(facts.birthday, facts_[option].birthday + 1);
    facts.is_nim_heap = facts.is_nim_heap && facts_[option].is_nim_heap;
  }
  facts.is_nim_heap = facts.is_nim_heap && facts.birthday == options.size();
  facts_.push_back(facts);
  return id;
}

std::optional<std::uint32_t> MisereForms::as_nim_heap(Id g) const {
  return facts_[g].is_nim_heap ? std::optional(facts_[g].birthday) : std::nullopt;
}

Genus MisereForms::genus(Id g) {
  while (genera_.size() <= g) add_genus(static_cast<Id>(genera_.size()));
  return genera_[g];
}

// From G + k·*2 there are moves to each G' + k·*2, to G + (k-1)·*2, and to that plus *, whose
// misère nimber differs in its last bit. Once every option's sequence alternates, G's goes on
// repeating as soon as it has repeated once.
void MisereForms::add_genus(Id g) {
  poll(budget_);
  std::vector<std::uint64_t> seen;
  const auto mex_of_options = [&](auto nimber) {
    for (const Id option : options_[g]) seen.push_back(nimber(genera_[option]));
    const std::uint64_t least = least_missing(seen);
    seen.clear();
    return least;
  };
  Genus genus;
  genus.nimber = mex_of_options([](const Genus& option) { return option.nimber; });
  std::size_t settled = 2;
  for (const Id option : options_[g]) {
    settled = std::max(settled, genera_[option].misere_nimbers.size());
  }
  std::vector<std::uint64_t>& sequence = genus.misere_nimbers;
  for (std::size_t k = 0; k <= settled || sequence[k - 1] != sequence[k - 3]; ++k) {
    if (k > 0) seen = {sequence[k - 1], sequence[k - 1] ^ 1};
    if (k == 0 && g == kZero) seen = {0};
    sequence.push_back(
        mex_of_options([&](const Genus& option) { return misere_nimber(option, k); }));
  }
  while (sequence.size() > 2 && sequence.back() == sequence[sequence.size() - 3]) {
    sequence.pop_back();
  }
  genus.is_nim_heap = facts_[g].is_nim_heap;
  classify(g, genus);
  charge_.add(3 * sizeof genus + 16 + sequence.capacity() * sizeof(std::uint64_t));
  genera_.push_back(std::move(genus));
}

// As in Winning Ways, chapter 13: the tame options must give the game's two nimbers by themselves,
// and every wild option must have moves that revert each of those.
void MisereForms::classify(Id g, Genus& genus) const {
  const std::uint64_t normal = genus.nimber;
  const std::uint64_t misere = genus.misere_nimbers[0];
  const bool looks_tame = normal == misere || normal + misere == 1;
  if (!looks_tame && normal > 1) return;
  const auto reverts = [&](const Genus& reply, bool in_misere) {
    const std::uint64_t other = in_misere ? reply.nimber : reply.misere_nimbers[0];
    if (in_misere ? reply.misere_nimbers[0] != misere : reply.nimber != normal) return false;
    if (looks_tame) return reply.is_tame;
    return (reply.is_tame || reply.is_restive) && (other < 2 || other / 2 == misere / 2);
  };
  std::vector<std::uint64_t> normal_seen;
  std::vector<std::uint64_t> misere_seen;
  for (const Id option : options_[g]) {
    if (genera_[option].is_tame) {
      normal_seen.push_back(genera_[option].nimber);
      misere_seen.push_back(genera_[option].misere_nimbers[0]);
      continue;
    }
    for (const bool in_misere : {false, true}) {
      if (std::ranges::none_of(options_[option],
                               [&](Id reply) { return reverts(genera_[reply], in_misere); })) {
        return;
      }
    }
  }
  if (g != kZero &&
      (least_missing(normal_seen) != normal || least_missing(misere_seen) != misere)) {
    return;
  }
  (looks_tame ? genus.is_tame : genus.is_restive) = true;
}

Genus genus_of_nim(std::uint64_t total, std::size_t large_heaps) {
  Genus genus{total, {total, total ^ 2}, large_heaps <= 1, true, false};
  if (large_heaps == 0) genus.misere_nimbers = {total ^ 1, total ^ 2, total};
  return genus;
}

}  // namespace internal

std::string to_string(const Genus& genus) {
  std::string text = std::to_string(genus.nimber);
  if (genus.is_nim_heap) return text;
  text += '^';
  for (const std::uint64_t nimber : genus.misere_nimbers) {
    text += nimber < 10 ? std::to_string(nimber) : "(" + std::to_string(nimber) + ")";
    if (genus.is_tame || genus.is_restive) break;
  }
  return text;
}

}  // namespace sente
