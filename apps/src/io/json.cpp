// The only file that includes nlohmann-json, which is slow to compile.
#include "io/json.h"

#include <nlohmann/json.hpp>

namespace sente::app {
namespace {

using Tree = nlohmann::ordered_json;

struct Convert {
  Tree operator()(const auto& scalar) const { return scalar; }

  Tree operator()(const Json::Array& items) const {
    Tree tree = Tree::array();
    for (const Json& item : items) tree.push_back(std::visit(*this, item.value()));
    return tree;
  }

  Tree operator()(const Json::Object& fields) const {
    Tree tree = Tree::object();
    for (const auto& [name, field] : fields) tree[name] = std::visit(*this, field.value());
    return tree;
  }
};

Json from_tree(const Tree& tree) {
  if (tree.is_boolean()) return tree.get<bool>();
  if (tree.is_number_unsigned()) return tree.get<std::uint64_t>();
  if (tree.is_number_integer()) return Json::of(tree.get<std::int64_t>());
  if (tree.is_number()) return tree.get<double>();
  if (tree.is_string()) return tree.get<std::string>();
  if (tree.is_array()) {
    Json::Array items;
    for (const Tree& item : tree) items.push_back(from_tree(item));
    return items;
  }
  if (!tree.is_object()) return {};
  Json::Object fields;
  for (const auto& field : tree.items()) fields.emplace_back(field.key(), from_tree(field.value()));
  return fields;
}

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
  return std::visit(Convert{}, json.value()).dump(-1, ' ', false, Tree::error_handler_t::replace);
}

Json parse_json(std::string_view text) {
  constexpr int kMaxDepth = 200;
  const auto limit_depth = [](int depth, Tree::parse_event_t /*event*/, Tree& /*parsed*/) {
    if (depth > kMaxDepth) throw InputError("this JSON is nested too deeply");
    return true;
  };
  const Tree tree = Tree::parse(text, limit_depth, false);
  if (tree.is_discarded()) throw InputError("this is not JSON");
  return from_tree(tree);
}

}  // namespace sente::app
