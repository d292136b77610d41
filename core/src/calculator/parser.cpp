// From the loosest binding to the tightest:
//
//   statements := statement {(";" | newline) statement}
//   statement  := "help" [topic] | [name ("=" | ":=")] comparison
//   comparison := range {relation range}
//   range      := sides [".." sum]
//   sides      := sum ["&" sum]
//   sum        := product {("+" | "-" | "+-") product}
//   product    := factor {("×" | "/") factor}
//   factor     := ("+" | "-" | "+-") factor | (literal | braces) members | primary ["^" exponent]
//   primary    := (name | name "(" arguments ")" | "(" statements ")" | list | text) members
//   members    := {"[" sum "]" | "." name ["(" arguments ")"]}
#include <absl/container/flat_hash_map.h>
#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <string>
#include <utility>

#include "calculator/literals.h"
#include "calculator/respelling.h"
#include "calculator/surprises.h"
#include "calculator/syntax.h"
#include "notation/text_buffer.h"
#include "sente/error.h"
#include "sente/internal/recursion.h"
#include "sente/internal/text.h"
#include "values/memo.h"

namespace sente::internal {
namespace {

using Kind = Expression::Kind;
using Node = const Expression*;

// Longer spellings come before their prefixes.
constexpr auto kRelations = std::to_array<std::pair<std::string_view, std::uint8_t>>({
    {"==", kEqual},
    {"!=", kLess | kGreater | kConfused},
    {"!<=", kGreater | kConfused},
    {"!>=", kLess | kConfused},
    {"|>", kGreater | kConfused},
    {"<|", kLess | kConfused},
    {"<=", kLess | kEqual},
    {">=", kGreater | kEqual},
    {"<>", kConfused},
    {"||", kConfused},
    {"<", kLess},
    {">", kGreater},
});

constexpr auto kReservedWords =
    std::to_array<std::string_view>({"omega", "true", "false", "for", "in", "if", "help"});

}  // namespace

class Syntax::Parser {
 public:
  Parser(Syntax& tree, GameStore& store, const Variables& variables)
      : tree_(tree), in_(tree.source_), store_(store), variables_(variables) {}

  Node line() {
    if (const auto offset = too_deep_at(in_.text())) fail_as_too_deep(*offset);
    const Node root = statements();
    if (std::string_view("})]").find(in_.peek()) != std::string_view::npos) {
      in_.fail("this " + internal::quoted(in_.text().substr(in_.offset(), 1)) + " closes nothing");
    }
    if (!in_.at_end()) fail_after_value(in_, "an operator");
    return root;
  }

 private:
  // A run of bars between two sets of options.
  struct Bars {
    std::size_t count;
    std::size_t offset;
  };

  Expression* make(Kind kind, std::size_t offset, std::vector<Node> parts = {},
                   std::string_view name = {}) {
    tree_.charge_.add(sizeof(Expression) + (4 + parts.capacity()) * sizeof(Node));
    return &tree_.nodes_.emplace_back(
        Expression{kind, 0, false, offset, name, nullptr, std::move(parts)});
  }

  // No error points at a constant, so equal games share a node.
  Node constant(Answer value) {
    Node unshared = nullptr;
    Node& known = value.game() != nullptr ? games_[word_of(*value.game())] : unshared;
    if (known != nullptr) return known;
    tree_.charge_.add(2 * sizeof(Operand) +
                      (value.surreal() != nullptr ? value.surreal()->bytes() : 0));
    Expression* node = make(Kind::kConstant, in_.offset());
    node->constant = &tree_.constants_.emplace_back(std::move(value), Origin());
    return known = node;
  }

  Node chain(Kind kind, std::size_t offset, std::vector<Node> parts) {
    return parts.size() == 1 ? parts[0] : make(kind, offset, std::move(parts));
  }

  // Skips spaces. Outside brackets, a newline ends a statement.
  std::size_t here() {
    in_.skip_spaces(bracket_ != 0);
    return in_.offset();
  }
  bool take(std::string_view symbol) {
    here();
    return in_.take(symbol);
  }
  bool take_word(std::string_view word) {
    here();
    return in_.word() == word && in_.take(word);
  }

  [[noreturn]] void fail_as_too_deep(std::size_t offset) const {
    in_.fail("this is nested more than " + std::to_string(kMaxNesting) + " deep", offset);
  }

