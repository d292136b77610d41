#include "plugins/hook_spelling.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "sente/internal/rules/unused_hooks.h"
#include "sente/internal/text.h"

namespace sente::internal {
namespace {

using Tokens = std::vector<std::string_view>;

// What other programs, or other people, call these hooks.
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> kOtherNames{{
    {"split", "components decompose decomposition regions"},
    {"normalise", "canonical canonicalise canonicalize canonical_form"},
    {"touching", "adjacent interacts interacting"},
}};

bool in_word(char letter) { return absl::ascii_isalnum(letter) || letter == '_'; }

// The length of the comment, literal, word or single character with which the text starts.
std::size_t token_length(std::string_view text) {
  const auto through = [&](std::string_view end, std::size_t from) {
    return std::min(text.find(end, from), text.size() - end.size()) + end.size();
  };
  if (text.starts_with("//")) return through("\n", 2);
  if (text.starts_with("/*")) return through("*/", 2);
  if (text.starts_with("R\"(")) return through(")\"", 3);
  std::size_t end = 1;
  if (text[0] == '"' || text[0] == '\'') {
    while (end < text.size() && text[end] != text[0] && text[end] != '\n') {
      end += text[end] == '\\' ? 2 : 1;
    }
    return std::min(end + 1, text.size());
  }
  const bool is_number = absl::ascii_isdigit(text[0]);
  while (in_word(text[0]) && end < text.size() &&
         (in_word(text[end]) || (is_number && text[end] == '\''))) {
    ++end;
  }
  return end;
}

// Without spaces and comments.
Tokens tokens_of(std::string_view text) {
  Tokens tokens;
  while (!text.empty()) {
    const std::string_view token = text.substr(0, token_length(text));
    text.remove_prefix(token.size());
    const bool is_comment = token.starts_with("//") || token.starts_with("/*");
    if (!is_comment && !absl::ascii_isspace(token[0])) tokens.push_back(token);
  }
  return tokens;
}

// Whether a function with a body, or a static constant, is given the name at `at`.
bool is_definition(const Tokens& tokens, std::size_t at) {
  if (at == 0 || at + 1 == tokens.size()) return false;
  if (!in_word(tokens[at - 1][0]) && !has_word("> & *", tokens[at - 1])) return false;
  if (tokens[at + 1] == "=" || tokens[at + 1] == "{") {
    for (std::size_t i = at; i-- > 0 && !has_word("; { } = (", tokens[i]);) {
      if (has_word("static constexpr", tokens[i])) return true;
    }
  }
  if (tokens[at + 1] != "(") return false;
  std::size_t after = at + 2;
  for (int depth = 1; depth > 0 && after < tokens.size(); ++after) {
    depth += tokens[after] == "(" ? 1 : tokens[after] == ")" ? -1 : 0;
  }
  if (after + 1 >= tokens.size()) return false;
  const bool has_arrow = tokens[after] == "-" && tokens[after + 1] == ">";
  return has_arrow || has_word("{ const noexcept requires", tokens[after]);
}

// Empty if there is none.
std::string nearest_hook(std::string_view name, const std::vector<std::string>& hooks) {
  for (const auto& [hook, others] : kOtherNames) {
    if (has_word(others, name)) return std::string(hook);
  }
  const std::string hint = did_you_mean(name, hooks);
  const auto found = std::ranges::find_if(hooks, [&](const std::string& hook) {
    return hint.find(internal::quoted(hook)) != std::string::npos;
  });
  return found == hooks.end() ? "" : *found == "normalize" ? "normalise" : *found;
}

}  // namespace

HookSpelling::HookSpelling(std::string_view source) {
  const Tokens tokens = tokens_of(source);
  std::map<std::string_view, bool> defined;  // With whether it ever is as a member of a class.
  std::vector<bool> in_class{false};         // For each brace that is open.
  bool class_follows = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::string_view token = tokens[at];
    if (token == "struct" || token == "class") {
      class_follows |= at == 0 || !has_word("< , enum", tokens[at - 1]);
    } else if (token == "{") {
      in_class.push_back(std::exchange(class_follows, false));
    } else if (token == ";") {
      class_follows = false;
    } else if (token == "}" && in_class.size() > 1) {
      in_class.pop_back();
    } else if (in_word(token[0]) && is_definition(tokens, at)) {
      defined[token] |= in_class.back();
    } else if (in_word(token[0])) {
      used_.emplace(token);
    }
  }

  const std::vector<std::string> hooks = hook_names();
  for (const auto& [name, is_member] : defined) {
    if (is_used(name)) continue;
    if (std::ranges::find(hooks, name) != hooks.end()) {
      if (is_member) continue;
      near_misses_.push_back({std::string(name), internal::quoted(name) +
                                                     " is not used, as it is outside the game's "
                                                     "struct"});
    } else if (const std::string hook = is_member ? nearest_hook(name, hooks) : ""; !hook.empty()) {
      near_misses_.push_back({hook, internal::quoted(name) +
                                        " is not used, as it is no hook (did you mean " +
                                        internal::quoted(hook) + "?)"});
    }
  }
}

}  // namespace sente::internal
