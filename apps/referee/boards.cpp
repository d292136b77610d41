// Games on boards. A position is its rows joined by '|', with '.' for an empty cell, '#' for a
// blocked one, 'x' for Left's piece and 'o' for Right's. A cell is its place in that text.
#include <array>

#include "rules.h"

namespace referee {
namespace {

constexpr int kLongestBoard = 2048;

struct Board {
  explicit Board(const std::string& rows)
      : text(rows),
        size(static_cast<int>(rows.size())),
        down(static_cast<int>(std::min(rows.find('|'), rows.size())) + 1) {}

  char operator[](int cell) const {
    return cell < 0 || cell >= size || text[cell] == '|' ? '#' : text[cell];
  }
  // The steps to the cells that share a side, and then to those that share a corner.
  std::array<int, 4> sides() const { return {-down, 1, down, -1}; }
  std::array<int, 8> around() const {
    return {-down, 1, down, -1, 1 - down, down + 1, down - 1, -down - 1};
  }
  // Emits the board with two cells changed.
  void play(int a, char new_a, int b, char new_b, const Emit& emit) {
    const char old_a = std::exchange(text[a], new_a);
    const char old_b = std::exchange(text[b], new_b);
    emit(text);
    text[b] = old_b;
    text[a] = old_a;
  }

  std::string text;
  int size;
  int down;
};

char piece(Player player) { return player == kLeft ? 'x' : 'o'; }

// The least rectangle that holds every cell that is not blocked.
struct Box {
  explicit Box(const std::string& rows)
      : down(static_cast<int>(std::min(rows.find('|'), rows.size())) + 1) {
    const int top = static_cast<int>(rows.find_first_not_of("#|")) / down;
    height = static_cast<int>(rows.find_last_not_of("#|")) / down + 1 - top;
    int left = down;
    int right = 0;
    for (int row = top; row < top + height; ++row) {
      for (int column = 0; column < down - 1; ++column) {
        if (rows[row * down + column] == '#') continue;
        left = std::min(left, column);
        right = std::max(right, column);
      }
    }
    corner = top * down + left;
    width = right + 1 - left;
  }
  int down, corner = 0, height = 0, width = 0;
};

// An image of a board is a set of these.
enum Image { kMirrored = 1, kFlipped = 2, kTransposed = 4, kRecoloured = 8 };

class BoardGame : public Rules {
 public:
  BoardGame(std::string_view position, std::string_view letters)
      : start_(position), letters_(letters) {
    const auto sides = fields(position, 'x');
    if (position.find_first_of("123456789") != 0) return;
    require(sides.size() == 2 && sides[0].size() + sides[1].size() + 1 == position.size(),
            "a board's size is written as in 3x4");
    const std::string row(natural(sides[1], kLongestBoard), '.');
    start_ = row;
    for (auto rows = natural(sides[0], kLongestBoard); rows > 1; --rows) start_ += "|" + row;
  }

  std::string start() const override { return start_; }

  void validate(const std::string& position) const override {
    limit(position.size() <= kLongestBoard, "a board is longer than 2048 characters");
    const Board board(position);
    require(board.down > 1 && (board.size + 1) % board.down == 0, "the rows differ in length");
    for (int cell = 0; cell < board.size; ++cell) {
      require((position[cell] == '|') == ((cell + 1) % board.down == 0),
              "the rows differ in length");
      require(letters_.find(board[cell]) != std::string_view::npos, "a cell has an unknown letter");
    }
  }

  void options(const std::string& position, Player player, const Emit& emit) const override {
    Board board(position);
    for (int cell = 0; cell < board.size; ++cell) {
      if (board[cell] != '#') moves(board, cell, player, emit);
    }
  }

  void split(const std::string& position, const Emit& emit) const override {
    if (position.find_first_not_of("#|") != std::string::npos) emit(position);
  }