  template <class Parse>
  Node deeper(Parse parse) {
    // Each level of brackets may have a sign in front, as in +-{+-{...}}.
    if (++depth_ > 3 * kMaxNesting) fail_as_too_deep(in_.offset());
    const Node node = recurse(store_.budget(), parse);
    --depth_;
    return node;
  }

  // Reads a bracket, what is inside it, and its partner.
  template <class Parse>
  Node bracketed(std::string_view close, Parse parse) {
    const std::size_t outer = std::exchange(bracket_, in_.offset() + 1);
    in_.move_to(bracket_);
    const Node node = deeper(parse);
    if (!take(close)) {
      fail_if_unclosed();
      fail_after_value(in_, "an operator or " + internal::quoted(close));
    }
    bracket_ = outer;
    return node;
  }

  void fail_if_unclosed() const {
    if (bracket_ == 0 || !in_.at_end()) return;
    in_.fail("this " + internal::quoted(in_.text().substr(bracket_ - 1, 1)) + " is never closed",
             bracket_ - 1);
  }

  std::string_view take_name() {
    here();
    const std::string_view name = in_.word();
    if (name.empty()) in_.fail("expected a name");
    if (is_downs(name) || std::ranges::find(kReservedWords, name) != kReservedWords.end()) {
      in_.fail(internal::quoted(name) + (is_downs(name) ? " means down" : " is reserved") +
               ", so it cannot name a variable");
    }
    in_.take(name);
    named_.insert(name);
    return name;
  }

  bool is_variable(std::string_view name) const {
    return variables_.contains(name) || named_.contains(name);
  }

  Node statements() {
    std::vector<Node> parts;
    do {
      here();
      if (!in_.at_end() && in_.peek() != ';' && in_.peek() != '\n' && in_.peek() != ')') {
        parts.push_back(statement());
      }
    } while (take(";") || take("\n"));
    return make(Kind::kStatements, 0, std::move(parts));
  }

  Node statement() {
    const std::size_t start = in_.offset();
    const std::string_view word = in_.word();
    const bool assigns =
        !word.empty() && in_.take(word) && (take("=") || take(":=")) && in_.peek() != '=';
    in_.move_to(start);
    if (assigns) {
      take_name();
      take(":");
      take("=");
      return make(Kind::kAssignment, start, {comparison()}, word);
    }
    if (bracket_ != 0 || !take_word("help")) return comparison();
    const std::size_t from = here();
    in_.move_to(std::min(in_.text().find_first_of(";\n#", from), in_.text().size()));
    return make(Kind::kHelp, from, {}, in_.text().substr(from, in_.offset() - from));
  }

  Node comparison() {
    const std::size_t start = here();
    std::vector<Node> parts{range()};
    for (;;) {
      const std::size_t offset = here();
      const auto* found =
          std::ranges::find_if(kRelations, [&](auto known) { return in_.take(known.first); });
      if (found == kRelations.end()) return chain(Kind::kComparison, start, std::move(parts));
      Expression* relation = make(Kind::kRelation, offset, {range()});
      relation->relation = found->second;
      parts.push_back(relation);
    }
  }

  Node sides() {
    const Node onside = sum();
    const std::size_t offset = here();
    return in_.take("&") ? make(Kind::kSides, offset, {onside, sum()}) : onside;
  }

  Node range() {
    const Node from = sides();
    const std::size_t offset = here();
    return !in_.sees("...") && in_.take("..") ? make(Kind::kRange, offset, {from, sum()}) : from;
  }

  Node sum() {
    const Node first = product();
    const std::size_t start = here();
    if (in_.peek() != '+' && in_.peek() != '-' && !sees_tiny()) return first;
    std::vector<Node> parts{first};
    for (;;) {
      const std::size_t offset = here();
      const bool is_tiny = sees_tiny();
      if (!is_tiny && in_.take("+-")) {
        parts.push_back(switch_of(offset, [&] { return product(); }));
      } else if (is_tiny || in_.take("+")) {
        parts.push_back(product());
      } else if (in_.take("-")) {
        parts.push_back(make(Kind::kNegative, offset, {product()}));
      } else {
        return chain(Kind::kSum, start, std::move(parts));
      }
    }
  }

  template <class Parse>
  Node switch_of(std::size_t offset, Parse parse) {
    const std::size_t start = here();
    const Node operand = parse();
    if (number_with_ups_ == start) {
      in_.fail(
          "this is ambiguous: write +-(1^) for the switch between 1^ and its negative, and "
          "+-1 + ^ for the sum",
          offset);
    }
    return make(Kind::kSwitch, offset, {operand});
  }

