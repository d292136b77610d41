#include "query/sum.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <algorithm>

#include "io/text_input.h"
#include "sente/internal/text.h"
#include "sente/loopy_solver.h"

namespace sente::app {
namespace {

using Words = std::span<const std::string>;

// Positions are held outside the memory budget, and a byte of text can be half a heap.
constexpr std::size_t kMaxPositionMib = 1;
constexpr std::size_t kMaxValueMib = kMaxTextBytes >> 20;

bool is_value_keyword(const std::string& word) { return absl::EqualsIgnoreCase(word, "value"); }

bool starts_term(const Catalogue& catalogue, const std::string& word) {
  return is_value_keyword(word) || catalogue.contains(word);
}

// Gives `read` the word itself, or the text of the file that it names.
template <class Read>
auto read_word(const std::string& word, std::size_t max_mib, Read read) {
  if (word != "-" && !word.starts_with('@')) return read(word);
  if (word == "@") throw InputError("'@' needs a file name after it, with no space between");
  TextInput input(word == "-" ? word : word.substr(1), max_mib);
  const std::string text = input.read_all();
  return naming_place(input.name(), [&] { return read(text); });
}

// A word that is no position may be a ruleset's name, misplaced or misspelt.
void blame_name(const Catalogue& catalogue, Words words, std::size_t index) {
  const std::string& word = words[index];
  if (starts_term(catalogue, word)) {
    throw InputError("a sum needs a '+' before " + internal::quoted(word));
  }
  const bool stands_as_name = index > 0 && words[index - 1] == "+" && index + 1 < words.size() &&
                              words[index + 1] != "+" && absl::ascii_isalpha(word[0]);
  if (stands_as_name) catalogue.info(word);
}

// A term is a ruleset's name and its positions, or "value" and an expression.
void read_term(Session& session, const std::string& name, Words operands, Sum& sum) {
  if (is_value_keyword(name)) {
    if (operands.empty()) throw InputError("'value' needs a value after it, as in 'value -1/2'");
    sum.emplace_back(
        read_word(absl::StrJoin(operands, " "), kMaxValueMib, [&](const std::string& text) {
          return summand_of(parse_loopy_game(session.store(), text));
        }));
    return;
  }
  const Catalogue& catalogue = session.catalogue();
  const Ruleset ruleset = catalogue.find(name);
  if (operands.empty()) {
    throw InputError(ruleset.name() + " needs a position, such as " +
                     internal::quoted(catalogue.info(name).example));
  }
  const std::vector<std::string> words = join_dimensions(operands);
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] == "+") {
      if (i > 0 && i + 1 < words.size() && words[i + 1] != "+") continue;
      throw InputError("'+' needs a summand on each side");
    }
    try {
      const Sum summands = read_position(ruleset, words[i]);
      sum.insert(sum.end(), summands.begin(), summands.end());
    } catch (const InputError&) {
      blame_name(catalogue, words, i);
      throw;
    }
  }
}

// The length of the times sign that `text` starts with, or 0.
std::size_t times_sign(std::string_view text) {
  for (const std::string_view sign : {"x", "X", "×"}) {
    if (text.starts_with(sign)) return sign.size();
  }
  return 0;
}

// Whether `word` goes on with the size or range that `head` starts.
bool continues_dimensions(std::string_view head, std::string_view word) {
  if (head.empty() || !absl::ascii_isdigit(head[0])) return false;
  const std::string_view tail =
      head.substr(std::min(head.find_first_not_of("0123456789."), head.size()));
  if (times_sign(tail) != tail.size()) return false;
  if (tail.empty()) {
    if (times_sign(word) == 0) return false;
    word.remove_prefix(times_sign(word));
    if (word.empty()) return true;
  }
  return !word.empty() && absl::ascii_isdigit(word[0]);
}

Label label(const Session& session, const Summand& summand) {
  if (const auto* position = std::get_if<Position>(&summand)) {
    return {position->ruleset().name(), position->to_string()};
  }
  return {"value", session.text(std::get<Game>(summand))};
}

}  // namespace

std::string sum_help() {
  return "Several positions are one sum, and '+' joins rulesets and plain values:\n"
         "  domineering 4x5            domineering '..#|...|#..'    dawsons-kayles 10+14\n"
         "  domineering 3x3 + nim 5 + value -1/2\n"
         "@FILE reads a position from a file, and - from standard input.\n"
         "'sente rulesets NAME' gives a ruleset's rules and syntax.\n";
}

Sum read_sum(Session& session, Words words) {
  if (words.empty()) {
    throw InputError("a ruleset and a position are needed, as in 'domineering 4x5'");
  }
  Sum sum;
  std::size_t start = 0;
  for (std::size_t end = 1; end <= words.size(); ++end) {
    if (end == words.size() || (words[end] == "+" && end + 1 < words.size() &&
                                starts_term(session.catalogue(), words[end + 1]))) {
      read_term(session, words[start], words.subspan(start + 1, end - start - 1), sum);
      start = ++end;
    }
  }
  return sum;
}

// Any ruleset's positions may be joined by '+', unless its own syntax has a use for that.
Sum read_summands(const Ruleset& ruleset, const std::string& text) {
  try {
    const std::vector<Position> positions = ruleset.read(text);
    return {positions.begin(), positions.end()};
  } catch (const InputError&) {
    const std::vector<std::string> parts = absl::StrSplit(text, '+');
    // In a file, the first message has the right line number.
    if (parts.size() == 1 || text.find('\n') < text.find_last_not_of('\n') ||
        std::ranges::count(parts, "") > 0) {
      throw;
    }
    Sum sum;
    for (const std::string& part : parts) {
      for (Position& position : ruleset.read(part)) sum.emplace_back(std::move(position));
    }
    return sum;
  }
}

Sum read_position(const Ruleset& ruleset, const std::string& word) {
  return read_word(word, kMaxPositionMib,
                   [&](const std::string& text) { return read_summands(ruleset, text); });
}

std::vector<std::string> join_dimensions(Words words) {
  std::vector<std::string> joined;
  for (const std::string& word : words) {
    if (!joined.empty() && continues_dimensions(joined.back(), word)) {
      joined.back() += word;
    } else {
      joined.push_back(word);
    }
  }
  return joined;
}

Label label(const Session& session, std::span<const Summand> sum) {
  std::vector<Label> parts;
  parts.reserve(sum.size());
  for (const Summand& summand : sum) parts.push_back(label(session, summand));
  if (parts.size() == 1) return parts[0];
  // Two values joined by '+' could read as a switch.
  const bool mixed = std::ranges::any_of(parts, [&](const Label& part) {
    return part.ruleset != parts[0].ruleset || part.ruleset == "value";
  });
  Label whole{mixed ? "sum" : parts[0].ruleset, ""};
  for (const Label& part : parts) {
    if (!whole.position.empty()) whole.position += mixed ? " + " : "+";
    whole.position += mixed ? part.ruleset + " " + part.position : part.position;
  }
  return whole;
}

}  // namespace sente::app
