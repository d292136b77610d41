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

}  // namespace

std::string json_line(const Json& json) {
  return std::visit(Convert{}, json.value()).dump(-1, ' ', false, Tree::error_handler_t::replace) +
         "\n";
}

}  // namespace sente::app
