// A board with several kinds of piece. sente/pieces.h describes the operations.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "sente/grid.h"
#include "sente/internal/stone_board.h"
#include "sente/rows.h"

namespace sente::internal {

// The letters of a game's cells. A letter's place in the list is its code.
class PieceLetters {
 public:
  static constexpr std::size_t kMostKinds = 14;

  // From kPieces, as in "Ll/Rr".
  constexpr explicit PieceLetters(std::string_view pieces) {
    std::size_t group = 0;
    for (const char letter : pieces) {
      const bool is_letter = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
      if (letter == '/' && group < 2) {
        ++group;
      } else if (!is_letter || code(letter) != count_ || count_ == letters_.size()) {
        is_valid_ = false;
      } else {
        marks_[count_] = "xoe"[group];
        letters_[count_++] = letter;
      }
    }
    is_valid_ = is_valid_ && group > 0 && count_ > 2;
  }

  constexpr bool is_valid() const { return is_valid_; }
  constexpr std::size_t count() const { return count_; }
  constexpr std::string_view all() const { return {letters_.data(), count_}; }
  // count() if it is none of them.
  constexpr std::size_t code(char letter) const {
    std::size_t place = 0;
    while (place < count_ && letters_[place] != letter) ++place;
    return place;
  }
  // As in a Diagram: 'x' for Left's pieces, 'o' for Right's and 'e' for the others.
  constexpr char mark(std::size_t code) const { return marks_[code]; }

 private:
  std::array<char, kMostKinds + 2> letters_{'#', '.'};
  std::array<char, kMostKinds + 2> marks_{'#', '.'};
  std::size_t count_ = 2;
  bool is_valid_ = true;
};

Rows read_piece_rows(std::string_view text, std::string_view letters);
std::string random_pieces(Random& random, int size, std::string_view letters);
[[noreturn]] void refuse_piece_letter(char letter);

// Each bit of a cell's code is in one set of cells, called a plane.
template <class Cells, const PieceLetters& kLetters>
class PieceBoard {
 public:
  PieceBoard() = default;
  explicit PieceBoard(const Rows& rows) {
    for (std::size_t plane = 0; plane < kPlanes; ++plane) {
      std::string letters;
      for (std::size_t code = 0; code < kLetters.count(); ++code) {
        if ((code >> plane & 1) != 0) letters += kLetters.all()[code];
      }
      planes_[plane] = cells_holding(rows, letters);
    }
  }

  friend bool operator==(const PieceBoard&, const PieceBoard&) = default;
  PieceBoard operator|(const PieceBoard& other) const {
    return each_plane([&](std::size_t plane) { return planes_[plane] | other.planes_[plane]; });
  }

  Cells cells() const {
    Cells all = planes_[0];
    for (const Cells& plane : planes_) all = all | plane;
    return all;
  }
  // Bit k of a cell's code says whether it is in the set of that index.
  const auto& planes() const { return planes_; }
  Cells empty_cells() const { return pieces('.'); }
  Cells pieces(char letter) const { return holding(code_of(letter)); }
  Cells pieces(Player player) const {
    Cells all = no_cells_of(planes_[0]);
    for (std::size_t code = 2; code < kLetters.count(); ++code) {
      if (kLetters.mark(code) == (player == Player::kLeft ? 'x' : 'o')) all = all | holding(code);
    }
    return all;
  }
  char letter_at(const Cells& cell) const {
    std::size_t code = 0;
    for (std::size_t plane = 0; plane < kPlanes; ++plane) {
      if (!(planes_[plane] & cell.first()).empty()) code |= std::size_t{1} << plane;
    }
    return kLetters.all()[code];
  }

  PieceBoard with(char letter, const Cells& set) const {
    const std::size_t code = code_of(letter);
    return each_plane([&](std::size_t plane) {
      return (code >> plane & 1) != 0 ? planes_[plane] | set : planes_[plane] - set;
    });
  }
  PieceBoard with_empty(const Cells& set) const { return with('.', set); }
  PieceBoard without(const Cells& set) const { return with('#', set); }
  PieceBoard only(const Cells& set) const { return without(cells() - set); }

  std::optional<PieceBoard<SmallCells, kLetters>> as_small() const {
    PieceBoard<SmallCells, kLetters> small;
    for (std::size_t plane = 0; plane < kPlanes; ++plane) {
      const auto both = Cells::as_small(cells(), planes_[plane]);
      if (!both) return std::nullopt;
      small.planes_[plane] = both->right;
    }
    return small;
  }

  // Each plane is mapped beside all the cells, so that the planes' images come in one order.
  template <Symmetry kSymmetry>
  Normal<PieceBoard> normal() const {
    if (cells().empty()) return {};
    using Bits = typename Cells::Bits;
    std::array<std::array<Bits, kPlanes>, 8> images{};
    std::array<bool, 8> transposed{};
    std::size_t count = 0;
    const auto list_images = [&](std::size_t plane) {
      count = 0;
      return Cells::template for_each_image<kSymmetry>(cells(), planes_[plane],
                                                       [&](Bits /*all*/, Bits image, bool turned) {
                                                         transposed[count] = turned;
                                                         images[count++][plane] = image;
                                                       });
    };
    const auto frame = list_images(0);
    for (std::size_t plane = 1; plane < kPlanes; ++plane) list_images(plane);
    const auto least = std::min_element(images.begin(), images.begin() + count) - images.begin();
    return {each_plane([&](std::size_t plane) { return frame(images[least][plane]); }),
            kSymmetry == Symmetry::kTransposeNegates && transposed[least]};
  }

  // With each letter, or with its mark in a Diagram.
  Rows to_rows(bool as_marks = false) const {
    Rows rows = blocked_rows(cells());
    for (std::size_t code = 1; code < kLetters.count(); ++code) {
      write_cells(rows, holding(code), as_marks ? kLetters.mark(code) : kLetters.all()[code]);
    }
    return rows;
  }
  // The cells whose letters differ.
  Cells changed_in(const PieceBoard& other) const {
    Cells changed = no_cells_of(planes_[0]);
    for (std::size_t plane = 0; plane < kPlanes; ++plane) {
      const Cells& mine = planes_[plane];
      changed = changed | (mine - other.planes_[plane]) | (other.planes_[plane] - mine);
    }
    return changed;
  }

 private:
  template <class OtherCells, const PieceLetters& kOtherLetters>
  friend class PieceBoard;
  static constexpr std::size_t kPlanes = std::bit_width(kLetters.count() - 1);

  static std::size_t code_of(char letter) {
    const std::size_t code = kLetters.code(letter);
    if (code == kLetters.count()) refuse_piece_letter(letter);
    return code;
  }
  Cells holding(std::size_t code) const {
    Cells set = cells();
    for (std::size_t plane = 0; plane < kPlanes; ++plane) {
      set = (code >> plane & 1) != 0 ? set & planes_[plane] : set - planes_[plane];
    }
    return set;
  }
  static PieceBoard each_plane(const auto& make) {
    PieceBoard board;
    for (std::size_t plane = 0; plane < kPlanes; ++plane) board.planes_[plane] = make(plane);
    return board;
  }

  std::array<Cells, kPlanes> planes_{};
};

}  // namespace sente::internal