  Node product() {
    const Node first = factor(false);
    const std::size_t start = here();
    if (in_.peek() != '/' && !in_.sees("×")) return first;
    std::vector<Node> parts{first};
    for (;;) {
      const std::size_t offset = here();
      if (in_.take("×")) {
        parts.push_back(factor(false));
      } else if (in_.take("/")) {
        parts.push_back(make(Kind::kDivisor, offset, {factor(true)}));
      } else {
        return chain(Kind::kProduct, start, std::move(parts));
      }
    }
  }

  // In a divisor a numeral takes no slash, so that ω/2/3 is ω/6.
  Node factor(bool is_divisor) {
    in_.skip_spaces(true);
    const std::size_t start = in_.offset();
    const auto inner = [&] { return deeper([&] { return factor(is_divisor); }); };
    if (sees_tiny()) return tiny();
    if ((in_.sees("*omega") || in_.sees("*(")) && in_.take("*")) {
      return make(Kind::kCall, start, {deeper([&] { return power(); })}, "nimber");
    }
    if (in_.take("+-")) return switch_of(start, inner);
    if (in_.take("+")) return inner();
    if (in_.take("-")) {
      // The sign belongs to the number alone: -1^ is -1 + ^.
      return sees_numeral(in_) ? literal_with_members(start, is_divisor)
                               : make(Kind::kNegative, start, {inner()});
    }
    if (sees_numeral(in_) || in_.peek() == '^' || in_.peek() == '*' || is_downs(in_.word())) {
      return literal_with_members(start, is_divisor);
    }
    if (const std::string_view label = in_.word();
        !label.empty() && in_.peek(label.size()) == '{') {
      return members(labelled_braces(label));
    }
    return in_.peek() == '{' ? members(braces()) : power();
  }

  Node labelled_braces(std::string_view label) {
    const std::size_t start = in_.offset();
    take_name();
    const Node node = bracketed("}", [&] { return inside_braces(start); });
    if (node->kind != Kind::kBraces)
      in_.fail("a label needs a game with a bar, as in a{0|a}", start);
    return make(Kind::kBraces, start, node->parts, label);
  }

  // The over or ^[on] of a literal.
  Node loopy_name() {
    const std::size_t start = in_.offset();
    for (const std::string_view name : {"over", "under", "^[on]", "v[on]", "^<on>", "v<on>"}) {
      // With a variable of that name, ^<on>0 compares three things.
      if (name.ends_with('>') && is_variable("on")) break;
      if ((absl::ascii_isalpha(name.back()) ? in_.word() == name : in_.sees(name)) &&
          in_.take(name)) {
        return make(Kind::kLoopyName, start, {}, name);
      }
    }
    return nullptr;
  }

  // In 1+_2, a variable that is called _2 keeps its meaning.
  bool sees_tiny() {
    if (in_.sees(kTinySign) || in_.sees(kMinySign)) return true;
    if (!in_.sees("+_") && !in_.sees("-_")) return false;
    in_.move_to(in_.offset() + 1);
    const std::string_view name = in_.word();
    const bool opens =
        in_.peek(1) == '{' || in_.peek(1) == '(' || in_.sees("_" + std::string(kStack));
    in_.move_to(in_.offset() - 1);
    return name.size() == 1 ? opens : !is_variable(name) && !is_bound_later(name);
  }

  // The `for` of a list comes after the item that uses its name.
  bool is_bound_later(std::string_view name) {
    if (!bound_names_) {
      Cursor scan = in_;
      bound_names_.emplace();
      for (std::size_t at = 0; (at = scan.text().find("for", at)) != std::string_view::npos;) {
        scan.move_to(at += 3);
        scan.skip_spaces(true);
        bound_names_->insert(in_.text().substr(scan.offset(), scan.word().size()));
      }
    }
    return bound_names_->contains(name);
  }

  Node tiny() {
    const std::size_t start = in_.offset();
    const bool is_tiny = in_.take(kTinySign) || in_.take("+");
    if (!is_tiny && !in_.take(kMinySign)) in_.take("-");
    in_.take("_");
    const Node subscript = in_.peek() == '{' ? argument() : deeper([&] { return factor(false); });
    return make(Kind::kCall, start, {subscript}, is_tiny ? "Tiny" : "Miny");
  }

