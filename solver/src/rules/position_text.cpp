#include "rules/position_text.h"

#include <cstring>

#include "sente/warning.h"

namespace sente::internal {
namespace {

struct TabledSink final : GameTree::Sink {
  void component(const GameTree& tree, const void* position, bool negated) override {
    sent = {&tree, Bytes(static_cast<const char*>(position), tree.position_bytes()), negated};
  }
  void end_option() override {}

  std::optional<TabledPosition> sent;
};

}  // namespace

std::optional<TabledPosition> read_tabled(const AnyRules& rules, std::string_view text) {
  const WarningScope silence(nullptr);
  TabledSink sink;
  try {
    const std::vector<Bytes> summands = rules.read(text);
    if (summands.size() == 1) rules.tree().joined(summands[0].data(), sink);
  } catch (...) {
    return std::nullopt;  // A ruleset's hooks may throw anything.
  }
  return sink.sent;
}

std::optional<std::string> print_tabled(const AnyRules& rules, const GameTree& tree,
                                        const void* position) {
  std::string text;
  try {
    text = tree.print(position);
  } catch (...) {
    return std::nullopt;
  }
  const std::optional<TabledPosition> again =
      text.empty() ? std::nullopt : read_tabled(rules, text);
  if (!again || again->tree != &tree ||
      std::memcmp(again->bytes.data(), position, again->bytes.size()) != 0) {
    return std::nullopt;
  }
  return text;
}

}  // namespace sente::internal
