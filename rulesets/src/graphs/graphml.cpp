// GraphML, from pugixml's tree. Attributes that mean nothing in a game are not looked at.
#include <algorithm>
#include <map>
#include <pugixml.hpp>
#include <set>

#include "graphs/builder.h"
#include "graphs/formats.h"
#include "sente/error.h"
#include "sente/internal/text.h"

namespace sente::internal {
namespace {

// Something that yEd says about the looks of a vertex or an edge, such as its y:Fill.
pugi::xml_node yed_part(const pugi::xml_node& element, const char* name) {
  for (const pugi::xml_node& data : element.children("data")) {
    if (const pugi::xml_node part = data.first_child().child(name)) return part;
  }
  return {};
}

class GraphMlReader {
 public:
  GraphMlReader(std::string_view text, const GraphSyntax& syntax)
      : text_(text), syntax_(syntax), builder_(syntax) {}

  GraphDescription read() {
    const pugi::xml_parse_result parsed =
        document_.load_buffer(text_.data(), text_.size(),
                              pugi::parse_default | pugi::parse_trim_pcdata, pugi::encoding_utf8);
    if (!parsed) fail(parsed.description(), parsed.offset);
    const pugi::xml_node root = document_.document_element();
    if (std::string_view(root.name()) != "graphml") {
      fail("it is " + internal::quoted(root.name()) + "; save it as GraphML or DOT", root);
    }
    const pugi::xml_node graph = root.child("graph");
    if (graph.empty() || !graph.next_sibling("graph").empty() || !root.next_sibling().empty()) {
      fail("it must hold exactly one graph", root);
    }
    for (const pugi::xml_node& key : root.children("key")) read_key(key);
    for (const pugi::xml_node& element : graph.children()) {
      if (std::string_view(element.name()) == "hyperedge" || !element.child("graph").empty()) {
        fail("it has a hyperedge or a nested graph", element);
      }
    }
    name_nodes(graph);
    for (const pugi::xml_node& node : graph.children("node")) {
      builder_.add_vertex(name_of(node, "id"), attributes(node));
    }
    for (const pugi::xml_node& edge : graph.children("edge")) {
      check_direction(is_directed(edge), "GraphML", syntax_);
      builder_.add_edge(name_of(edge, "source"), name_of(edge, "target"), attributes(edge));
    }
    return builder_.finish();
  }

 private:
  [[noreturn]] void fail(const std::string& cause, std::ptrdiff_t offset) const {
    throw InputError("cannot read the graph as GraphML: " + cause, text_,
                     std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(text_)));
  }
  [[noreturn]] void fail(const std::string& cause, const pugi::xml_node& place) const {
    fail(cause, place.offset_debug());
  }

  void read_key(const pugi::xml_node& key) {
    const std::string name = key.attribute("attr.name").value();
    attribute_names_[key.attribute("id").value()] = name;
    if (key.child("default").empty()) return;
    const std::string domain = key.attribute("for").as_string("all");
    for (const std::string kind : {"node", "edge"}) {
      if (domain == kind || domain == "all") defaults_[{kind, name}] = key.child_value("default");
    }
  }

  // yEd's users see labels and never ids, so its labels are the names if they tell the nodes apart.
  void name_nodes(const pugi::xml_node& graph) {
    std::set<std::string> labels;
    for (const pugi::xml_node& node : graph.children("node")) {
      const std::string label = yed_part(node, "y:NodeLabel").child_value();
      if (!names_.emplace(node.attribute("id").value(), label).second) {
        fail("each node must be declared once", node);
      }
      if (!label.empty() && label.find_first_of("\"\t\n") == std::string::npos)
        labels.insert(label);
    }
    if (labels.size() == names_.size()) return;
    for (auto& [id, name] : names_) name = id;
  }

  const std::string& name_of(const pugi::xml_node& element, const char* attribute) const {
    const std::string id = element.attribute(attribute).value();
    const auto found = names_.find(id);
    if (found == names_.end()) fail("no node has the id " + internal::quoted(id), element);
    return found->second;
  }

  // yEd calls every graph directed, so in an undirected game its edges go by their arrows.
  bool is_directed(const pugi::xml_node& edge) const {
    const pugi::xml_node arrows = yed_part(edge, "y:Arrows");
    const auto lacks = [&](const char* end) {
      return std::string_view(arrows.attribute(end).value()) == "none";
    };
    if (lacks("source") && lacks("target")) return false;
    const std::string_view usual = edge.parent().attribute("edgedefault").value();
    return edge.attribute("directed").as_bool(usual == "directed");
  }

  GraphBuilder::Attributes attributes(const pugi::xml_node& element) const {
    return [this, element](const std::string& name) -> std::string {
      for (const pugi::xml_node& data : element.children("data")) {
        const std::string key = data.attribute("key").value();
        const auto found = attribute_names_.find(key);
        if (found == attribute_names_.end()) {
          fail("no key has the id " + internal::quoted(key), data);
        }
        if (found->second == name) return data.child_value();
      }
      const auto usual = defaults_.find({element.name(), name});
      if (usual != defaults_.end()) return usual->second;
      if (name != "fillcolor") return "";
      const bool is_node = std::string_view(element.name()) == "node";
      return yed_part(element, is_node ? "y:Fill" : "y:LineStyle").attribute("color").value();
    };
  }

  std::string_view text_;
  const GraphSyntax& syntax_;
  GraphBuilder builder_;
  pugi::xml_document document_;
  std::map<std::string, std::string> attribute_names_;                   // By the key's id.
  std::map<std::pair<std::string, std::string>, std::string> defaults_;  // By element and name.
  std::map<std::string, std::string> names_;                             // By the node's id.
};

}  // namespace

GraphDescription read_graphml(std::string_view text, const GraphSyntax& syntax) {
  return GraphMlReader(text, syntax).read();
}

}  // namespace sente::internal
