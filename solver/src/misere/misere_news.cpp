// The news is a list of items, each a tag and then these numbers and texts:
//
//   kComponent  its ruleset's name, its position, and 1 if it is the negative of that
//   kHeap       the size of a nim-heap
//   kGenus      a list, as in MisereForms::genera
//   kForm       a list of its options, ascending and each less the one before; its label; 4 times
//               its birthday, plus 2 for a nim-heap, plus 1 if the mover wins; and its genus
//   kFormOfSum  a list of atoms, and the form of their sum
//   kResult     a list of atoms, the player who starts, and 1 if that player wins
//
// A list is its length and then its members. Components and heaps are the atoms, and are numbered
// from 0 as they come. Genera are numbered from 1, and 0 is one that has not been found. A
// canonical form is named by its label. The forms of sums come in the order in which they were
// entered, with none left out, so a reader may enter them in turn.
#include "misere/misere_news.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <utility>

#include "misere/misere_sums.h"
#include "parallel/crew.h"
#include "rules/position_text.h"
#include "sente/internal/wire.h"
#include "tables/charged_vector.h"

namespace sente::internal {
namespace {

using Atom = MisereTables::Atom;

enum NewsItem : std::uint8_t { kComponent, kHeap, kForm, kFormOfSum, kResult, kGenus };

// Text costs more than a table's entry, so a result must be 2 to this power times as costly.
constexpr unsigned kWorthOfText = 2;

class MisereNewsWriter final : public NewsWriter {
 public:
  MisereNewsWriter(std::shared_ptr<MisereTables> tables, std::span<const Ruleset> rulesets,
                   bool of_forms)
      : tables_(std::move(tables)),
        rulesets_(rulesets.begin(), rulesets.end()),
        writes_forms_(of_forms) {}
  MisereNewsWriter(const MisereNewsWriter&) = delete;
  MisereNewsWriter& operator=(const MisereNewsWriter&) = delete;
  ~MisereNewsWriter() override { tables_->keep_results_from(UINT64_MAX); }

  std::string write() override {
    if (writes_forms_) write_forms();
    for (const auto [sum, mover] : tables_->take_costly_results()) {
      if (!introduce_atoms(sum)) continue;
      write_sum(kResult, sum);
      writer_.number(static_cast<int>(mover)).number(tables_->wins(sum, mover).value() ? 1 : 0);
    }
    return writer_.take();
  }

  void set_least_worth(unsigned /*of_values*/, unsigned of_proofs) override {
    tables_->keep_results_from(std::uint64_t{1} << std::min(of_proofs + kWorthOfText - 2, 62U));
  }

  std::size_t bytes() const override { return 24 * atoms_.size() + has_form_.size() / 8; }

 private:
  void write_forms() {
    for (const MisereTables::Id sum : tables_->formed_since(formed_)) {
      if (!introduce_atoms(sum)) {
        writes_forms_ = false;
        return;
      }
      const MisereForms::Id form = tables_->form_of(sum);
      // A form's options are those of the sum's followers, which came before.
      if (form >= has_form_.size()) has_form_.resize(2 * std::size_t{form});
      if (!has_form_[form]) write_form(form);
      write_sum(kFormOfSum, sum);
      writer_.number(form);
      ++formed_;
    }
  }

  void write_form(MisereForms::Id form) {
    has_form_[form] = true;
    const MisereForms::Summary summary = tables_->forms.summary(form);
    const std::uint32_t genus = introduce_genus(summary.genus);
    writer_.number(kForm).number(tables_->forms.options(form).size());
    MisereForms::Id last = 0;
    for (const auto option : tables_->forms.options(form)) {
      writer_.number(option - std::exchange(last, option));
    }
    writer_.number(form);
    writer_.number(4 * std::uint64_t{summary.birthday} + (summary.is_nim_heap ? 2 : 0) +
                   (summary.mover_wins ? 1 : 0));
    writer_.number(genus);
  }

  std::uint32_t introduce_genus(SharedLists::Id genus) {
    const auto [entry, is_new] = genera_.try_emplace(genus, genera_.size());
    if (is_new) {
      const SharedLists::List words = tables_->forms.genera()[genus];
      writer_.number(kGenus).number(words.size());
      for (const std::uint32_t word : words) writer_.number(word);
    }
    return entry->second;
  }

  void write_sum(NewsItem item, MisereTables::Id sum) {
    writer_.number(item).number(tables_->sums[sum].size());
    for (const Atom atom : tables_->sums[sum]) writer_.number(atoms_.at(atom));
  }

  // False if one has no text.
  bool introduce_atoms(MisereTables::Id sum) {
    return std::ranges::all_of(tables_->sums[sum], [&](Atom atom) {
      return atoms_.contains(atom) ||
             (write_atom(atom) && atoms_.emplace(atom, atoms_.size()).second);
    });
  }

  bool write_atom(Atom atom) {
    if (MisereTables::is_heap(atom)) {
      writer_.number(kHeap).number(tables_->heap_size(atom));
      return true;
    }
    const MisereTables::Component component = tables_->component(atom);
    for (const Ruleset& ruleset : rulesets_) {
      const AnyRules& rules = RulesetAccess::rules(ruleset);
      const GameTree* tree = &rules.tree();
      while (tree != nullptr && tree != component.tree) tree = tree->narrower();
      if (tree == nullptr) continue;
      const std::optional<std::string> text = print_tabled(rules, *tree, component.position);
      if (text)
        writer_.number(kComponent).text(rules.name()).text(*text).number(component.negated ? 1 : 0);
      return text.has_value();
    }
    return false;
  }

