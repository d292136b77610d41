#pragma once

#include <span>
#include <string>
#include <vector>

#include "query/session.h"
#include "table/entry.h"
#include "table/range.h"

namespace sente::app {

// The positions and ranges of the command line.
class RangeSource final : public Source {
 public:
  // Reads both ends of each range, so that a bad one is refused before any work is done.
  RangeSource(const Session& session, const Ruleset& ruleset, std::span<const std::string> words);

  const std::vector<Heading>& headings() const override { return headings_; }
  std::string place(const Entry& entry) const override;
  bool is_ready() override { return true; }
  std::optional<Entry> next() override;
  bool has_ended() const override { return current_ == ranges_.size(); }
  std::optional<double> size() const override { return size_; }

 private:
  std::vector<Range> ranges_;
  std::size_t current_ = 0;
  std::vector<Heading> headings_{{"position", 0}};
  double size_ = 0;
};

}  // namespace sente::app