  // The key is the least of the images: its size, and then its cells in one or two bits each.
  Shape shape(const std::string& component) const override {
    const Box box(component);
    const int bits = letters_.size() > 2 ? 2 : 1;
    Shape least;
    for (int image = 0; image < 16; ++image) {
      const int sign = image == 0 ? 1 : sign_of_image(image);
      const bool turned = (image & kTransposed) != 0;
      // Of a game that may be transposed, the wide images are enough.
      const int rows = turned ? box.width : box.height;
      const int columns = turned ? box.height : box.width;
      if (sign == 0 || (rows > columns && sign_of_image(kTransposed) != 0)) continue;
      const int across = (image & kMirrored) != 0 ? -1 : 1;
      const int along = (image & kFlipped) != 0 ? -box.down : box.down;
      const int first = box.corner + (across < 0 ? box.width - 1 : 0) +
                        (along < 0 ? (box.height - 1) * box.down : 0);
      const char second = (image & kRecoloured) != 0 ? 'o' : 'x';
      std::string key(3 + (rows * columns * bits + 7) / 8, 0);
      for (int i = 0; i < 3; ++i) key[i] = static_cast<char>((rows << 12 | columns) >> 8 * i);
      for (unsigned row = 0, at = 24; row < static_cast<unsigned>(rows); ++row) {
        const char* line = &component[first + static_cast<int>(row) * (turned ? across : along)];
        for (std::ptrdiff_t column = 0; column < columns; ++column, at += bits) {
          const char c = line[column * (turned ? along : across)];
          const int code = (c != '#') + (c > '.') + (c == second);
          key[at / 8] = static_cast<char>(key[at / 8] | code << at % 8);
        }
      }
      if (least.key.empty() || key < least.key) {
        least = {std::move(key), sign};
      } else if (key == least.key && sign != least.sign) {
        least.sign = 0;
      }
    }
    return least;
  }

  std::string cropped(const std::string& component) const override {
    const Box box(component);
    std::string rows = component.substr(box.corner, box.width);
    for (int row = 1; row < box.height; ++row) {
      rows.append("|").append(component, box.corner + row * box.down, box.width);
    }
    return rows;
  }

 protected:
  // Emits the player's moves that start at the cell.
  virtual void moves(Board& board, int cell, Player player, const Emit& emit) const = 0;
  // 1 if the image is the same game, -1 if it is the negative, and 0 if it may be neither.
  virtual int sign_of_image(int /*image*/) const { return 0; }

  // Emits the parts of the position that are connected by steps between linked cells of `board`.
  // A part of one cell is left out, as no game that splits this way has a move there.
  static void regions(const std::string& position, Board board, auto steps, auto linked,
                      const Emit& emit) {
    std::string part = position;
    for (char& c : part) c = c == '|' ? '|' : '#';
    std::array<int, kLongestBoard> cells;
    for (int seed = 0; seed < board.size; ++seed) {
      if (board[seed] == '#') continue;
      int count = 0;
      part[cells[count++] = seed] = position[seed];
      for (int i = 0; i < count; ++i) {
        for (const int step : steps) {
          const int next = cells[i] + step;
          if (board[next] == '#' || part[next] != '#') continue;
          if (linked(board[cells[i]], board[next])) part[cells[count++] = next] = position[next];
        }
      }
      if (count > 1) emit(part);
      for (int i = 0; i < count; ++i) part[cells[i]] = board.text[cells[i]] = '#';
    }
  }
  static void regions(const std::string& position, const Board& board, const Emit& emit) {
    regions(
        position, board, board.sides(), [](char, char) { return true; }, emit);
  }

 private:
  std::string start_;
  std::string_view letters_;
};

// Left covers two empty cells one above the other, and Right two side by side.
struct Domineering : BoardGame {
  explicit Domineering(std::string_view position) : BoardGame(position, "#.") {}

