#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace sente::app {

// A value to be printed as JSON: Json::Object{{"value", "1/2"}, {"nodes", std::uint64_t{12}}}.
class Json {
 public:
  using Array = std::vector<Json>;
  using Object = std::vector<std::pair<std::string, Json>>;  // Fields keep their order.
  using Value =
      std::variant<std::nullptr_t, bool, std::uint64_t, double, std::string, Array, Object>;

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

  const Value& value() const { return value_; }

 private:
  Value value_;
};

// One line, with its newline.
std::string json_line(const Json& json);

}  // namespace sente::app
