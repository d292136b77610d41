// One line of the calculator. The server keeps no variables, so the earlier lines come with it.
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <algorithm>

#include "explore/job.h"
#include "explore/request.h"
#include "explore/shown.h"

namespace sente::app::explore {
namespace {

constexpr std::size_t kMostAnswerText = 64 << 10;

const char* kind_of(const Answer& answer) {
  if (answer.game() != nullptr) return "game";
  if (answer.truth() != nullptr) return "truth";
  if (answer.text() != nullptr) return "text";
  if (answer.list() != nullptr) return "list";
  return answer.thermograph() != nullptr ? "thermograph" : "other";
}

Json json_answer(GameStore& games, const Answer& answer) {
  const Game* game = answer.game();
  const bool is_text = answer.text() != nullptr;
  Json fields{{"kind", kind_of(answer)},
              {"value", json_value(answer, is_text ? kMostAnswerText : 4 * kMostValueBytes)},
              {"steps", Json::array()},
              {"outcome", game != nullptr ? Json(std::string{char(game->outcome())}) : Json()}};
  fields.update(json_measures(game != nullptr ? std::optional(*game) : std::nullopt));
  if (is_text) {
    const std::string text = fields["value"]["text"];
    fields["steps"] = std::vector<std::string>(absl::StrSplit(text, '\n'));
  }
  if (const Thermograph* graph = answer.thermograph()) {
    fields.update({{"mean", json_number(games, graph->mean())},
                   {"temperature", json_number(games, graph->temperature())},
                   {"thermograph", json_thermograph(games, *graph)}});
  }
  return fields;
}

class Calculation final : public Job {
 public:
  explicit Calculation(const Json& request) : lines_(texts_field(request, "earlier")) {
    lines_.push_back(text_field(request, "line"));
  }

  void resume(Desk& desk, const Send& send) override {
    Session& session = desk.session();
    Calculator calculator(session.store(), positions_at(desk));
    for (std::size_t index = 0; index + 1 < lines_.size(); ++index) {
      const WarningScope given_already(nullptr);
      session.store().budget().check();
      naming_place("an earlier line", [&] { calculator.evaluate(lines_[index]); });
    }
    const std::optional<Answer> answer = calculator.evaluate(lines_.back());
    Json fields = json_answer(session.store(), answer.value_or(Answer("")));
    if (!answer) fields.update({{"kind", "nothing"}, {"steps", Json::array()}});
    // A comment runs to the end of its line.
    const bool has_comment = std::ranges::any_of(
        lines_, [](const std::string& line) { return line.find('#') != std::string::npos; });
    fields["command"] =
        command_line(session, "eval", {absl::StrJoin(lines_, has_comment ? "\n" : "; ")});
    send("answer", fields);
  }

 private:
  std::vector<std::string> lines_;
};

}  // namespace

std::unique_ptr<Job> make_calculation(const Json& request) {
  return std::make_unique<Calculation>(request);
}

}  // namespace sente::app::explore