  // What LaTeX takes after \frac, \sqrt, ^ or _. Its braces may be a game's too, as in +_{1|0}.
  Node argument() {
    const std::size_t start = here();
    if (in_.take("-")) return make(Kind::kNegative, start, {deeper([&] { return argument(); })});
    if (in_.peek() == '{') {
      const Node inside = bracketed("}", [&] { return inside_braces(start); });
      return inside->kind == Kind::kSet && inside->parts.size() == 1 ? inside->parts[0] : inside;
    }
    if (absl::ascii_isdigit(in_.peek())) {
      return constant({store_, Surreal::from_decimal(in_.take_digits())});
    }
    if (sees_numeral(in_)) return constant(read_numeral(in_, store_, false));
    return deeper([&] { return atom(); });
  }

  Node literal_with_members(std::size_t start, bool is_divisor) {
    const Node node = literal(start, is_divisor);
    if (!sees_member()) return node;
    if (in_.text().substr(start, in_.offset() - start).find_first_of("-/") !=
        std::string_view::npos) {
      in_.fail("this is ambiguous: put the value before the point in parentheses");
    }
    return members(node);
  }

  Node literal(std::size_t start, bool is_divisor) {
    const bool has_number = sees_numeral(in_);
    Answer number = has_number ? read_numeral(in_, store_, !is_divisor) : Answer(store_.zero());
    const bool is_negative = in_.text()[start] == '-';
    const std::string_view numeral = in_.text().substr(start, in_.offset() - start);
    if (in_.sees(kPowerSign)) {
      const Node node = raised(constant(number));
      return is_negative ? make(Kind::kNegative, start, {node}) : node;
    }
    if (is_negative) {
      number =
          number.game() != nullptr ? Answer(-*number.game()) : Answer(store_, -*number.surreal());
    }
    // CGSuite multiplies with a star.
    if (has_number && in_.sees("*omega")) in_.take("*");
    const std::string_view word = in_.word();
    if (word == "omega" || word == "sqrt" || in_.sees(kRootSign)) {
      if (is_divisor || numeral.find('/') != std::string_view::npos) {
        in_.fail("this is ambiguous: write ω/2 or 1/(2ω)");
      }
      return make(Kind::kProduct, start, {constant(number), power()});
    }
    if (word == "Tiny" || word == "Miny" || in_.sees(kTinySign) || in_.sees(kMinySign)) {
      const Node sum = make(Kind::kSum, start, {constant(number), word.empty() ? tiny() : atom()});
      number_with_ups_ = start;
      return make(Kind::kCall, start, {sum}, "canonical");
    }
    if (const Node name = loopy_name()) {
      if (has_number) number_with_ups_ = start;
      const Game star = read_star(in_, store_).value_or(store_.zero());
      return make(Kind::kSum, start, {name, constant(Answer(star)), constant(number)});
    }
    const bool is_arrow = in_.sees_arrow();
    const std::size_t from = in_.offset();
    const std::optional<Game> ups = read_ups(in_, store_);
    const std::string_view ups_text = in_.text().substr(from, in_.offset() - from);
    const std::optional<Game> star = read_star(in_, store_);
    if (!ups && !star) return constant(number);
    if (has_number && ups) number_with_ups_ = start;
    // 1/3^2 is surely meant as a power, and sente never prints it.
    if (number.game() == nullptr && ups) {
      in_.fail("this is ambiguous: write 1/3 + ^ for a sum, and power(x,y) for a power", start);
    }
    if (number.game() == nullptr)
      return make(Kind::kSum, start, {constant(number), constant(Answer(*star))});
    if (has_number && ups) warn_of_ups(numeral, ups_text, is_arrow, star.has_value());
    return constant(
        Answer(*number.game() + ups.value_or(store_.zero()) + star.value_or(store_.zero())));
  }

  Node power() { return raised(primary()); }

  Node raised(Node base) {
    const std::size_t offset = here();
    if (in_.take(kPowerSign)) return make(Kind::kPower, offset, {base, argument()});
    if (!in_.take("^")) return base;
    return make(Kind::kPower, offset, {base, deeper([&] { return exponent(); })});
  }

  // Here a numeral stands alone, so that ω^2/3 is a third of ω^2.
  Node exponent() {
    const std::size_t start = here();
    if (in_.take("-")) return make(Kind::kNegative, start, {deeper([&] { return exponent(); })});
    if (sees_numeral(in_)) return raised(constant(read_numeral(in_, store_, false)));
    if (in_.word().empty() && in_.peek() != '(') {
      in_.fail(
          "after a name or ')', '^' is a power and needs an exponent; write G + ^ to add an up");
    }
    return power();
  }

