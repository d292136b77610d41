#include "query/answer.h"

#include <array>

#include "io/layout.h"

namespace sente::app {
namespace {

std::string summand_name(std::size_t index) {
  constexpr std::array kOrdinals{"first", "second",  "third",  "fourth", "fifth",
                                 "sixth", "seventh", "eighth", "ninth",  "tenth"};
  return index < kOrdinals.size() ? std::string("the ") + kOrdinals[index] + " summand"
                                  : "summand " + std::to_string(index + 1);
}

const char* outcome_meaning(Outcome outcome) {
  switch (outcome) {
    case Outcome::kLeft:
      return "Left wins, whoever moves first";
    case Outcome::kRight:
      return "Right wins, whoever moves first";
    case Outcome::kNext:
      return "whoever moves first wins";
    case Outcome::kPrevious:
      break;
  }
  return "whoever moves first loses";
}

Json json_label(const Session& session, std::span<const Summand> sum) {
  auto [ruleset, position] = label(session, sum);
  return {{"ruleset", std::move(ruleset)}, {"position", std::move(position)}};
}

Json json_list(const Session& session, const std::vector<Move>& moves) {
  Json list = Json::array();
  for (const Move& move : moves) {
    list.push_back({{"move", move.name},
                    {"component", move.component},
                    {"leaves", move.leaves ? Json(session.text(*move.leaves)) : Json()},
                    {"wins", move.wins}});
  }
  return list;
}

}  // namespace

std::string player_name(Player player) { return player == Player::kLeft ? "Left" : "Right"; }

std::string outcome_letter(Outcome outcome) { return {static_cast<char>(outcome)}; }

std::string line(std::string_view heading, const std::string& text) {
  return padded(std::string(heading), 8) + " " + text + "\n";
}

std::string outcome_line(Outcome outcome) {
  return line("outcome", outcome_letter(outcome) + "  (" + outcome_meaning(outcome) + ")");
}

std::string move_text(const Session& session, std::span<const Summand> sum, const Move& move) {
  if (sum.size() == 1) return move.name;
  constexpr std::size_t kRoom = 40;
  const Summand& summand = sum[move.component];
  const Game* value = std::get_if<Game>(&summand);
  const bool long_value = value != nullptr && to_short_string(*value, kRoom).shortened;
  const auto [ruleset, position] = long_value ? Label{"value", ""} : label(session, {&summand, 1});
  const bool fits = !long_value && position.size() <= kRoom;
  return move.name + " in " + summand_name(move.component) + " (" + ruleset +
         (fits ? " " + position : "") + ")";
}

std::string drawing(const Sum& sum) {
  std::string text;
  for (std::size_t i = 0; i < sum.size(); ++i) {
    const auto* position = std::get_if<Position>(&sum[i]);
    const std::string picture = position != nullptr ? position->draw() : "";
    if (!picture.empty()) text += (sum.size() > 1 ? summand_name(i) + ":\n" : "") + picture + "\n";
  }
  return text;
}

void draw(Session& session, const Sum& sum) {
  if (session.options().json || !session.console().is_terminal()) return;
  session.console().print(drawing(sum));
}

Json json_head(const Session& session, const Sum& sum) {
  Json head = json_label(session, sum);
  Json& components = head["components"] = Json::array();
  for (const Summand& summand : sum) components.push_back(json_label(session, {&summand, 1}));
  return head;
}

Json json_moves(const Session& session, const Moves& moves) {
  return {{"left", json_list(session, moves.left)}, {"right", json_list(session, moves.right)}};
}

Json json_stats(Session& session) {
  return {{"nodes", session.solver().nodes()},
          {"seconds", session.seconds()},
          {"threads", session.solver().threads()}};
}

Flag verify_flag() { return {"--verify", "", "Check the answer again by another route"}; }

Flag all_moves_flag() {
  return {"--all-moves", "", "List every move, with what it leaves and whether it wins"};
}

Flag misere_flag() { return {"--misere", "", "Misère play: whoever cannot move wins"}; }

}  // namespace sente::app
