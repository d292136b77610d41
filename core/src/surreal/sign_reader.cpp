// From a sign expansion back to its normal form, by undoing the rules in number_tree.cpp.
#include <deque>
#include <utility>
#include <vector>

#include "sente/error.h"
#include "sente/signs.h"
#include "surreal/fraction.h"
#include "surreal/ordinals.h"

namespace sente {
namespace {

using internal::NormalForm;

// A run of one sign; or, if it has a period, those runs ω times over.
struct Run {
  bool plus;
  NormalForm length;
  std::vector<Run> period;

  bool repeats() const { return !period.empty(); }
  const NormalForm& order() const { return length.first().exponent; }
};
using Runs = std::deque<Run>;

void append(Runs& runs, bool plus, const NormalForm& length) {
  if (length.is_zero()) return;
  if (runs.empty() || runs.back().repeats() || runs.back().plus != plus)
    runs.push_back({plus, {}, {}});
  runs.back().length = followed_by(runs.back().length, length);
}

[[noreturn]] void refuse_infinite_sum() {
  throw InputError("these signs make an infinite normal form, which is outside what sente knows");
}

// The value of signs that each move half as far as the one before: numerator / 2^places.
struct Halvings {
  mpz_class numerator;
  std::size_t places = 0;

  void add(bool plus, const mpq_class& count, internal::Effort& effort) {
    if (count + places > Dyadic::kMaxBits) internal::refuse_long_number();
    effort.spend(places / 256);
    const std::size_t n = count.get_num().get_ui();
    numerator = (numerator << n) + (plus ? 1 : -1) * ((mpz_class(1) << n) - 1);
    places += n;
  }
};

class Reader {
 public:
  Reader(Runs signs, internal::Effort& effort) : signs_(std::move(signs)), effort_(effort) {}

  NormalForm read() {
    std::vector<NormalForm::Term> terms;
    Runs exponent;
    while (!signs_.empty()) {
      if (signs_.front().repeats()) refuse_infinite_sum();
      positive_ = signs_.front().plus;
      take(NormalForm(1, {}));
      Runs reduced = read_exponent();
      exponent = terms.empty()
                     ? std::move(reduced)
                     : restore_minuses(std::move(reduced), exponent, terms.back().coefficient);
      const mpq_class size = read_coefficient();
      terms.push_back({positive_ ? size : -size, Reader(exponent, effort_).read()});
    }
    return NormalForm(std::move(terms));
  }

 private:
  void take(const NormalForm& length) {
    effort_.spend(100 + length.weight());
    signs_.front().length = after(length, signs_.front().length);
    if (signs_.front().length.is_zero()) signs_.pop_front();
  }

  bool is_long_run(std::size_t index) const {
    return index < signs_.size() && !signs_[index].repeats() && signs_[index].order() > pluses_;
  }

  Runs read_exponent() {
    Runs exponent;
    pluses_ = {};
    while (is_long_run(0)) {
      const Run run = signs_.front();
      if (run.plus == positive_) {
        append(exponent, true, after(pluses_, run.order()));
        pluses_ = run.order();
        take(NormalForm(1, pluses_));
        continue;
      }
      const NormalForm block = pluses_ + NormalForm(1, {});
      std::vector<NormalForm::Term> count;
      for (const auto& [coefficient, order] : run.length.terms()) {
        if (order >= block) count.push_back({coefficient, after(block, order)});
      }
      append(exponent, false, NormalForm(count));
      take(blocks(block, NormalForm(count)));
    }
    return exponent;
  }

  static Runs restore_minuses(Runs reduced, const Runs& previous, const mpq_class& coefficient) {
    NormalForm pluses;
    if (!reduced.empty() && reduced.front().plus) {
      pluses = reduced.front().length;
      reduced.pop_front();
    }
    Runs whole;
    auto run = previous.begin();
    for (; run != previous.end() && (!run->plus || run->length <= pluses); ++run) {
      append(whole, run->plus, run->length);
      if (run->plus) pluses = after(run->length, pluses);
    }
    if (run == previous.end() && !internal::is_dyadic(coefficient))
      append(whole, false, NormalForm(1, {}));
    append(whole, true, pluses);
    for (const Run& rest : reduced) append(whole, rest.plus, rest.length);
    return whole;
  }

  mpq_class read_coefficient() {
    mpq_class whole = 1;
    Halvings part;
    bool last = false;
    while (!last && !signs_.empty() && !signs_.front().repeats() &&
           signs_.front().order() == pluses_) {
      const bool plus = signs_.front().plus == positive_;
      mpq_class count = signs_.front().length.first().coefficient;
      // A longer run belongs to the next exponent, and that term starts one block before it.
      last = signs_.front().length.terms().size() == 1 && is_long_run(1);
      if (last) --count;
      if (plus && part.places == 0) {
        whole += count;
      } else {
        part.add(plus, count, effort_);
      }
      take(NormalForm(count, pluses_));
    }
    mpq_class fraction = part.numerator;
    if (!signs_.empty() && signs_.front().repeats()) fraction += read_period();
    return whole + (fraction >> part.places);
  }

  mpq_class read_period() {
    Halvings period;
    for (const Run& run : signs_.front().period) {
      if (run.length.terms().size() != 1 || run.order() != pluses_) refuse_infinite_sum();
      period.add(run.plus == positive_, run.length.first().coefficient, effort_);
    }
    signs_.pop_front();
    return mpq_class(period.numerator) / mpq_class((mpz_class(1) << period.places) - 1);
  }

  Runs signs_;
  internal::Effort& effort_;
  bool positive_ = true;  // The sign of the term being read.
  NormalForm pluses_;     // How many its exponent has.
};

Runs runs_of(const SignBlock& block) {
  Runs runs;
  for (const SignRun& run : block.runs) {
    const internal::Fraction& length = internal::Fraction::of(run.length);
    if (!length.is_whole() || !is_ordinal(length.numerator)) {
      throw InputError("the length of a run of signs must be an ordinal, not " +
                       to_string(run.length));
    }
    append(runs, run.plus, length.numerator);
  }
  return runs;
}

}  // namespace

Surreal from_sign_expansion(const SignExpansion& signs) {
  Runs all;
  for (const SignBlock& block : signs) {
    const Runs runs = runs_of(block);
    if (block.repeats && runs.size() == 1) {
      append(all, runs[0].plus, NormalForm(1, runs[0].order() + NormalForm(1, {})));
      continue;
    }
    // A term may start within a period, so two rounds are written out ahead of the repeat.
    for (int round = block.repeats ? 0 : 1; round < 2; ++round) {
      for (const Run& run : runs) append(all, run.plus, run.length);
    }
    if (block.repeats && !runs.empty()) all.push_back({true, {}, {runs.begin(), runs.end()}});
  }
  internal::Effort effort;
  return internal::Fraction::whole(Reader(std::move(all), effort).read());
}

}  // namespace sente