  Node primary() { return members(atom()); }

  bool sees_member() const { return in_.peek() == '.' && absl::ascii_isalpha(in_.peek(1)); }

  Node members(Node node) {
    for (std::size_t count = 0; in_.peek() == '[' || sees_member(); ++count) {
      if (count == kMaxNesting) fail_as_too_deep(in_.offset());
      const std::size_t offset = in_.offset();
      node = in_.take(".")
                 ? method(node)
                 : make(Kind::kIndex, offset, {node, bracketed("]", [&] { return sum(); })});
    }
    return node;
  }

  // CGSuite writes G.Cool(1) for cool(G,1), and G.Options(Left) for left_options(G).
  Node method(Node subject) {
    const std::size_t start = in_.offset();
    std::string_view name = in_.word();
    in_.take(name);
    std::vector<Node> parts{subject};
    if (name == "Options" && in_.take("(Left)")) name = "left_options";
    if (name == "Options" && in_.take("(Right)")) name = "right_options";
    if (in_.peek() != '(') return make(Kind::kCall, start, std::move(parts), name);
    return bracketed(")", [&] {
      for (const Node item : items(')')) parts.push_back(item);
      return make(Kind::kCall, start, std::move(parts), name);
    });
  }

  Node latex_root(std::size_t start) {
    const Node degree = in_.peek() == '[' ? bracketed("]", [&] { return sum(); })
                                          : constant(Answer(store_.number(2)));
    return make(Kind::kCall, start, {argument(), degree}, "root");
  }

  Node atom() {
    const std::size_t start = in_.offset();
    const char next = in_.peek();
    if (next == '"' || next == '\'') return text(next);
    if (next == '[') return bracketed("]", [&] { return list(start); });
    if (next == '(') {
      return bracketed(")", [&]() -> Node {
        const Node inside = statements();
        if (inside->parts.empty()) fail_without_value();
        if (inside->parts.size() > 1) return inside;
        if (!in_.text().substr(0, start).ends_with("+-") || in_.peek() != ',') {
          return inside->parts[0];
        }
        // The books write +-(0,*) for +-{0,*}.
        std::vector<Node> parts = inside->parts;
        while (take(",")) parts.push_back(range());
        return make(Kind::kSet, start, std::move(parts));
      });
    }
    if (in_.take(kRootSign)) return latex_root(start);
    if (in_.take(kFractionSign)) {
      return make(Kind::kProduct, start, {argument(), make(Kind::kDivisor, start, {argument()})});
    }
    if (in_.sees("game.grid.") || in_.sees("game.strip.") || in_.sees("game.heap.")) {
      in_.fail("write a position as RULESET(\"POSITION\"), as in domineering(\"..|..\") or nim(5)");
    }
    const std::string_view name = in_.word();
    if (name.empty() || name == "for" || name == "in" || name == "if") fail_without_value();
    in_.take(name);
    if (name == "omega") return constant({store_, Surreal::omega()});
    if (name == "true" || name == "false") return constant(Answer(name == "true"));
    const std::size_t end = in_.offset();
    here();
    if (in_.peek() == '(')
      return bracketed(")", [&] { return make(Kind::kCall, start, items(')'), name); });
    in_.move_to(end);
    return make(Kind::kVariable, start, {}, name);
  }

  [[noreturn]] void fail_without_value() const {
    fail_if_unclosed();
    fail_for_value(in_);
  }

  Node text(char quote) {
    const std::size_t from = in_.offset() + 1;
    const std::size_t end = in_.text().find(quote, from);
    if (end == std::string_view::npos) in_.fail("this quotation mark is never closed");
    in_.move_to(end + 1);
    return constant(Answer(std::string(in_.text().substr(from, end - from))));
  }

  std::vector<Node> items(char close) {
    std::vector<Node> parts;
    here();
    if (in_.peek() == close) return parts;
    parts.push_back(comparison());
    while (take(",")) parts.push_back(comparison());
    return parts;
  }

  Node list(std::size_t start) {
    std::vector<Node> parts = items(']');
    here();
    if (parts.size() != 1 || in_.word() != "for") return make(Kind::kList, start, std::move(parts));
    for (;;) {
      const std::size_t offset = here();
      if (take_word("for")) {
        const std::string_view name = take_name();
        if (!take_word("in")) in_.fail("expected 'in' and a list");
        parts.push_back(make(Kind::kFor, offset, {range()}, name));
      } else if (take_word("if")) {
        parts.push_back(make(Kind::kIf, offset, {comparison()}));
      } else {
        return make(Kind::kComprehension, start, std::move(parts));
      }
    }
  }

