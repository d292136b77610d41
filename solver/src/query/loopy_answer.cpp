#include "query/loopy_answer.h"

#include <nlohmann/json.hpp>

#include "rules/compact_text.h"
#include "sente/warning.h"

namespace sente::internal {

std::string moves_text(const LoopySolution& solution) {
  nlohmann::ordered_json lists;
  for (const Player player : kPlayers) {
    auto& list = lists[player == Player::kLeft ? "left" : "right"] =
        nlohmann::ordered_json::array();
    for (const LoopyMove& move : solution.moves[player]) {
      list.push_back({{"move", move.name},
                      {"component", move.component},
                      {"leaves", compact_text(move.leaves)},
                      {"wins", move.wins},
                      {"draws", move.draws}});
    }
  }
  lists["all_best_moves"] = solution.lists_all_best_moves;
  if (solution.nimber && solution.nimber->finite) lists["nimber"] = *solution.nimber->finite;
  if (solution.nimber && !solution.nimber->finite) lists["exits"] = solution.nimber->exits;
  return lists.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

LoopySolution read_loopy_solution(GameStore& games, const std::string& value,
                                  const std::string& moves) {
  const WarningScope silence(nullptr);
  const auto lists = nlohmann::ordered_json::parse(moves);
  LoopySolution solution{parse_loopy_game(games, value)};
  for (const Player player : kPlayers) {
    for (const auto& move : lists.at(player == Player::kLeft ? "left" : "right")) {
      solution.moves[player].push_back(
          {move.at("move").get<std::string>(), move.at("component").get<std::size_t>(),
           parse_loopy_game(games, move.at("leaves").get<std::string>()),
           move.at("wins").get<bool>(), move.at("draws").get<bool>()});
    }
  }
  solution.lists_all_best_moves = lists.at("all_best_moves").get<bool>();
  if (lists.contains("nimber")) solution.nimber = {lists.at("nimber").get<std::uint64_t>()};
  if (lists.contains("exits"))
    solution.nimber = {std::nullopt, lists.at("exits").get<std::vector<std::uint64_t>>()};
  return solution;
}

}  // namespace sente::internal