  void moves(Board& board, int cell, Player player, const Emit& emit) const override {
    const int next = cell + (player == kLeft ? board.down : 1);
    if (board[next] == '.') board.play(cell, '#', next, '#', emit);
  }
  void split(const std::string& position, const Emit& emit) const override {
    regions(position, Board(position), emit);
  }
  int sign_of_image(int image) const override {
    return (image & kRecoloured) != 0 ? 0 : (image & kTransposed) != 0 ? -1 : 1;
  }
  // The hero gives up the moves between cells of different labels. The opponent must have none.
  void cut(const std::string& position, std::string_view labels, Player hero,
           const Emit& emit) const override {
    require(std::ranges::count(position, '.') == std::ssize(labels) &&
                std::ranges::all_of(labels, [](char c) { return c >= 'a' && c <= 'z'; }),
            "a cut needs one small letter for each empty cell");
    Board board(position);
    const char* label = labels.data();
    for (char& c : board.text) c = c == '.' ? *label++ : c;
    for (int cell = 0; cell < board.size; ++cell) {
      const char next = board[cell + (hero == kLeft ? 1 : board.down)];
      require(board[cell] == '#' || next == '#' || next == board[cell],
              "a cut takes a move from the opponent");
    }
    regions(position, board, board.sides(), std::equal_to(), emit);
  }
};

// Either player covers two empty cells that share a side.
struct Cram : BoardGame {
  explicit Cram(std::string_view position) : BoardGame(position, "#.") {}

  void moves(Board& board, int cell, Player /*player*/, const Emit& emit) const override {
    for (const int next : {cell + 1, cell + board.down}) {
      if (board[next] == '.') board.play(cell, '#', next, '#', emit);
    }
  }
  void split(const std::string& position, const Emit& emit) const override {
    regions(position, Board(position), emit);
  }
  int sign_of_image(int image) const override { return (image & kRecoloured) != 0 ? 0 : 1; }
  Shape shape(const std::string& component) const override {
    return {BoardGame::shape(component).key, 0};
  }
  // The second player copies each move by a half turn, if that keeps the board and no domino
  // overlaps its image.
  std::optional<std::uint64_t> known_nimber(const std::string& component) const override {
    const Board board(cropped(component));
    for (int cell = 0, image = board.size - 1; cell <= image; ++cell, --image) {
      const bool touches = image == cell || image == cell + 1 || image == cell + board.down;
      if (board[cell] != board[image] || (board[cell] == '.' && touches)) return std::nullopt;
    }
    return 0;
  }
};

// A game that looks the same from every side, and to both colours.
struct StoneGame : BoardGame {
  explicit StoneGame(std::string_view position) : BoardGame(position, "#.xo") {}
  int sign_of_image(int image) const override { return (image & kRecoloured) != 0 ? -1 : 1; }
};

// A stone takes the place of an enemy stone beside it.
struct Clobber : StoneGame {
  using StoneGame::StoneGame;

  void moves(Board& board, int cell, Player player, const Emit& emit) const override {
    if (board[cell] != piece(player)) return;
    for (const int step : board.sides()) {
      if (board[cell + step] != piece(other(player))) continue;
      board.play(cell, '.', cell + step, piece(player), emit);
    }
  }
  // Nothing ever enters an empty cell.
  void split(const std::string& position, const Emit& emit) const override {
    Board board(position);
    std::ranges::replace(board.text, '.', '#');
    regions(position, board, emit);
  }
};

// A stone is placed so that neither its own group nor one beside it is left without a liberty.
struct NoGo : StoneGame {
  using StoneGame::StoneGame;

  // `board` is scratch paper, on which the stones that have been seen are blocked.
  static bool has_liberty(Board& board, int cell) {
    const char colour = std::exchange(board.text[cell], '#');
    return std::ranges::any_of(board.sides(), [&](int step) {
      return board[cell + step] == '.' ||
             (board[cell + step] == colour && has_liberty(board, cell + step));
    });
  }
  void moves(Board& board, int cell, Player player, const Emit& emit) const override {
    if (board[cell] != '.') return;
    Board after = board;
    for (const int next : {cell, cell - board.down, cell + 1, cell + board.down, cell - 1}) {
      if (next != cell && board[next] != piece(other(player))) continue;
      after.text = board.text;
      after.text[cell] = piece(player);
      if (!has_liberty(after, next)) return;
    }
    board.play(cell, piece(player), cell, piece(player), emit);
  }
  // Stones of different colours are only walls to each other.
  void split(const std::string& position, const Emit& emit) const override {
    const Board board(position);
    const auto linked = [](char a, char b) { return a == b || a == '.' || b == '.'; };
    regions(position, board, board.sides(), linked, emit);
  }
  // A player's own stones never make a barred cell legal.
  std::optional<int> most_moves(const std::string& component, Player player) const override {
    return count_options(component, player);
  }
};

// An amazon moves like a queen, and then shoots an arrow like one, which blocks a cell.
struct Amazons : StoneGame {
  using StoneGame::StoneGame;

