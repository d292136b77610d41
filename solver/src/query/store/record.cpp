#include "sente/internal/query/record.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <set>

namespace sente::internal {
namespace {

void fill_if_unknown(std::string& text, const std::string& other) {
  if (text.empty()) text = other;
}

void add_words(std::string& words, const std::string& more) {
  if (words.empty() || more.empty()) return fill_if_unknown(words, more);
  const std::string both = words + " " + more;
  const std::set<std::string> all = absl::StrSplit(both, ' ');
  words = absl::StrJoin(all, " ");
}

}  // namespace

void Record::merge(const Record& more) {
  fill_if_unknown(outcome, more.outcome);
  fill_if_unknown(value, more.value);
  fill_if_unknown(moves, more.moves);
  for (const Player player : kPlayers) fill_if_unknown(first[player], more.first[player]);
  add_words(route, more.route);
  add_words(solver_version, more.solver_version);
  add_words(method, more.method);
  nodes += more.nodes;
  seconds += more.seconds;
}

void Record::write(WireWriter& writer) const {
  writer.text(outcome).text(value).text(moves).text(first.left).text(first.right).text(route);
}

Record Record::read(WireReader& reader) {
  return {
      reader.text(), reader.text(), reader.text(), {reader.text(), reader.text()}, reader.text()};
}

}  // namespace sente::internal
