// Whatever the bytes, the referee accepts them or refuses them. tests/proof checks what it accepts.
#include <cstdint>
#include <string_view>

#include "referee/referee.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    referee::Referee judge;
    // A seed is one line, so a semicolon ends a line of the certificate.
    for (const auto line : referee::fields({reinterpret_cast<const char*>(data), size}, ';')) {
      judge.read(line);
    }
    judge.claim();
  } catch (const referee::Refusal&) {
  }
  return 0;
}
