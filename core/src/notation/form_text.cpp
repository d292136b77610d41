#include <absl/container/flat_hash_map.h>

#include <string>
#include <utility>

#include "notation/text_buffer.h"
#include "sente/form.h"
#include "sente/internal/recursion.h"

namespace sente {
namespace {

class FormPrinter {
 public:
  explicit FormPrinter(Budget& budget) : budget_(budget), out_(budget, kMaxTextBytes) {}

  std::string text_of(Form form) {
    write(form);
    return out_.take_whole();
  }

 private:
  void write(Form form) {
    if (out_.is_full()) return;
    if (const auto found = written_.find(form.id()); found != written_.end()) {
      return out_.repeat(found->second);
    }
    const std::size_t start = out_.size();
    if (form.is_canonical()) {
      out_.put(to_string(form.value()));
    } else {
      internal::recurse(budget_, [&] { write_options(form); });
    }
    written_[form.id()] = {start, out_.size()};
  }

  void write_options(Form form) {
    for (const Player player : kPlayers) {
      out_.put(player == Player::kLeft ? "{" : "|");
      const char* separator = "";
      for (const Form option : form.options(player)) {
        out_.put(std::exchange(separator, ","));
        write(option);
      }
    }
    out_.put("}");
  }

  Budget& budget_;
  internal::TextBuffer out_;
  absl::flat_hash_map<std::uint32_t, internal::TextBuffer::Span> written_;
};

}  // namespace

std::string to_string(Form form) {
  return FormPrinter(form.value().store().budget()).text_of(form);
}

}  // namespace sente
