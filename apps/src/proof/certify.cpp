#include "proof/certify.h"

#include "proof/bridge.h"
#include "proof/plain_rules.h"

namespace sente::app {
namespace {

internal::ProofRequest request_for(const ProofTask& task, bool trusts_hooks) {
  constexpr std::size_t kMostSummands = 100;
  internal::ProofRequest request{{}, {}, task.claim, task.convention, task.most_bytes, task.small};
  for (std::size_t i = 0; i < task.sum.size();) {
    if (const Game* plain = std::get_if<Game>(&task.sum[i])) {
      request.plain.push_back(*plain);
      ++i;
      continue;
    }
    std::vector<Position> positions{std::get<Position>(task.sum[i++])};
    const Ruleset ruleset = positions[0].ruleset();
    for (const bool has_heaps = Bridge::is_known_heap_game(ruleset); i < task.sum.size(); ++i) {
      const auto* next = std::get_if<Position>(&task.sum[i]);
      if (!has_heaps || next == nullptr || next->ruleset().name() != ruleset.name()) break;
      positions.push_back(*next);
    }
    request.summands.push_back(std::make_unique<Bridge>(positions, trusts_hooks));
  }
  if (request.summands.size() > kMostSummands) {
    throw LimitError(LimitError::Kind::kSize, "a certificate is about at most 100 summands");
  }
  return request;
}

// The whole certificate, if it is short enough. It is held back, as it may have to be given up.
std::optional<std::vector<std::string>> lines_without_hooks(Solver& solver, const ProofTask& task) {
  internal::ProofRequest request = request_for(task, false);
  request.most_bytes = std::min(task.most_bytes, task.most_bytes_without_hooks);
  std::vector<std::string> lines;
  try {
    write_certificate(solver, request, [&](std::string_view line) { lines.emplace_back(line); });
  } catch (const LimitError& error) {
    if (error.kind() != LimitError::Kind::kSize) throw;
    return std::nullopt;
  }
  return lines;
}

Ruleset ruleset_in(std::span<const Summand> sum, const std::string& name) {
  for (const Summand& summand : sum) {
    const auto* position = std::get_if<Position>(&summand);
    if (position != nullptr && position->ruleset().name() == name) return position->ruleset();
  }
  throw Error("the certificate names a ruleset that is not in the sum");
}

}  // namespace

ProofTask task_of(const query::Question& question, const query::Answer& answer) {
  if (answer.value && question.goal >= query::Goal::kValue) return {question.sum, *answer.value};
  if (const auto first = question.first) {
    const Player winner = answer.starts[*first].value().wins ? *first : opponent(*first);
    return {question.sum, internal::WinnerClaim{*first, winner}, question.convention};
  }
  return {question.sum, static_cast<Outcome>(answer.outcome.value()), question.convention};
}

void require_certifiable(std::span<const Summand> sum) {
  for (const Summand& summand : sum) {
    const auto* position = std::get_if<Position>(&summand);
    if (position == nullptr || !position->ruleset().is_loopy()) continue;
    throw InputError("certificates are for games that end, and " + position->ruleset().name() +
                     " is loopy");
  }
}

bool referee_knows(std::span<const Summand> sum) {
  return std::ranges::all_of(sum, [](const Summand& summand) {
    const auto* position = std::get_if<Position>(&summand);
    return position == nullptr || Bridge({position, 1}, false).is_known();
  });
}

referee::Referee::FindRules rules_for_referee(std::function<Ruleset(const std::string&)> find,
                                              std::vector<std::string>& trusted) {
  return [find = std::move(find), &trusted](
             std::string_view name, std::string_view position) -> std::unique_ptr<referee::Rules> {
    if (auto own = referee::known_rules(name, position)) return own;
    const bool trusts_hooks = name.ends_with(PlainRules::kWithHooks);
    if (trusts_hooks) name.remove_suffix(PlainRules::kWithHooks.size());
    const Ruleset ruleset = find(PlainRules::decoded(name));
    referee::require(!ruleset.is_loopy(), "certificates are for games that end");
    const std::string trust =
        (trusts_hooks ? "the options, split and normalise of " : "the options of ") +
        ruleset.name();
    if (std::ranges::count(trusted, trust) == 0) trusted.push_back(trust);
    return std::make_unique<PlainRules>(ruleset, std::string(position), trusts_hooks);
  };
}

Certified certify(Solver& solver, const ProofTask& task, const internal::LineSink& sink) {
  require_certifiable(task.sum);
  const bool is_known = referee_knows(task.sum);
  Certified result{.is_checked = task.checks || !is_known, .trusted = {}};
  referee::Referee judge(rules_for_referee(
      [&](const std::string& name) { return ruleset_in(task.sum, name); }, result.trusted));
  const auto pass_on = [&](std::string_view line) {
    result.bytes += line.size() + 1;
    if (result.is_checked) judge.read(line);
    sink(line);
  };
  try {
    if (const auto lines = is_known ? std::nullopt : lines_without_hooks(solver, task)) {
      std::ranges::for_each(*lines, pass_on);
    } else {
      write_certificate(solver, request_for(task, true), pass_on);
    }
    if (result.is_checked) judge.claim();
  } catch (const referee::Refusal& refusal) {
    if (refusal.is_limit) throw LimitError(LimitError::Kind::kSize, refusal.what());
    throw internal::NoProof(refusal.what());
  }
  return result;
}

std::optional<bool> verify_by_certificate(Solver& solver, GameStore& games,
                                          std::span<const Summand> sum,
                                          const internal::ProofClaim& claim,
                                          Convention convention) {
  // The referee would only repeat the solver's formula for Nim.
  const auto is_nim = [](const Summand& summand) {
    const auto* position = std::get_if<Position>(&summand);
    return position != nullptr && position->ruleset().name() == "nim";
  };
  if (!referee_knows(sum) || std::ranges::all_of(sum, is_nim)) return std::nullopt;
  // A longer one means that the solver had a shortcut that the referee lacks, or might not fit.
  const std::uint64_t most_bytes =
      std::min<std::uint64_t>((4 << 20) + 8 * solver.nodes(), games.budget().memory_limit() / 16);
  try {
    certify(solver, {sum, claim, convention, true, most_bytes}, [](std::string_view /*line*/) {});
    return true;
  } catch (const internal::NoProof&) {
    return false;
  } catch (const std::bad_alloc&) {
    return std::nullopt;
  } catch (const LimitError& error) {
    if (error.kind() == LimitError::Kind::kTime) throw;
    return std::nullopt;
  }
}

}  // namespace sente::app
