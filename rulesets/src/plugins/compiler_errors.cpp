#include "plugins/compiler_errors.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include <algorithm>
#include <optional>
#include <set>
#include <vector>

namespace sente::internal {
namespace {

constexpr std::size_t kMostErrors = 3;
constexpr std::size_t kLongestLine = 240;
constexpr std::size_t kMostOtherLines = 12;
// How the messages of sente's own static assertions start.
constexpr std::string_view kOurs = "sente: ";

// A line that starts "FILE:LINE:COLUMN:".
struct Diagnostic {
  std::string place;
  std::string text;
  bool is_authors;
  std::string excerpt{};  // The lines of source that follow it.

  bool is_error() const { return text.starts_with("error: ") || text.starts_with("fatal error: "); }
};

std::optional<Diagnostic> read_diagnostic(const std::string& line, const fs::path& headers) {
  const std::size_t end = line.find(": ");
  if (end == std::string::npos || end == 0 || !absl::ascii_isdigit(line[end - 1])) {
    return std::nullopt;
  }
  const bool is_authors = !line.starts_with((headers / "sente/").native()) &&
                          line.substr(0, end).find("/include/c++/") == std::string::npos;
  return Diagnostic{line.substr(0, end),
                    std::string(absl::StripLeadingAsciiWhitespace(line.substr(end + 1))),
                    is_authors};
}

std::string cut_short(const std::string& line) {
  if (line.size() <= kLongestLine) return line;
  return line.substr(0, std::min(line.rfind(' ', kLongestLine), kLongestLine)) + " ...";
}

// With the kits' types under the names that the guide gives them.
std::string in_plain_words(std::string text) {
  for (const auto& [open, close] : {std::pair{" {aka ", '}'}, std::pair{" [with ", ']'}}) {
    for (std::size_t start; (start = text.find(open)) != std::string::npos;) {
      text.erase(start, std::min(text.find(close, start), text.size()) + 1 - start);
    }
  }
  absl::StrReplaceAll({{"sente::internal::", ""}, {"sente::", ""}, {"std::__cxx11::", "std::"}},
                      &text);
  absl::StrReplaceAll({{"FramedCells<LargeFrame>", "Cells"},
                       {"FramedCells<MediumFrame>", "Cells"},
                       {"FramedCells<WordFrame>", "Cells"},
                       {"SmallCells", "Cells"}},
                      &text);
  return cut_short(text);
}

// The innermost place of the author's from which the error at `at` was reached. GCC lists those
// before an error, and Clang after it.
const Diagnostic* authors_place(const std::vector<Diagnostic>& all, std::size_t at) {
  if (all[at].is_authors) return &all[at];
  const Diagnostic* found = nullptr;
  for (std::size_t i = at;
       i-- > 0 && all[i].text.find("required") != std::string::npos && !all[i].is_error();) {
    if (all[i].is_authors) found = &all[i];
  }
  for (std::size_t i = at + 1; found == nullptr && i < all.size(); ++i) {
    if (!all[i].text.starts_with("note: ")) break;
    if (all[i].is_authors) found = &all[i];
  }
  return found;
}

}  // namespace

std::string summary_of_errors(const std::string& output, const fs::path& headers) {
  const std::vector<std::string> lines = absl::StrSplit(output, '\n', absl::SkipEmpty());
  std::vector<Diagnostic> all;
  for (const std::string& line : lines) {
    if (line.starts_with(' ') && line.find(" | ") != std::string::npos && !all.empty()) {
      if (std::ranges::count(all.back().excerpt, '\n') < 2) {
        all.back().excerpt += "\n" + cut_short(line);
      }
    } else if (const auto diagnostic = read_diagnostic(line, headers)) {
      all.push_back(*diagnostic);
    }
  }

  std::string summary;
  std::set<std::string> places;  // An error recurs for each size of board.
  for (std::size_t at = 0; at < all.size() && places.size() < kMostErrors; ++at) {
    const Diagnostic& error = all[at];
    if (!error.is_error()) continue;
    const Diagnostic* own = authors_place(all, at);
    // After the first error, one in sente's headers is most likely its consequence.
    const std::size_t ours = error.text.find(kOurs);
    if (!error.is_authors && !places.empty() && ours == std::string::npos) continue;
    const std::string place =
        own != nullptr ? own->place : fs::path(error.place).filename().string();
    if (!places.insert(place).second) continue;
    if (ours != std::string::npos) {
      const std::string sentence = error.text.substr(ours + kOurs.size());
      return summary + "\n" + place + ": error: " + sentence.substr(0, sentence.find('"'));
    }
    summary += "\n" + place + ": " + in_plain_words(error.text);
    if (own != nullptr) summary += own->excerpt;
  }
  if (!summary.empty()) return summary + "\nSENTE_CXX_VERBOSE=1 shows all that the compiler said.";

  // The linker, or a compiler that speaks another language.
  for (std::size_t i = 0; i < std::min(lines.size(), kMostOtherLines); ++i) {
    summary += "\n" + cut_short(lines[i]);
  }
  return lines.size() > kMostOtherLines ? summary + "\n..." : summary;
}

}  // namespace sente::internal
