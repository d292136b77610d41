#pragma once

#include <string>
#include <vector>

namespace sente::test {

// One plugin with the rulesets of all these files, which compiles in about half the time that they
// take one by one. Each file is in a namespace of its own.
inline std::string bundle_of(const std::vector<std::string>& files) {
  std::string text;
  for (const char* header :
       {"graph", "grid", "grid_cuts", "heap", "pieces", "plugin", "rows", "stones", "strip"}) {
    text += "#include <sente/" + std::string(header) + ".h>\n";
  }
  text +=
      "#pragma push_macro(\"SENTE_PLUGIN\")\n#undef SENTE_PLUGIN\n"
      "#define SENTE_PLUGIN(name) void add(sente::Catalogue& name)\n";
  std::string calls;
  for (std::size_t i = 0; i < files.size(); ++i) {
    const std::string space = "part" + std::to_string(i);
    text += "namespace " + space + " {\n#include \"" SENTE_SOURCE_DIR "/" + files[i] + "\"\n}\n";
    calls += space + "::add(all);";
  }
  return text + "#pragma pop_macro(\"SENTE_PLUGIN\")\nSENTE_PLUGIN(all) {" + calls + "}\n";
}

}  // namespace sente::test
