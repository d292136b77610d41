#include "repl/line_editor.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>
#include <histedit.h>
#include <langinfo.h>

#include <algorithm>
#include <cerrno>
#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <string_view>
#include <utility>

#include "io/layout.h"
#include "sente/error.h"

namespace sente::app {
namespace {

constexpr int kHistoryLines = 1000;

// Empty if there is nowhere to keep it, in which case the history lasts one session.
std::filesystem::path history_file() {
  std::filesystem::path folder;
  if (const char* state = std::getenv("XDG_STATE_HOME"); state != nullptr && *state == '/') {
    folder = state;
  } else if (const char* home = std::getenv("HOME"); home != nullptr && *home == '/') {
    folder = std::filesystem::path(home) / ".local" / "state";
  } else {
    return {};
  }
  std::error_code failure;
  std::filesystem::create_directories(folder / "sente", failure);
  return failure ? "" : folder / "sente" / "history";
}

// libedit drops what the locale cannot decode, and without its × or ↑ a line means something else.
void use_utf8() {
  std::setlocale(LC_CTYPE, "");
  if (std::string_view(nl_langinfo(CODESET)) != "UTF-8") std::setlocale(LC_CTYPE, "C.UTF-8");
}

const char* prompt(EditLine* /*editor*/) { return "> "; }

unsigned char complete(EditLine* editor, int /*key*/) {
  void* names = nullptr;
  el_get(editor, EL_CLIENTDATA, &names);
  const LineInfo* line = el_line(editor);
  const char* start = line->cursor;
  while (start > line->buffer && (absl::ascii_isalnum(start[-1]) || start[-1] == '_')) --start;
  while (start < line->cursor && absl::ascii_isdigit(*start)) ++start;
  const std::string word(start, line->cursor);

  std::vector<std::string> matches = (*static_cast<LineEditor::Names*>(names))();
  std::erase_if(matches, [&](const std::string& name) { return !name.starts_with(word); });
  if (matches.empty()) return CC_REFRESH_BEEP;
  const auto shared_end = std::ranges::mismatch(matches.front(), matches.back()).in1;
  const std::string rest = std::string(matches.front().begin(), shared_end).substr(word.size());
  if (!rest.empty()) return el_insertstr(editor, rest.c_str()) == 0 ? CC_REFRESH : CC_ERROR;
  std::printf("\n%s", wrapped(absl::StrJoin(matches, " ")).c_str());
  return CC_REDISPLAY;
}

}  // namespace

struct LineEditor::State {
  Names names;
  std::filesystem::path file;
  std::unique_ptr<History, void (*)(History*)> past{history_init(), history_end};
  std::unique_ptr<EditLine, void (*)(EditLine*)> editor{el_init("sente", stdin, stdout, stderr),
                                                        el_end};
  HistEvent event{};
};

LineEditor::LineEditor(Names names, bool keeps_history) {
  use_utf8();
  state_ = std::make_unique<State>();
  state_->names = std::move(names);
  if (keeps_history) state_->file = history_file();
  EditLine* editor = state_->editor.get();
  History* past = state_->past.get();
  if (editor == nullptr || past == nullptr) throw Error("cannot set up the terminal");
  history(past, &state_->event, H_SETSIZE, kHistoryLines);
  history(past, &state_->event, H_SETUNIQUE, 1);
  history(past, &state_->event, H_LOAD, state_->file.c_str());
  el_set(editor, EL_EDITOR, "emacs");
  el_set(editor, EL_SIGNAL, 1);
  el_set(editor, EL_PROMPT, prompt);
  el_set(editor, EL_HIST, history, past);
  el_set(editor, EL_CLIENTDATA, &state_->names);
  el_set(editor, EL_ADDFN, "complete", "Complete a name", complete);
  el_set(editor, EL_BIND, "^I", "complete", nullptr);
  el_set(editor, EL_BIND, "^R", "em-inc-search-prev", nullptr);
  el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", nullptr);
  el_set(editor, EL_BIND, "\\e[3~", "ed-delete-next-char", nullptr);
  el_source(editor, nullptr);
}

LineEditor::~LineEditor() = default;

std::optional<std::string> LineEditor::read_line() {
  int count = 0;
  const char* typed = el_gets(state_->editor.get(), &count);
  if (typed == nullptr) {
    const bool interrupted = count < 0 && errno == EINTR;
    std::puts("");
    std::fflush(stdout);
    return interrupted ? std::optional<std::string>("") : std::nullopt;
  }
  const std::string line(absl::StripAsciiWhitespace(typed));
  if (!line.empty()) {
    history(state_->past.get(), &state_->event, H_ENTER, line.c_str());
    history(state_->past.get(), &state_->event, H_SAVE, state_->file.c_str());
  }
  return line;
}

}  // namespace sente::app
