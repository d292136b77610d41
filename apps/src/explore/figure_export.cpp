// A picture to save, the same that `sente draw` makes.
#include "explore/job.h"
#include "explore/request.h"
#include "explore/shown.h"
#include "picture/figures.h"
#include "query/expressions.h"
#include "table/heat_map.h"
#include "table/range_source.h"

namespace sente::app::explore {
namespace {

std::string choice_field(const Json& request, const char* name,
                         const std::vector<std::string>& choices) {
  return choices[choose(name, text_field(request, name, choices[0]), choices)];
}

class FigureExport : public Job {
 public:
  FigureExport(const Json& request, std::string kind)
      : kind_(std::move(kind)), format_(choice_field(request, "format", {"svg", "tikz"})) {}

  void resume(Desk& desk, const Send& send) final {
    Figure figure = draw(desk);
    figure.flags.insert(figure.flags.end(), {"--format", format_});
    send("picture", {{"text", format_ == "tikz" ? to_tikz(figure.picture) : to_svg(figure.picture)},
                     {"command", command_line(desk.session(), "draw " + kind_, figure.operands,
                                              figure.flags)}});
  }

 protected:
  struct Figure {
    Picture picture;
    std::vector<std::string> operands;
    std::vector<std::string> flags{};
  };

  const std::string& kind() const { return kind_; }

 private:
  virtual Figure draw(Desk& desk) const = 0;

  std::string kind_;
  std::string format_;
};

class SumExport final : public FigureExport {
 public:
  SumExport(const Json& request, std::string kind)
      : FigureExport(request, std::move(kind)),
        terms_(terms_field(request)),
        is_plain_(flag_field(request, "plain")) {}

 private:
  Figure draw(Desk& desk) const override {
    Session& session = desk.session();
    Sum sum = read_terms(desk, terms_);
    if (sum.empty()) sum.emplace_back(session.store().zero());
    if (kind() == "position" && is_plain_) {
      return {draw_position(sum), words_of(session, sum), {"--plain"}};
    }
    if (kind() == "position") {
      return {draw_position(sum, find_out(session.solver(), sum)), words_of(session, sum)};
    }
    const Answer answer = value_of(session.solver(), sum);
    if (answer.game() == nullptr) throw InputError("a loopy game has no " + kind());
    const Game value = *answer.game();
    return {kind() == "tree" ? draw_tree(value) : draw_thermographs({&value, 1}),
            {term_of(session, value).position}};
  }

  std::vector<Term> terms_;
  bool is_plain_;
};

class TableExport final : public FigureExport {
 public:
  explicit TableExport(const Json& request)
      : FigureExport(request, "table"),
        ruleset_name_(text_field(request, "ruleset")),
        range_(range_field(request)),
        column_(choice_field(request, "column", heat_columns())),
        is_misere_(flag_field(request, "misere")) {}

 private:
  Figure draw(Desk& desk) const override {
    const Ruleset ruleset = desk.find(ruleset_name_);
    check_table_size(*RangeSource(desk.session(), ruleset, range_).size());
    Arguments arguments;
    arguments.flags["--columns"] = {column_};
    if (is_misere_) arguments.flags["--misere"] = {};
    Figure figure{
        draw_table(desk.session(), arguments, ruleset, range_), range_, {"--columns", column_}};
    figure.operands.insert(figure.operands.begin(), ruleset.name());
    if (is_misere_) figure.flags.emplace_back("--misere");
    return figure;
  }

  std::string ruleset_name_;
  std::vector<std::string> range_;
  std::string column_;
  bool is_misere_;
};

}  // namespace

std::unique_ptr<Job> make_picture(const Json& request) {
  const std::string kind =
      choice_field(request, "kind", {"position", "thermograph", "tree", "table"});
  if (kind == "table") return std::make_unique<TableExport>(request);
  return std::make_unique<SumExport>(request, kind);
}

}  // namespace sente::app::explore
