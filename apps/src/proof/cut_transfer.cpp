#include "proof/cut_transfer.h"

#include <absl/strings/str_join.h>

#include <algorithm>

namespace sente::app {
namespace {

// The four mirror images of a board, or of its transpose.
std::vector<std::string> images_of(const std::string& board, bool transposed) {
  std::vector<std::string> rows;
  for (const std::string_view row : referee::fields(board, '|')) {
    if (!transposed) rows.emplace_back(row);
    if (transposed) rows.resize(row.size());
    for (std::size_t i = 0; transposed && i < row.size(); ++i) rows[i] += row[i];
  }
  std::vector<std::string> images;
  for (int flip = 0; flip < 2; ++flip, std::ranges::reverse(rows)) {
    const std::string image = absl::StrJoin(rows, "|");
    images.push_back(image);
    images.emplace_back(image.rbegin(), image.rend());
  }
  return images;
}

bool is_label(char c) { return c >= 'a' && c <= 'z'; }

// Writes the labels of `labelled`, in order, into the cells of `board` that are empty in `part`.
void paint(std::string& board, const std::string& part, const std::string& labelled) {
  auto label = labelled.begin();
  for (std::size_t cell = 0; cell < part.size(); ++cell) {
    if (part[cell] != '.') continue;
    label = std::find_if(label, labelled.end(), is_label);
    board[cell] = *label++;
  }
}

}  // namespace

std::map<std::size_t, std::string> carried_cuts(const referee::Referee& judge,
                                                const referee::Referee::Sum& from,
                                                const std::map<std::size_t, std::string>& cuts,
                                                const referee::Referee::Sum& to, bool transposed) {
  std::map<std::size_t, std::string> boards;
  std::vector<referee::Referee::Part> targets = judge.parts(to, referee::kLeft);
  for (const auto& [summand, labels] : cuts) {
    const referee::Rules& rules = *judge.summands[summand].rules;
    std::string labelled = from[summand];
    paint(labelled, from[summand], labels);
    rules.split(from[summand], [&, kind = judge.summands[summand].kind](std::string part) {
      for (std::size_t i = 0; i < part.size(); ++i)
        part[i] = part[i] == '.' ? labelled[i] : part[i];
      for (const std::string& image : images_of(rules.cropped(part), transposed)) {
        std::string bare = image;
        std::ranges::replace_if(bare, is_label, '.');
        const auto target = std::ranges::find_if(targets, [&](const auto& each) {
          return judge.summands[each.summand].kind == kind && rules.cropped(each.position) == bare;
        });
        if (target == targets.end()) continue;
        paint(boards.try_emplace(target->summand, to[target->summand]).first->second,
              target->position, image);
        targets.erase(target);
        return;
      }
    });
  }
  for (auto& [summand, board] : boards) {
    std::ranges::replace(board, '.', 'a');
    std::erase_if(board, [](char c) { return !is_label(c); });
  }
  return boards;
}

}  // namespace sente::app
