#include "table/input_table.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "io/layout.h"
#include "sente/internal/delimited.h"
#include "sente/internal/text.h"
#include "sente/warning.h"
#include "table/json_fields.h"

namespace sente::app {
namespace {

using internal::kMaxColumns;
using internal::split_line;
using internal::SplitLine;
using internal::trimmed;

constexpr std::size_t kLinesAhead = 200;  // For the header, and for the end of a quoted cell.
constexpr std::size_t kWidestColumn = 40;
constexpr std::size_t kMaxLineMib = 16;
constexpr std::string_view kSeparators = ",\t;|";

bool names_position(std::string_view cell) {
  return absl::EqualsIgnoreCase(std::string(trimmed(cell)), "position");
}

// The field of the position may be spelt in several ways.
std::string field_name(const std::string& key) { return names_position(key) ? "position" : key; }

// Why a line that looks like a JSON object is none.
std::string json_fault(const std::string& line) {
  const bool has_nan = absl::StrContains(line, "NaN") || absl::StrContains(line, "Infinity");
  return "this is not a JSON object: " + internal::quoted(line) +
         (has_nan ? "; JSON has no NaN or Infinity, so write null"
                  : "; each line must be one whole object, with its names in double quotes");
}

// The separator that makes the line a header, or '\0' if it is just the one word.
std::optional<char> header_separator(const std::string& line) {
  if (!absl::StrContains(absl::AsciiStrToLower(line), "position")) return std::nullopt;
  const auto is_header = [&](char separator) {
    return std::ranges::any_of(split_line(line, separator).cells, names_position);
  };
  for (const char separator : kSeparators) {
    if (line.find(separator) != std::string::npos && is_header(separator)) return separator;
  }
  return is_header('\0') ? std::optional('\0') : std::nullopt;
}

}  // namespace

InputTable::InputTable(const std::string& path, const Budget& budget, const Test& is_position)
    : input_(path, kMaxLineMib), budget_(budget) {
  std::error_code not_a_file;
  const auto bytes = std::filesystem::file_size(path == "-" ? "/dev/stdin" : path, not_a_file);
  if (!not_a_file) file_bytes_ = bytes;
  // A pipe may be slow, so it is read only up to the first line that tells.
  for (std::size_t count = 1; count <= kLinesAhead && has_lines(count); ++count) {
    const std::string& text = lines_[count - 1].text;
    if (!file_bytes_ && (header_separator(text) || json_fields(text) || is_position(text))) break;
  }
  is_json_ = std::ranges::any_of(
      lines_, [](const Line& line) { return json_fields(line.text).has_value(); });
  if (is_json_) {
    find_json_columns();
  } else if (!find_header()) {
    refuse_unless_list(is_position);
  }

  if (!file_bytes_) return;
  const std::deque<Line> first_lines = lines_;
  const bool had_ended = std::exchange(ended_, true);
  while (!lines_.empty()) {
    budget_.check();
    const std::optional<Entry> entry = parse_front();
    for (std::size_t i = 0; entry && i < headings_.size(); ++i) {
      const std::size_t width = text_width(entry->cells[i].text);
      if (width <= kWidestColumn) headings_[i].width = std::max(headings_[i].width, width);
    }
  }
  lines_ = first_lines;
  ended_ = had_ended;
}

bool InputTable::has_lines(std::size_t count) {
  while (lines_.size() < count && !ended_) {
    while (!input_.has_line(100)) budget_.check();
    const std::optional<std::string> text = input_.read_line();
    ended_ = !text;
    if (ended_) break;
    if (text->find('\0') != std::string::npos || text->starts_with("PK\3\4")) {
      throw InputError(name() + ": line " + std::to_string(lines_read_ + 1) +
                       " is not text; save the file as CSV, in UTF-8");
    }
    bytes_read_ += text->size() + 1;
    lines_.push_back({++lines_read_, *text});
  }
  return lines_.size() >= count;
}

// A title may hold the word too, so the widest line that does is the header.
bool InputTable::find_header() {
  std::size_t end = 0;
  for (std::size_t i = 0; i < std::min(lines_.size(), kLinesAhead); ++i) {
    budget_.check();
    const std::optional<char> separator = header_separator(lines_[i].text);
    if (!separator) continue;
    std::vector<std::string> cells = split_line(lines_[i].text, *separator).cells;
    if (cells.size() <= header_.size()) continue;
    header_ = std::move(cells);
    separator_ = *separator;
    end = i + 1;
  }
  if (end == 0) return false;
  const std::string place = name() + ", line " + std::to_string(lines_[end - 1].number);
  if (input_.is_damaged(lines_[end - 1].text)) throw InputError(place + ": this " + kIsNotText);
  if (std::ranges::count_if(header_, names_position) > 1) {
    throw InputError(place + ": two columns are named 'position'");
  }
  lines_.erase(lines_.begin(), lines_.begin() + static_cast<std::ptrdiff_t>(end));
  name_columns(header_);
  return true;
}

void InputTable::name_columns(std::vector<std::string> names) {
  const bool in_capitals = std::ranges::all_of(
      names, [](const std::string& name) { return name == absl::AsciiStrToUpper(name); });
  if (names.size() > kMaxColumns) refuse_width();
  const bool has_unnamed = !is_json_ && std::ranges::any_of(names, [](const std::string& name) {
    return trimmed(name).empty() || name == "'";
  });
  const std::vector<bool> is_used = has_unnamed ? used_columns() : std::vector<bool>();
  std::set<std::string> taken;
  headings_.clear();
  sources_.clear();
  for (std::size_t i = 0; i < names.size(); ++i) {
    std::string name(trimmed(names[i]));
    if (!is_json_ && name.starts_with('\'') && !name.ends_with('\''))
      name.erase(0, 1);  // As --format spreadsheet writes.
    // Spreadsheets save the empty columns around a table.
    if (name.empty() && has_unnamed && !is_used[i]) continue;
    if (names_position(name)) position_ = headings_.size();
    if (in_capitals || names_position(name)) absl::AsciiStrToLower(&name);
    while (name.empty() || !taken.insert(name).second) {
      name += (name.empty() ? "column_" : "_") + std::to_string(i + 1);
    }
    headings_.push_back({name, 0});
    sources_.push_back(i);
  }
}

// Which have something in the lines that have been read.
std::vector<bool> InputTable::used_columns() {
  has_lines(1);
  std::vector<bool> is_used(kMaxColumns + 1);
  for (const Line& line : lines_) {
    budget_.check();
    const std::vector<std::string> cells = split_line(line.text, separator_).cells;
    for (std::size_t i = 0; i < cells.size(); ++i) is_used[i] = is_used[i] || !cells[i].empty();
  }
  return is_used;
}

void InputTable::refuse_width() const {
  throw LimitError(LimitError::Kind::kSize, name() + ": a table may have at most " +
                                                std::to_string(kMaxColumns) + " columns");
}

void InputTable::find_json_columns() {
  for (const Line& line : lines_) {
    for (const auto& [key, field] : json_fields(line.text).value_or(JsonFields())) {
      if (json_columns_.emplace(field_name(key), header_.size()).second) header_.push_back(key);
    }
  }
  if (std::ranges::none_of(header_, names_position)) {
    throw InputError(name() + ": its JSON objects have no field named 'position'");
  }
  name_columns(header_);
}

void InputTable::refuse_unless_list(const Test& is_position) const {
  const auto holds_one = [&](const Line& line, char separator) {
    return std::ranges::any_of(split_line(line.text, separator).cells, is_position);
  };
  // A line such as 1,5 may be a sum of heaps, or an id and a heap.
  const auto is_row_of_numbers = [&](const Line& line) {
    return line.text.find_first_not_of("0123456789, ") == std::string::npos &&
           absl::StrContains(line.text, ",") && holds_one(line, ',');
  };
  if (const auto row = std::ranges::find_if(lines_, is_row_of_numbers); row != lines_.end()) {
    const auto width = [](const Line& line) { return split_line(line.text, ',').cells.size(); };
    const Line& top = lines_.front();
    if (width(top) == width(*row) && !is_position(top.text) && !is_row_of_numbers(top)) {
      refuse_columns(top);
    }
    warn(name() + ": a line such as " + internal::quoted(row->text) +
         " is read as one position; if it is columns, add a header that names one 'position'");
  }
  if (std::ranges::any_of(lines_, [&](const Line& line) { return holds_one(line, '\0'); })) return;
  for (const Line& line : lines_) {
    if (trimmed(line.text).starts_with('{')) {
      throw InputError(name() + ", line " + std::to_string(line.number) + ": " +
                       json_fault(line.text));
    }
    if (trimmed(line.text).starts_with('[')) {
      throw InputError(name() + ": JSON is read as one object on each line, not as an array");
    }
    if (holds_one(line, ',') || holds_one(line, '\t') || holds_one(line, ';')) {
      refuse_columns(line);
    }
  }
}

void InputTable::refuse_columns(const Line& line) const {
  throw InputError(name() + ": line " + std::to_string(line.number) +
                   " has several columns, but none is named 'position'; add a header, or rename a "
                   "column in it");
}

std::optional<Entry> InputTable::next() { return has_lines(1) ? parse_front() : std::nullopt; }

std::optional<Entry> InputTable::parse_front() {
  Entry entry{"", lines_.front().number, {headings_.size(), {"", Cell::Kind::kForeign}}};
  std::string text = std::move(lines_.front().text);
  lines_.pop_front();
  if (trimmed(text).empty()) return std::nullopt;
  if (is_json_) {
    parse_json_line(text, entry);
  } else if (!parse_cells(text, entry)) {
    return std::nullopt;
  }
  entry.position = trimmed(entry.cells[position_].text);
  const auto is_damaged = [&](const Cell& cell) { return input_.is_damaged(cell.text); };
  if (input_.is_damaged(text) || std::ranges::any_of(entry.cells, is_damaged)) {
    entry.fault = std::string("this ") + kIsNotText;
  }
  if (entry.fault.empty() && entry.position.empty()) entry.fault = "the position is missing";
  return entry;
}

void InputTable::parse_json_line(const std::string& text, Entry& entry) const {
  for (Cell& cell : entry.cells) cell.json = "null";
  const std::optional<JsonFields> fields = json_fields(text);
  if (!fields) entry.fault = json_fault(text);
  for (const auto& [key, field] : fields.value_or(JsonFields())) {
    if (const auto column = json_columns_.find(field_name(key)); column != json_columns_.end()) {
      entry.cells[column->second] = field;
    } else {
      entry.extras.emplace_back(key, field);
    }
  }
}

// False for a row that is blank, or the header again.
bool InputTable::parse_cells(std::string text, Entry& entry) {
  SplitLine line = split_line(text, separator_);
  if (line.is_open) {
    SplitLine longer = line;
    std::size_t more = 0;
    while (longer.is_open && more < kLinesAhead && has_lines(more + 1)) {
      text += "\n" + lines_[more++].text;
      longer = split_line(text, separator_);
    }
    if (longer.is_open || longer.has_stray_quote) {
      entry.fault = "a quote is not closed";
    } else {
      line = std::move(longer);
      lines_.erase(lines_.begin(), lines_.begin() + static_cast<std::ptrdiff_t>(more));
    }
  }
  std::vector<std::string>& cells = line.cells;
  const auto is_blank = [&] { return std::ranges::all_of(cells, &std::string::empty); };
  if (is_blank() || cells == header_) return false;
  cells.resize(std::max(cells.size(), header_.size()));
  // As --format spreadsheet writes.
  const bool guarded = cells[sources_[position_]].starts_with('\'');
  for (std::size_t i = 0; i < sources_.size(); ++i) {
    entry.cells[i].text = std::exchange(cells[sources_[i]], "");
    if (guarded && entry.cells[i].text.starts_with('\'')) entry.cells[i].text.erase(0, 1);
  }
  if (!is_blank() || cells.size() > kMaxColumns) {
    entry.fault =
        "this row has more cells than the header names; put quotes around a cell that holds " +
        internal::quoted({&separator_, 1});
  }
  return true;
}

std::optional<double> InputTable::size() const {
  if (!file_bytes_ || bytes_read_ == 0) return std::nullopt;
  return static_cast<double>(*file_bytes_) / static_cast<double>(bytes_read_) *
         static_cast<double>(lines_read_);
}

}  // namespace sente::app