  std::shared_ptr<MisereTables> tables_;
  std::vector<Ruleset> rulesets_;
  bool writes_forms_;
  WireWriter writer_;
  std::size_t formed_ = 0;
  absl::flat_hash_map<Atom, std::uint32_t> atoms_;
  absl::flat_hash_map<SharedLists::Id, std::uint32_t> genera_{{SharedLists::kNone, 0}};
  std::vector<bool> has_form_;
};

class MisereNewsReader final : public NewsReader {
 public:
  MisereNewsReader(Budget& budget, std::shared_ptr<MisereTables> tables,
                   std::span<const Ruleset> rulesets)
      : budget_(budget),
        tables_(std::move(tables)),
        rulesets_(rulesets.begin(), rulesets.end()),
        crew_(budget, 1),
        forms_(budget) {}

  void read(std::string_view news) override {
    crew_.race([&](Worker& worker) {
      MisereSums sums(budget_, *tables_, worker);
      for (WireReader reader(news); !reader.at_end();) {
        worker.visit();
        read_item(reader, sums);
      }
      return true;
    });
  }

 private:
  void read_item(WireReader& reader, MisereSums& sums) {
    const std::uint64_t item = reader.number();
    if (item == kComponent) return atoms_.push_back(read_component(reader));
    if (item == kHeap) {
      MisereTables::Sum heap;
      tables_->add_heap(heap, reader.number());
      return atoms_.push_back(heap.at(0));
    }
    if (item == kGenus) return genera_.push_back(tables_->forms.genera().add(read_list(reader)));
    if (item == kForm) return read_form(reader);
    // The forms that this run has found may have other sums to stand for them.
    const std::optional<MisereTables::Sum> sum =
        read_sum(reader, item == kResult ? &sums : nullptr);
    if (item == kFormOfSum) {
      const MisereForms::Id form = forms_.at(reader.number());
      lacks_a_form_ = lacks_a_form_ || !sum;
      if (!lacks_a_form_) tables_->enter_form(tables_->sums.add(*sum), form);
      return;
    }
    const Player mover = kPlayers.at(reader.number());
    const bool wins = reader.number() != 0;
    if (sum) tables_->enter_result(tables_->sums.add(*sum), mover, wins, 0);
  }

  // Valid until the next call.
  std::span<std::uint32_t> read_list(WireReader& reader) {
    list_.clear();
    for (std::uint64_t left = reader.number(); left > 0; --left) list_.push_back(reader.number());
    return list_;
  }

  void read_form(WireReader& reader) {
    const std::span<MisereForms::Id> options = read_list(reader);
    // In a loop of its own, the look-ups wait for memory together.
    std::size_t label = 0;
    for (MisereForms::Id& option : options) option = forms_.at(label += option);
    if (!std::ranges::is_sorted(options)) std::ranges::sort(options);
    label = reader.number();
    const std::uint64_t facts = reader.number();
    const MisereForms::Summary summary{static_cast<std::uint32_t>(facts / 4), (facts & 2) != 0,
                                       (facts & 1) != 0, genera_.at(reader.number())};
    if (label >= forms_.size()) forms_.resize(label + 1);
    forms_[label] = tables_->forms.restore(options, summary);
  }

  // SharedLists::kNone if this build does not take it for one component.
  Atom read_component(WireReader& reader) {
    const auto ruleset = std::ranges::find(rulesets_, reader.text(), &Ruleset::name);
    const std::string_view text = reader.view();
    const bool negated = reader.number() != 0;
    const auto position = ruleset != rulesets_.end()
                              ? read_tabled(RulesetAccess::rules(*ruleset), text)
                              : std::nullopt;
    if (!position) return SharedLists::kNone;
    return tables_->atom_of({position->tree, position->bytes.data(), position->negated != negated});
  }

  std::optional<MisereTables::Sum> read_sum(WireReader& reader, MisereSums* reducer) {
    MisereTables::Sum sum;
    bool is_whole = true;
    for (std::uint64_t left = reader.number(); left > 0; --left) {
      const Atom atom = atoms_.at(reader.number());
      if (atom == SharedLists::kNone) {
        is_whole = false;
      } else if (reducer != nullptr && !MisereTables::is_heap(atom)) {
        reducer->add_reduced(sum, atom);
      } else {
        MisereTables::add_atom(sum, atom);
      }
    }
    return is_whole ? std::optional(sum) : std::nullopt;
  }

  Budget& budget_;
  std::shared_ptr<MisereTables> tables_;
  std::vector<Ruleset> rulesets_;
  Crew crew_;  // The solver's own may be at work.
  std::vector<Atom> atoms_;
  ChargedVector<MisereForms::Id> forms_;  // By label.
  std::vector<SharedLists::Id> genera_{SharedLists::kNone};
  std::vector<std::uint32_t> list_;
  bool lacks_a_form_ = false;
};

}  // namespace

std::unique_ptr<NewsWriter> write_misere_news(std::shared_ptr<MisereTables> tables,
                                              std::span<const Ruleset> rulesets, bool of_forms) {
  return std::make_unique<MisereNewsWriter>(std::move(tables), rulesets, of_forms);
}

std::unique_ptr<NewsReader> read_misere_news(Budget& budget, std::shared_ptr<MisereTables> tables,
                                             std::span<const Ruleset> rulesets) {
  return std::make_unique<MisereNewsReader>(budget, std::move(tables), rulesets);
}

}  // namespace sente::internal
