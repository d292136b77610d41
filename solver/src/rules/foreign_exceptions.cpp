#include "sente/internal/rules/foreign_exceptions.h"

#include <cxxabi.h>

#include <cstdlib>
#include <new>
#include <typeinfo>

#include "sente/error.h"

namespace sente::internal {

std::string describe_current_exception() {
  try {
    throw;
  } catch (const std::exception& failure) {
    return failure.what();
  } catch (const std::string& text) {
    return text;
  } catch (const char* text) {
    return text;
  } catch (...) {
    const char* mangled = abi::__cxa_current_exception_type()->name();
    char* plain = abi::__cxa_demangle(mangled, nullptr, nullptr, nullptr);
    const std::string type = plain != nullptr ? plain : mangled;
    std::free(plain);
    return "a value of type " + type;
  }
}

void rethrow_blaming(const std::string& culprit) {
  try {
    throw;
  } catch (const Error&) {
    throw;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (...) {
    throw Error(culprit + " threw an exception: " + describe_current_exception());
  }
}

}  // namespace sente::internal
