#include <fstream>
#include <iostream>

#include "referee.h"

namespace {

constexpr const char* kUsage =
    "Usage: sente-referee FILE [--json]\n\n"
    "Checks a certificate that sente wrote; - is standard input. Exits with 0 and prints the "
    "claim\n"
    "if it is proved, or with 1 and the first line that fails.\n";

std::string json_text(std::string_view text) {
  std::string json = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') json += '\\';
    json += c >= 0 && c < ' ' ? '?' : c;
  }
  return json + '"';
}

int refuse(const std::string& cause, bool json) {
  if (json) std::cout << R"({"accepted":false,"error":)" << json_text(cause) << "}\n";
  std::cerr << "sente-referee: " << cause << '\n';
  return 1;
}

}  // namespace

int main(int count, char** words) {
  std::ios::sync_with_stdio(false);
  std::vector<std::string> arguments(words + 1, words + count);
  const bool json = std::erase(arguments, "--json") > 0;
  const bool help = std::erase(arguments, "--help") + std::erase(arguments, "-h") > 0;
  if (help || arguments.size() != 1 || arguments[0].starts_with("--")) {
    (help ? std::cout : std::cerr) << kUsage;
    return help ? 0 : 2;
  }
  std::ifstream file;
  if (arguments[0] != "-") file.open(arguments[0], std::ios::binary);
  if (!file) return refuse("cannot open " + referee::shown(arguments[0]), json);
  referee::Claim claim;
  try {
    referee::Referee judge;
    referee::for_each_line(file.is_open() ? file : std::cin,
                           [&](std::string_view line) { judge.read(line); });
    claim = judge.claim();
  } catch (const referee::Refusal& refusal) {
    return refuse(refusal.what(), json);
  } catch (const std::bad_alloc&) {
    return refuse("there is not enough memory to check this file", json);
  }
  std::cout << (json ? R"({"accepted":true)" : "accepted\n");
  for (const auto& [name, fact] : claim) {
    if (json) {
      std::cout << ",\"" << name << "\":" << (name.ends_with("period") ? fact : json_text(fact));
    } else {
      std::cout << name << std::string(10 - name.size(), ' ') << fact << '\n';
    }
  }
  std::cout << (json ? "}\n" : "") << std::flush;
  return std::cout ? 0 : 1;
}
