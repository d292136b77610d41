#include "explore/request.h"

#include <absl/strings/match.h>
#include <absl/strings/str_split.h>

#include "query/expressions.h"
#include "sente/internal/editing.h"
#include "sente/internal/text.h"
#include "sente/loopy_solver.h"

namespace sente::app::explore {
namespace {

[[noreturn]] void refuse_field(const char* name, const char* wanted) {
  throw InputError("the request's field " + internal::quoted(name) + " must be " + wanted);
}

// Null if it is left out, or if `object` is no object.
const Json& field(const Json& object, const char* name) {
  static const Json kNull;
  const auto found = object.find(name);
  return found != object.end() ? *found : kNull;
}

// To loop over null is to loop over nothing.
const Json& list_field(const Json& object, const char* name) {
  const Json& list = field(object, name);
  if (!list.is_array() && !list.is_null()) refuse_field(name, "a list");
  return list;
}

double coordinate_field(const Json& site, const char* name) {
  const Json& number = field(site, name);
  if (!number.is_number() && !number.is_null()) refuse_field(name, "a number");
  return number.is_null() ? 0 : number.get<double>();
}

std::size_t site_field(const Json& edge, const char* name, const Diagram& sketch) {
  const Json& index = field(edge, name);
  if (!index.is_number_unsigned() || index.get<std::size_t>() >= sketch.sites.size()) {
    refuse_field(name, "the index of a site");
  }
  return index.get<std::size_t>();
}

char letter_field(const Json& object) {
  const std::string letter = text_field(object, "letter", ".");
  if (letter.size() != 1) refuse_field("letter", "one letter");
  return letter[0];
}

Diagram read_sketch(const Json& fields) {
  Diagram sketch;
  for (const Json& site : list_field(fields, "sites")) {
    sketch.sites.push_back({text_field(site, "name", ""), letter_field(site),
                            coordinate_field(site, "x"), coordinate_field(site, "y")});
  }
  for (const Json& edge : list_field(fields, "edges")) {
    sketch.edges.push_back(
        {site_field(edge, "from", sketch), site_field(edge, "to", sketch), letter_field(edge)});
  }
  return sketch;
}

// On the command line these words stand for a file and for standard input.
const std::string& without_files(const std::string& word) {
  if (word != "-" && !word.starts_with('@')) return word;
  throw InputError("the explorer reads no files, so paste the text in place of " +
                   internal::quoted(word));
}

Sum summands_of(Desk& desk, const Term& term) {
  if (absl::EqualsIgnoreCase(term.ruleset, "value")) {
    return {summand_of(parse_loopy_game(desk.session().store(), without_files(term.position)))};
  }
  const Ruleset ruleset = desk.find(term.ruleset);
  if (!term.sketch) return read_summands(ruleset, without_files(term.position));
  // A sketch is of the same sort as the diagram of the ruleset's example.
  const std::vector<Position> example =
      ruleset.read(desk.session().catalogue().info(term.ruleset).example);
  const std::optional<Diagram> model = example.empty() ? std::nullopt : example.front().diagram();
  if (!model) throw InputError(ruleset.name() + " has no diagrams, so give the position's text");
  Diagram sketch = *term.sketch;
  sketch.style = model->style;
  sketch.is_directed = model->is_directed;
  return read_summands(ruleset, internal::text_of(ruleset, sketch));
}

}  // namespace

Json parse_request(const std::string& body) {
  // To copy a value takes a stack as deep as its nesting.
  const auto refuse_depth = [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
    constexpr int kMostDepth = 16;
    if (depth > kMostDepth) throw InputError("the request is nested too deeply");
    return true;
  };
  Json request = Json::parse(body, refuse_depth, false);
  if (!request.is_object()) throw InputError("the request must be one JSON object");
  return request;
}

std::string text_field(const Json& object, const char* name) {
  if (!field(object, name).is_string()) refuse_field(name, "text");
  return field(object, name).get<std::string>();
}

std::string text_field(const Json& object, const char* name, const std::string& otherwise) {
  return field(object, name).is_null() ? otherwise : text_field(object, name);
}

bool flag_field(const Json& object, const char* name) {
  const Json& flag = field(object, name);
  if (!flag.is_boolean() && !flag.is_null()) refuse_field(name, "true or false");
  return flag.is_boolean() && flag.get<bool>();
}

std::vector<std::string> texts_field(const Json& object, const char* name) {
  std::vector<std::string> texts;
  for (const Json& text : list_field(object, name)) {
    if (!text.is_string()) refuse_field(name, "a list of texts");
    texts.push_back(text.get<std::string>());
  }
  return texts;
}

std::vector<Term> terms_field(const Json& request) {
  if (!field(request, "sum").is_array()) refuse_field("sum", "a list");
  std::vector<Term> terms;
  for (const Json& fields : field(request, "sum")) {
    Term& term = terms.emplace_back(Term{text_field(fields, "ruleset"), "", std::nullopt});
    if (field(fields, "sketch").is_object()) {
      term.sketch = read_sketch(field(fields, "sketch"));
    } else {
      term.position = text_field(fields, "position");
    }
  }
  return terms;
}

Sum read_terms(Desk& desk, const std::vector<Term>& terms, std::vector<std::size_t>* origins) {
  Sum sum;
  for (std::size_t index = 0; index < terms.size(); ++index) {
    desk.session().store().budget().check();
    const auto read = [&] { return summands_of(desk, terms[index]); };
    const Sum summands =
        terms.size() == 1 ? read() : naming_place("summand " + std::to_string(index + 1), read);
    if (sum.size() + summands.size() > kMostSummands) {
      throw LimitError(LimitError::Kind::kSize,
                       "the explorer takes at most " + std::to_string(kMostSummands) + " summands");
    }
    sum.insert(sum.end(), summands.begin(), summands.end());
    if (origins != nullptr) origins->resize(sum.size(), index);
  }
  return sum;
}

std::vector<std::string> range_field(const Json& request) {
  const std::string text = text_field(request, "range");
  std::vector<std::string> words =
      absl::StrSplit(text, absl::ByAnyChar(" \t\r\n"), absl::SkipEmpty());
  if (words.empty()) throw InputError("a table needs a range, such as 1..20 or 2x1..8");
  check_table_size(static_cast<double>(words.size()));
  for (const std::string& word : words) without_files(word);
  return words;
}

void check_table_size(double rows) {
  if (rows <= kMostTableRows) return;
  throw InputError("a table in the explorer has at most " + std::to_string(kMostTableRows) +
                   " rows; 'sente table' takes any number");
}

PositionValues positions_at(Desk& desk) {
  PositionValues positions = position_values(desk.session());
  positions.value = nullptr;
  positions.any_value = [&desk](std::string_view ruleset, std::string_view position) {
    const Term term{std::string(ruleset), std::string(position), std::nullopt};
    return value_of(desk.session().solver(), read_terms(desk, {term}));
  };
  return positions;
}

}  // namespace sente::app::explore