  void moves(Board& board, int cell, Player player, const Emit& emit) const override {
    if (board[cell] != piece(player)) return;
    board.text[cell] = '.';
    for (const int step : board.around()) {
      for (int to = cell + step; board[to] == '.'; to += step) {
        for (const int flight : board.around()) {
          for (int arrow = to + flight; board[arrow] == '.'; arrow += flight) {
            board.play(to, piece(player), arrow, '#', emit);
          }
        }
      }
    }
    board.text[cell] = piece(player);
  }
  void split(const std::string& position, const Emit& emit) const override {
    const Board board(position);
    regions(
        position, board, board.around(), [](char, char) { return true; }, emit);
  }
  // Each move blocks an empty cell.
  std::optional<int> most_moves(const std::string& component, Player player) const override {
    const bool is_there = component.find(piece(player)) != std::string::npos;
    return is_there ? static_cast<int>(std::ranges::count(component, '.')) : 0;
  }
};

// A toad goes right and a frog left, to the next cell or over one enemy, onto an empty cell.
struct ToadsAndFrogs : BoardGame {
  explicit ToadsAndFrogs(std::string_view position) : BoardGame(position, "#.xo") {}

  void moves(Board& board, int cell, Player player, const Emit& emit) const override {
    const int step = sign_of(player);
    const int to = cell + (board[cell + step] == piece(other(player)) ? 2 * step : step);
    if (board[cell] == piece(player) && board[to] == '.') {
      board.play(cell, '.', to, piece(player), emit);
    }
  }
  // A cell is open if it is empty, or if its piece could step or jump to an open cell. Any other
  // piece never moves, and is never jumped, as the jumper's cell would be open to it.
  void split(const std::string& position, const Emit& emit) const override {
    const Board board(position);
    Board open(position);
    std::ranges::replace_if(
        open.text, [](char c) { return c == 'x' || c == 'o'; }, '#');
    const auto opens = [&](int cell, Player player) {
      const int next = cell + sign_of(player);
      const bool jumps = board[next] == piece(other(player)) && open[next + sign_of(player)] != '#';
      if (board[cell] != piece(player) || open[cell] != '#') return false;
      if (open[next] != '#' || jumps) open.text[cell] = '.';
      return open[cell] != '#';
    };
    for (bool grows = true; std::exchange(grows, false);) {
      for (int cell = board.size - 1; cell >= 0; --cell) grows |= opens(cell, kLeft);
      for (int cell = 0; cell < board.size; ++cell) grows |= opens(cell, kRight);
    }
    regions(
        position, open, std::array{1, -1}, [](char, char) { return true; }, emit);
  }
  int sign_of_image(int image) const override {
    return image == (kMirrored | kRecoloured) ? -1 : 0;
  }
};

}  // namespace

std::unique_ptr<Rules> board_rules(std::string_view ruleset, std::string_view position) {
  if (ruleset == "domineering") return std::make_unique<Domineering>(position);
  if (ruleset == "cram") return std::make_unique<Cram>(position);
  if (ruleset == "clobber") return std::make_unique<Clobber>(position);
  if (ruleset == "nogo") return std::make_unique<NoGo>(position);
  if (ruleset == "amazons") return std::make_unique<Amazons>(position);
  if (ruleset == "toads-and-frogs") return std::make_unique<ToadsAndFrogs>(position);
  return nullptr;
}

}  // namespace referee
