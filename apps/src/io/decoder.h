// The one place where bytes become text.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

namespace sente::app {

// Turns a stream into UTF-8, by ICU. A byte order mark names its encoding, which is otherwise
// UTF-8. Bytes that are not text become U+FFFD.
class Decoder {
 public:
  Decoder();
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder();

  // The text of the next bytes, which may end within a character. No bytes mean the end.
  std::string decode(std::string_view bytes);
  // The first place in its text that may stand for such bytes, or npos.
  std::size_t find_damage(std::string_view text) const;

 private:
  struct Stream;
  std::unique_ptr<Stream> stream_;
};

bool is_utf8(std::string_view text);

}  // namespace sente::app
