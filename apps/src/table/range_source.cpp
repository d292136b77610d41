#include "table/range_source.h"

#include <algorithm>

#include "io/layout.h"
#include "query/sum.h"
#include "sente/internal/text.h"

namespace sente::app {

RangeSource::RangeSource(const Session& session, const Ruleset& ruleset,
                         std::span<const std::string> words) {
  for (const std::string& word : join_dimensions(words)) {
    if (word == "+") throw InputError("each word is one row, so write a sum without spaces: 3+5");
    Range range(word);
    const bool is_file =
        word == "-" || word.starts_with('@') || word.find('\n') != std::string::npos;
    // Any other position is read again for its row, and gives its warnings then.
    const WarningScope warnings(is_file ? WarningScope::current() : nullptr);
    const Sum first = read_position(ruleset, range.current());
    if (is_file) {
      range = Range::plain(label(session, first).position);
    } else if (!range.is_plain()) {
      read_position(ruleset, range.last());
    }
    headings_[0].width = std::max(headings_[0].width, text_width(range.last()));
    size_ += range.size();
    ranges_.push_back(std::move(range));
  }
}

std::string RangeSource::place(const Entry& entry) const {
  return "at " + internal::quoted(entry.position);
}

std::optional<Entry> RangeSource::next() {
  Entry entry{ranges_[current_].current()};
  if (!ranges_[current_].advance()) ++current_;
  return entry;
}

}  // namespace sente::app
