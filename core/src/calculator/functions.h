#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "calculator/call.h"

namespace sente::internal {

struct Function {
  std::string_view name;
  std::string_view parameters;  // "G,t", or "G[,t]" where t may be left out.
  std::string_view summary;
  std::string_view example;
  Operand (*apply)(const Call&);
};

struct Topic {
  std::string_view title;
  std::span<const Function> functions;
  bool reads_forms = false;
};

std::span<const Topic> topics();

// The answer to explain(G RELATION H).
Operand explain_relation(const Call& call, std::uint8_t relation);

}  // namespace sente::internal
