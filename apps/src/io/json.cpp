// The only file that includes nlohmann-json, which is slow to compile.
#include "io/json.h"

#include <nlohmann/json.hpp>

namespace sente::app {
namespace {

using Tree = nlohmann::json;

struct Writer {
  void operator()(const auto& scalar) const {
    text += Tree(scalar).dump(-1, ' ', false, Tree::error_handler_t::replace);
  }
  void operator()(const Json::Numeral& number) const { text += number.text; }

  void operator()(const Json::Array& items) const {
    text += '[';
    for (const Json& item : items) {
      if (&item != items.data()) text += ',';
      std::visit(*this, item.value());
    }
    text += ']';
  }

  void operator()(const Json::Object& fields) const {
    text += '{';
    for (const auto& field : fields) {
      if (&field != fields.data()) text += ',';
      (*this)(field.first);
      text += ':';
      std::visit(*this, field.second.value());
    }
    text += '}';
  }

  std::string& text;
};

class Reader final : public Tree::json_sax_t {
 public:
  Json take() { return std::move(open_.front().fields.at(0).second); }

  bool null() override { return add({}); }
  bool boolean(bool truth) override { return add(truth); }
  bool number_integer(std::int64_t number) override { return add(Json::of(number)); }
  bool number_unsigned(std::uint64_t number) override { return add(number); }
  bool number_float(double /*rounded*/, const std::string& text) override {
    return add(Json::of(Json::Numeral{text}));
  }
  bool string(std::string& text) override { return add(std::move(text)); }
  bool binary(Tree::binary_t& /*bytes*/) override { return false; }

  bool start_object(std::size_t /*size*/) override { return start(); }
  bool key(std::string& name) override {
    open_.back().key = std::move(name);
    return true;
  }
  bool end_object() override { return add(finish()); }
  bool start_array(std::size_t /*size*/) override { return start(); }
  bool end_array() override {
    Json::Array items;
    for (auto& field : finish()) items.push_back(std::move(field.second));
    return add(std::move(items));
  }

  bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                   const Tree::exception& /*error*/) override {
    return false;
  }

 private:
  // An array's items are fields without names until it ends.
  struct Open {
    Json::Object fields;
    std::string key;
  };

  bool add(Json value) {
    open_.back().fields.emplace_back(std::move(open_.back().key), std::move(value));
    return true;
  }
  bool start() {
    constexpr std::size_t kMaxDepth = 200;
    if (open_.size() > kMaxDepth) throw InputError("this JSON is nested too deeply");
    open_.emplace_back();
    return true;
  }
  Json::Object finish() {
    Json::Object fields = std::move(open_.back().fields);
    open_.pop_back();
    return fields;
  }

  std::vector<Open> open_{1};
};

}  // namespace

const Json* Json::find(std::string_view name) const {
  if (const auto* fields = std::get_if<Object>(&value_)) {
    for (const auto& [key, field] : *fields) {
      if (key == name) return &field;
    }
  }
  return nullptr;
}

std::string json_text(const Json& json) {
  std::string text;
  std::visit(Writer{text}, json.value());
  return text;
}

Json parse_json(std::string_view text) {
  Reader reader;
  if (!Tree::sax_parse(text, &reader)) throw InputError("this is not JSON");
  return reader.take();
}

}  // namespace sente::app
