#include <absl/strings/numbers.h>

#include <exception>
#include <iostream>

#include "lab/experiments.h"
#include "sente/error.h"

namespace sente::lab {
namespace {

constexpr const char* kUsage =
    "usage: sente-lab tune TRIALS BOARD left|right|value [BOARD left|right|value]...\n"
    "       sente-lab estimate SAMPLES RULESET POSITION VALUE FIRST WINNER\n"
    "       sente-lab ladder SAMPLES RULESET POSITION NODES\n"
    "       sente-lab scaling RULESET POSITION left|right|value";

int count_in(const std::string& word) {
  int count = 0;
  if (absl::SimpleAtoi(word, &count) && count > 0) return count;
  throw InputError("expected a positive count, not '" + word + "'");
}

Player player_in(const std::string& word) {
  if (word == "left") return Player::kLeft;
  if (word == "right") return Player::kRight;
  throw InputError("expected left or right, not '" + word + "'");
}

std::optional<Player> first_in(const std::string& word) {
  return word == "value" ? std::nullopt : std::optional(player_in(word));
}

void run(const std::vector<std::string>& words) {
  const std::string experiment = words.empty() ? "" : words[0];
  if (experiment == "tune" && words.size() >= 4 && words.size() % 2 == 0) {
    std::vector<Problem> problems;
    for (std::size_t i = 2; i < words.size(); i += 2) {
      problems.push_back({"domineering", words[i], first_in(words[i + 1])});
    }
    tune(problems, count_in(words[1]));
  } else if (experiment == "estimate" && words.size() == 7) {
    estimate({words[2], words[3], player_in(words[5])}, words[4], player_in(words[6]),
             count_in(words[1]));
  } else if (experiment == "ladder" && words.size() == 5) {
    climb_ladders({words[2], words[3], std::nullopt}, count_in(words[1]), count_in(words[4]));
  } else if (experiment == "scaling" && words.size() == 4) {
    model_scaling({words[1], words[2], first_in(words[3])});
  } else {
    throw InputError(kUsage);
  }
}

}  // namespace
}  // namespace sente::lab

int main(int count, char** words) {
  try {
    sente::lab::run({words + 1, words + count});
  } catch (const std::exception& error) {
    std::cerr << "sente-lab: " << error.what() << '\n';
    return 2;
  }
}
