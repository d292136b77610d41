#include "table/json_fields.h"

#include "io/json.h"
#include "sente/internal/delimited.h"

namespace sente::app {
namespace {

// A tree would round a long number, and drop the last digit of 1.10. So this takes the parser's
// events, and writes each field's text again with its numbers as they were.
class FieldCopier final : public Json::json_sax_t {
 public:
  JsonFields fields;

  bool null() override { return add("null", ""); }
  bool boolean(bool truth) override { return add(truth ? "true" : "false"); }
  bool number_integer(std::int64_t number) override { return add(std::to_string(number)); }
  bool number_unsigned(std::uint64_t number) override { return add(std::to_string(number)); }
  bool number_float(double /*rounded*/, const std::string& text) override { return add(text); }
  bool string(std::string& text) override { return add(json_text(text), text); }
  bool binary(Json::binary_t& /*bytes*/) override { return false; }

  bool key(std::string& name) override {
    if (depth_ > 1) return add(json_text(name) + ":");
    fields.emplace_back(name, Cell{"", Cell::Kind::kForeign});
    return true;
  }
  bool start_object(std::size_t /*size*/) override { return open("{"); }
  bool end_object() override { return close('}'); }
  bool start_array(std::size_t /*size*/) override { return open("["); }
  bool end_array() override { return close(']'); }

  bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    return false;
  }

 private:
  bool add(const std::string& json) { return add(json, json); }
  // `plain` is how it reads in a cell of its own.
  bool add(const std::string& json, const std::string& plain) {
    Cell& cell = fields.back().second;
    if (depth_ == 1) cell.text = plain;
    const bool follows_item =
        !cell.json.empty() && std::string_view("[{:").find(cell.json.back()) == std::string::npos;
    cell.json += (follows_item ? "," : "") + json;
    return true;
  }
  bool open(const std::string& bracket) {
    if (depth_ > 0) add(bracket);
    ++depth_;
    return true;
  }
  bool close(char bracket) {
    if (--depth_ == 0) return true;
    Cell& cell = fields.back().second;
    cell.json += bracket;
    if (depth_ == 1) cell.text = cell.json;
    return true;
  }

  std::size_t depth_ = 0;
};

}  // namespace

std::optional<JsonFields> json_fields(std::string_view line) {
  FieldCopier copier;
  line = internal::trimmed(line);
  if (!line.starts_with('{') || !Json::sax_parse(line, &copier)) return std::nullopt;
  return std::move(copier.fields);
}

}  // namespace sente::app
