#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "sente/error.h"

namespace sente::app {

// A JSON value: Json::Object{{"value", "1/2"}, {"nodes", std::uint64_t{12}}}.
class Json {
 public:
  using Array = std::vector<Json>;
  using Object = std::vector<std::pair<std::string, Json>>;  // Fields keep their order.
  // A number that was read and is no 64-bit integer. It is kept as written, to pass through whole.
  struct Numeral {
    std::string text;
  };
  using Value = std::variant<std::nullptr_t, bool, std::uint64_t, std::int64_t, double, Numeral,
                             std::string, Array, Object>;

  Json() = default;
  // NOLINTBEGIN(google-explicit-constructor)
  Json(bool truth) : value_(truth) {}
  Json(std::uint64_t count) : value_(count) {}
  Json(double number) : value_(number) {}
  Json(const char* text) : value_(std::string(text)) {}
  Json(std::string text) : value_(std::move(text)) {}
  Json(Array items) : value_(std::move(items)) {}
  Json(Object fields) : value_(std::move(fields)) {}
  // NOLINTEND(google-explicit-constructor)

  static Json of(Value value) {
    Json json;
    json.value_ = std::move(value);
    return json;
  }

  const Value& value() const { return value_; }
  // A field of an object. `find` gives null if there is none, and `at` throws Error.
  const Json* find(std::string_view name) const;
  template <class T>
  const T& at(std::string_view name) const {
    const Json* field = find(name);
    const T* content = field != nullptr ? std::get_if<T>(&field->value_) : nullptr;
    if (content == nullptr) throw Error("a JSON object lacks its '" + std::string(name) + "'");
    return *content;
  }

 private:
  Value value_;
};

std::string json_text(const Json& json);
// The same, with a newline.
inline std::string json_line(const Json& json) { return json_text(json) + "\n"; }

// Throws InputError.
Json parse_json(std::string_view text);

}  // namespace sente::app
