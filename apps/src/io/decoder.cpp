#include "io/decoder.h"

#include <unicode/ucnv.h>
#include <unicode/ustring.h>

#include <array>
#include <cstdint>

#include "sente/error.h"

namespace sente::app {

struct Decoder::Stream {
  // Tells a U+FFFD that ICU puts in from one that the file holds.
  static void note_damage(const void* stream, UConverterToUnicodeArgs* where, const char* bytes,
                          std::int32_t size, UConverterCallbackReason why, UErrorCode* status) {
    if (why <= UCNV_IRREGULAR) static_cast<const Stream*>(stream)->is_damaged = true;
    UCNV_TO_U_CALLBACK_SUBSTITUTE(nullptr, where, bytes, size, why, status);
  }

  mutable bool is_damaged = false;
  icu::LocalUConverterPointer from;
  icu::LocalUConverterPointer to;
  std::array<UChar, 1024> pivot{};
  UChar* pivot_read = pivot.data();
  UChar* pivot_written = pivot.data();
};

Decoder::Decoder() : stream_(std::make_unique<Stream>()) {}

Decoder::~Decoder() = default;

std::string Decoder::decode(std::string_view bytes) {
  Stream& stream = *stream_;
  UErrorCode status = U_ZERO_ERROR;
  const char* source = bytes.data();
  if (stream.from.isNull() != 0) {
    std::int32_t mark_size = 0;
    const char* encoding = ucnv_detectUnicodeSignature(
        source, static_cast<std::int32_t>(bytes.size()), &mark_size, &status);
    source += mark_size;
    stream.from.adoptInstead(ucnv_open(encoding != nullptr ? encoding : "UTF-8", &status));
    stream.to.adoptInstead(ucnv_open("UTF-8", &status));
    ucnv_setToUCallBack(stream.from.getAlias(), Stream::note_damage, &stream, nullptr, nullptr,
                        &status);
  }
  // No byte makes more than three, and a few may be left from before.
  std::string text(3 * bytes.size() + 32, '\0');
  char* target = text.data();
  ucnv_convertEx(stream.to.getAlias(), stream.from.getAlias(), &target, target + text.size(),
                 &source, bytes.data() + bytes.size(), stream.pivot.data(), &stream.pivot_read,
                 &stream.pivot_written, stream.pivot.data() + stream.pivot.size(), 0,
                 static_cast<UBool>(bytes.empty()), &status);
  if (U_FAILURE(status) != 0)
    throw Error(std::string("cannot decode text: ") + u_errorName(status));
  text.resize(target - text.data());
  return text;
}

std::size_t Decoder::find_damage(std::string_view text) const {
  return stream_->is_damaged ? text.find("\uFFFD") : std::string_view::npos;
}

bool is_utf8(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, text.data(), static_cast<std::int32_t>(text.size()), &status);
  return status != U_INVALID_CHAR_FOUND;
}

}  // namespace sente::app