  Node braces() {
    const std::size_t start = in_.offset();
    const bool is_option = bracket_ != 0 && in_.text()[bracket_ - 1] == '{';
    Node node = bracketed("}", [&] { return inside_braces(start); });
    if (node->kind == Kind::kSet) {
      const std::size_t bar = here();
      if (is_option || !in_.take("|")) return node;
      const std::size_t second = here();
      const Node right =
          in_.peek() == '{' ? bracketed("}", [&] { return inside_braces(second); }) : nullptr;
      if (right == nullptr || right->kind != Kind::kSet) {
        in_.fail("expected Right's set of options, as in {0}|{*}", second);
      }
      node = make(Kind::kBraces, bar, {node, right});
    }
    const std::optional<Game> star = read_star(in_, store_);
    return star ? make(Kind::kSum, start, {node, constant(Answer(*star))}) : node;
  }

  Node inside_braces(std::size_t start) {
    std::vector<Node> sets{options(start)};
    std::vector<Bars> runs;
    for (here(); in_.peek() == '|'; here()) {
      Bars& run = runs.emplace_back(Bars{0, in_.offset()});
      while (in_.take("|")) ++run.count;
      sets.push_back(options(in_.offset()));
    }
    return split(sets, runs);
  }

  Node options(std::size_t start) {
    std::vector<Node> parts;
    std::vector<Node> terms;  // Since the last dots.
    bool continues = false;
    here();
    if (in_.peek() != '|' && in_.peek() != '}') {
      do {
        const std::size_t offset = here();
        const Node run = continues ? make(Kind::kSet, start, std::exchange(terms, {})) : nullptr;
        if (in_.sees("...") && terms.empty())
          in_.fail("dots go after the terms, as in {0,1,2,...|}");
        if (!take("...")) terms.push_back(range());
        if (run != nullptr) parts.push_back(make(Kind::kRun, offset, {run, terms.back()}));
        continues = in_.text().substr(0, in_.offset()).ends_with("...") || take("...");
      } while (take(",") || take(";"));
    }
    parts.insert(parts.end(), terms.begin(), terms.end());
    // {{0,*}|{0}} has a set for each side.
    if (parts.size() == 1 && parts[0]->kind == Kind::kSet && !continues) return parts[0];
    Expression* set = make(Kind::kSet, start, std::move(parts));
    set->continues = continues;
    return set;
  }

  // The longest run of bars divides Left's side from Right's.
  Node split(std::span<const Node> sets, std::span<const Bars> runs) {
    if (runs.empty()) return sets[0];
    const auto longest = std::ranges::max_element(runs, {}, &Bars::count);
    const auto rival = std::ranges::find(longest + 1, runs.end(), longest->count, &Bars::count);
    if (rival != runs.end()) {
      in_.fail("these bars are ambiguous: write {a||b|c} for {a|{b|c}}, and {a|b||c} for {{a|b}|c}",
               rival->offset);
    }
    const auto side = [&](std::span<const Node> its_sets, std::span<const Bars> its_runs) -> Node {
      if (its_runs.empty()) return its_sets[0];
      return make(Kind::kSet, longest->offset, {deeper([&] { return split(its_sets, its_runs); })});
    };
    const std::size_t at = longest - runs.begin();
    return make(Kind::kBraces, longest->offset,
                {side(sets.first(at + 1), runs.first(at)),
                 side(sets.subspan(at + 1), runs.subspan(at + 1))});
  }

  Syntax& tree_;
  Cursor& in_;
  GameStore& store_;
  const Variables& variables_;
  std::set<std::string_view> named_;  // The variables that this line has named so far.
  std::optional<std::set<std::string_view>> bound_names_;
  absl::flat_hash_map<std::uint64_t, Node> games_;
  std::size_t bracket_ = 0;  // Just past the innermost open bracket, or 0.
  std::size_t depth_ = 0;
  std::optional<std::size_t> number_with_ups_;  // Where the last literal like 1^ started.
};

Syntax::Syntax(GameStore& store, std::string_view line, const Variables& variables)
    : source_(line), charge_(store.budget()) {
  charge_.add(source_.text().size());
  root_ = Parser(*this, store, variables).line();
}

}  // namespace sente::internal
