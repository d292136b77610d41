#include "query/quotient_report.h"

#include <absl/strings/str_join.h>

#include <vector>

#include "io/layout.h"
#include "query/answer.h"

namespace sente::app {
namespace {

class QuotientReport {
 public:
  QuotientReport(const MisereQuotient& quotient, Notation notation, bool is_of_position)
      : quotient_(quotient), notation_(notation), is_of_position_(is_of_position) {}

  std::string for_person(bool is_cut_short) const {
    const std::vector<std::string> losing = p_words();
    std::string text =
        line("heaps", extent(is_cut_short)) + line("order", std::to_string(quotient_.order())) +
        paragraph("monoid", quotient_.presentation(notation_).text) +
        paragraph("P", "{" + absl::StrJoin(losing, ", ") + "}  (" + std::to_string(losing.size()) +
                           (losing.size() == 1 ? " element)" : " elements)")) +
        heap_lines();
    if (const auto period = quotient_.period()) {
      text +=
          line("period", std::to_string(period->length) + " from heap " +
                             std::to_string(period->preperiod) + ", proved by the heaps up to " +
                             std::to_string(period->proved_at));
    }
    if (const auto sum = quotient_.element_of_sum()) {
      text += line("position", word(*sum)) +
              outcome_line(quotient_.is_in_p_portion(*sum) ? Outcome::kPrevious : Outcome::kNext);
    }
    if (const auto trial = quotient_.trial(); trial && trial->refuted > 0) {
      text += paragraph("next", "heap " + quotient_.heap_name(quotient_.size()) + " has refuted " +
                                    std::to_string(trial->refuted) + " candidates, the last by " +
                                    sum_text(trial->failure) + "; the next has order " +
                                    std::to_string(trial->order));
    }
    return text;
  }

  Json for_program() const {
    Json fields;
    const auto period = quotient_.period();
    const MisereQuotient::Presentation presentation = quotient_.presentation(notation_);
    fields["heaps"] = quotient_.is_complete() ? Json("all")
                      : quotient_.size() > 0  ? Json(quotient_.size() - 1)
                                              : Json();
    fields["order"] = quotient_.order();
    fields["p_portion"] = quotient_.p_portion().size();
    fields["period"] = period ? Json(period->length) : Json();
    fields["preperiod"] = period ? Json(period->preperiod) : Json();
    fields["proved_at"] = period ? Json(period->proved_at) : Json();
    fields["presentation"] = presentation.text;
    fields["generators"] = presentation.generators;
    fields["p_elements"] = p_words();
    std::vector<std::string> elements;
    std::vector<std::string> names;
    for (std::uint64_t heap = 0; heap < listed_heaps(); ++heap) {
      elements.push_back(word(quotient_.element(heap)));
      if (is_of_position_) names.push_back(quotient_.heap_name(heap));
    }
    fields["elements"] = elements;
    if (is_of_position_) fields["subpositions"] = names;
    if (const auto sum = quotient_.element_of_sum()) {
      fields["element"] = word(*sum);
      fields["outcome"] = quotient_.is_in_p_portion(*sum) ? "P" : "N";
    }
    if (const auto trial = quotient_.trial()) {
      fields["trial"] = {{"refuted", trial->refuted},
                         {"failure", sum_text(trial->failure)},
                         {"order", trial->order}};
    }
    return fields;
  }

 private:
  static std::string paragraph(const std::string& heading, const std::string& text) {
    const std::string indent(text_width(line(heading, "")) - 1, ' ');
    return wrapped(text, indent).replace(0, heading.size(), heading);
  }

  std::string word(MisereQuotient::Element x) const { return quotient_.word(x, notation_); }

  std::vector<std::string> p_words() const {
    std::vector<std::string> words;
    for (const MisereQuotient::Element x : quotient_.p_portion()) words.push_back(word(x));
    return words;
  }

  std::string sum_text(const std::vector<std::uint64_t>& heaps) const {
    std::vector<std::string> names;
    for (const std::uint64_t heap : heaps) names.push_back(quotient_.heap_name(heap));
    return absl::StrJoin(names, is_of_position_ ? " + " : "+");
  }

  // The period gives the others.
  std::uint64_t listed_heaps() const {
    const auto period = quotient_.period();
    return period ? period->preperiod + period->length : quotient_.size();
  }

  std::string extent(bool is_cut_short) const {
    const std::string size = std::to_string(quotient_.size());
    if (quotient_.is_complete()) return is_of_position_ ? "all " + size + " subpositions" : "all";
    const std::string covered = is_of_position_ ? "the first " + size + " subpositions"
                                : quotient_.size() > 0
                                    ? "0 to " + std::to_string(quotient_.size() - 1)
                                    : "none";
    return covered +
           (is_cut_short ? "  (PARTIAL: the work was cut short)" : "  (a partial quotient)");
  }

  std::string heap_lines() const {
    std::vector<std::string> entries;
    for (std::uint64_t heap = 0; heap < listed_heaps(); ++heap) {
      entries.push_back(quotient_.heap_name(heap) + (is_of_position_ ? "  " : ":") +
                        word(quotient_.element(heap)));
    }
    if (entries.empty()) return "";
    if (!is_of_position_) return paragraph("elements", absl::StrJoin(entries, " "));
    std::string text;
    for (const std::string& entry : entries) text += line(text.empty() ? "elements" : "", entry);
    return text;
  }

  const MisereQuotient& quotient_;
  Notation notation_;
  bool is_of_position_;
};

}  // namespace

std::string quotient_for_person(const MisereQuotient& quotient, Notation notation,
                                bool is_of_position, bool is_cut_short) {
  return QuotientReport(quotient, notation, is_of_position).for_person(is_cut_short);
}

Json quotient_for_program(const MisereQuotient& quotient, Notation notation, bool is_of_position) {
  return QuotientReport(quotient, notation, is_of_position).for_program();
}

}  // namespace sente::app
