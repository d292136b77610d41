#include "misere/misere_forms.h"

#include <absl/container/inlined_vector.h>

#include <algorithm>
#include <string>

#include "sente/error.h"
#include "sente/internal/impartial/nimber_facts.h"
#include "sente/internal/recursion.h"

namespace sente {
namespace internal {
namespace {

bool looks_tame(std::uint64_t normal, std::uint64_t misere) {
  return normal == misere || normal + misere == 1;
}

}  // namespace

// A list of a nimber, a kind, and the misère nimbers beside 0, 1, 2... heaps of two.
class MisereForms::KnownGenus {
 public:
  enum Kind : std::uint8_t { kWild, kTame, kRestive };

  explicit KnownGenus(SharedLists::List words) : words_(words) {}

  std::uint64_t nimber() const { return words_[0]; }
  bool is(Kind kind) const { return words_[1] == kind; }
  SharedLists::List misere_nimbers() const { return words_.subspan(2); }
  // The last two of the list alternate for ever.
  std::uint64_t misere_nimber(std::size_t twos) const {
    const SharedLists::List known = misere_nimbers();
    return twos < known.size() ? known[twos] : known[known.size() - 2 + (twos - known.size()) % 2];
  }

 private:
  SharedLists::List words_;
};

MisereForms::MisereForms(Budget& budget)
    : budget_(budget), options_(budget, kNotes), genera_(budget, 0) {
  canonical({});
}

bool MisereForms::mover_wins(SharedLists::List options) const {
  return options.empty() ||
         std::ranges::any_of(options, [&](Id option) { return facts(option).mover_wins == 0; });
}

bool MisereForms::simplifies_to(SharedLists::List options, Id h) const {
  const SharedLists::List kept = options_[h];
  return std::ranges::includes(options, kept) && std::ranges::all_of(options, [&](Id option) {
           return std::ranges::binary_search(options_[option], h) ||
                  std::ranges::binary_search(kept, option);
         });
}

MisereForms::Id MisereForms::canonical(std::vector<Id> options) {
  std::ranges::sort(options);
  options.erase(std::unique(options.begin(), options.end()), options.end());
  // An option with a move to H is younger than any of H's, so the youngest is such a one.
  if (!options.empty()) {
    for (const Id h : options_[options.back()]) {
      if ((h != kZero || mover_wins(options)) && simplifies_to(options, h)) return h;
    }
  }
  return assemble(options);
}

MisereForms::Id MisereForms::assemble(SharedLists::List options) {
  const Id id = options_.add(options);
  if (facts(id).are_known != 0) return id;
  std::uint32_t birthday = 0;
  bool are_heaps = true;
  for (const Id option : options) {
    birthday = std::max<std::uint32_t>(birthday, facts(option).birthday + 1);
    are_heaps = are_heaps && facts(option).is_nim_heap != 0;
  }
  if (birthday >= 1 << 29)
    throw LimitError(LimitError::Kind::kSize, "a game has 2^29 moves or more");
  note(id, {birthday, are_heaps && birthday == options.size(), mover_wins(options),
            SharedLists::kNone});
  return id;
}

MisereForms::Summary MisereForms::summary(Id g) const {
  const Facts known = facts(g);
  return {known.birthday, known.is_nim_heap != 0, known.mover_wins != 0,
          options_.note(g, kGenus).load()};
}

MisereForms::Id MisereForms::restore(SharedLists::List options, const Summary& summary) {
  const Id id = options_.add(options);
  note(id, summary);
  return id;
}

void MisereForms::note(Id id, const Summary& summary) {
  const Facts known{summary.birthday, summary.is_nim_heap ? 1U : 0U, summary.mover_wins ? 1U : 0U,
                    1};
  options_.note(id, kFacts).store(std::bit_cast<std::uint32_t>(known), std::memory_order_release);
  if (summary.genus != SharedLists::kNone)
    options_.note(id, kGenus).store(summary.genus, std::memory_order_release);
}

std::optional<std::uint32_t> MisereForms::as_nim_heap(Id g) const {
  return facts(g).is_nim_heap != 0 ? std::optional<std::uint32_t>(facts(g).birthday) : std::nullopt;
}

MisereForms::KnownGenus MisereForms::known_genus(Id g) const {
  return KnownGenus(genera_[options_.note(g, kGenus).load()]);
}

Genus MisereForms::genus(Id g) {
  find_genus(g);
  const KnownGenus known = known_genus(g);
  const SharedLists::List sequence = known.misere_nimbers();
  return {known.nimber(),
          {sequence.begin(), sequence.end()},
          facts(g).is_nim_heap != 0,
          known.is(KnownGenus::kTame),
          known.is(KnownGenus::kRestive)};
}

// From G + k·*2 there are moves to each G' + k·*2, to G + (k-1)·*2, and to that plus *, whose
// misère nimber differs in its last bit. Once every option's sequence alternates, G's goes on
// repeating as soon as it has repeated once.
void MisereForms::find_genus(Id g) {
  if (options_.note(g, kGenus).load() != SharedLists::kNone) return;
  absl::InlinedVector<KnownGenus, 64> of_options;
  std::size_t settled = 2;
  for (const Id option : options_[g]) {
    if (options_.note(option, kGenus).load() == SharedLists::kNone) {
      recurse(budget_, [&] { find_genus(option); });
    }
    settled =
        std::max(settled, of_options.emplace_back(known_genus(option)).misere_nimbers().size());
  }
  absl::InlinedVector<std::uint64_t, 64> seen;
  const auto mex_of_options = [&](auto nimber) {
    for (const KnownGenus& option : of_options) seen.push_back(nimber(option));
    const auto least = static_cast<std::uint32_t>(least_missing(seen));
    seen.resize(0);
    return least;
  };
  const std::uint32_t normal = mex_of_options([](KnownGenus option) { return option.nimber(); });
  absl::InlinedVector<std::uint32_t, 16> sequence;
  for (std::size_t k = 0; k <= settled || sequence[k - 1] != sequence[k - 3]; ++k) {
    if (k > 0) seen = {sequence[k - 1], sequence[k - 1] ^ 1};
    if (k == 0 && g == kZero) seen = {0};
    sequence.push_back(mex_of_options([&](KnownGenus option) { return option.misere_nimber(k); }));
  }
  while (sequence.size() > 2 && sequence.back() == sequence[sequence.size() - 3]) {
    sequence.pop_back();
  }
  const std::uint32_t misere = sequence[0];
  const KnownGenus::Kind kind = !is_tame_or_restive(g, normal, misere) ? KnownGenus::kWild
                                : looks_tame(normal, misere)           ? KnownGenus::kTame
                                                                       : KnownGenus::kRestive;
  sequence.insert(sequence.begin(), {normal, kind});
  options_.note(g, kGenus).store(genera_.add(sequence), std::memory_order_release);
}

// As in Winning Ways, chapter 13: the tame options must give the game's two nimbers by themselves,
// and every wild option must have moves that revert each of those.
bool MisereForms::is_tame_or_restive(Id g, std::uint64_t normal, std::uint64_t misere) const {
  if (!looks_tame(normal, misere) && normal > 1) return false;
  const auto reverts = [&](KnownGenus reply, bool in_misere) {
    const std::uint64_t other = in_misere ? reply.nimber() : reply.misere_nimber(0);
    if (in_misere ? reply.misere_nimber(0) != misere : reply.nimber() != normal) return false;
    if (looks_tame(normal, misere)) return reply.is(KnownGenus::kTame);
    return !reply.is(KnownGenus::kWild) && (other < 2 || other / 2 == misere / 2);
  };
  absl::InlinedVector<std::uint64_t, 64> normal_seen;
  absl::InlinedVector<std::uint64_t, 64> misere_seen;
  for (const Id option : options_[g]) {
    const KnownGenus known = known_genus(option);
    if (!known.is(KnownGenus::kTame)) continue;
    normal_seen.push_back(known.nimber());
    misere_seen.push_back(known.misere_nimber(0));
  }
  if (g != kZero &&
      (least_missing(normal_seen) != normal || least_missing(misere_seen) != misere)) {
    return false;
  }
  return std::ranges::all_of(options_[g], [&](Id option) {
    const auto is_reverted = [&](bool in_misere) {
      return std::ranges::any_of(options_[option],
                                 [&](Id reply) { return reverts(known_genus(reply), in_misere); });
    };
    return known_genus(option).is(KnownGenus::kTame) || (is_reverted(false) && is_reverted(true));
  });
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
