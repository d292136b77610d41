#include "sente/internal/piece_board.h"

#include <algorithm>
#include <stdexcept>

#include "sente/internal/text.h"

namespace sente::internal {

Rows read_piece_rows(std::string_view text, std::string_view letters) {
  // A capital is read as its small letter unless it comes earlier in the list, as sorting makes it.
  std::string sorted(letters);
  std::ranges::sort(sorted);
  return read_rows(text, {sorted, MediumFrame::kCapacity});
}

std::string random_pieces(Random& random, int size, std::string_view letters) {
  // Some games want few pieces, and some few empty cells.
  const std::string_view pieces = letters.substr(2);
  const std::string empty(pieces.size() << random.between(0, 3) >> 1, '.');
  return random_grid(random, size, empty + std::string(pieces), MediumFrame::kCapacity);
}

void refuse_piece_letter(char letter) {
  throw std::invalid_argument("the letter " + internal::quoted({&letter, 1}) +
                              " is not in kPieces");
}

}  // namespace sente::internal
