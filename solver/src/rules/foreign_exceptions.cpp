#include "sente/internal/rules/foreign_exceptions.h"

#include <cxxabi.h>

#include <cstdlib>
#include <exception>
#include <new>
#include <string_view>
#include <typeinfo>

#include "sente/error.h"

namespace sente::internal {
namespace {

// An error whose message has its position, so that no enclosing hook adds another.
template <class Kind>
struct Located : Kind {
  using Kind::Kind;
};

// What a hook threw, on its way to rethrow_blaming, which knows the name of the ruleset.
struct ThrownByHook : Error {
  using Error::Error;
};

// The engines stop a hook by throwing from `emit`, and all such types are declared in namespace
// sente. A mangled name starts with its outermost namespace, after letters that say how it nests.
bool is_declared_by_sente(const std::type_info& type) {
  const std::string_view name = type.name();
  const std::size_t start = name.find_first_not_of("*ZNK");
  return start != std::string_view::npos && name.substr(start).starts_with("5sente");
}

std::string place_of(const char* hook, const std::function<std::string()>& position) {
  const std::string start = std::string(" (in ") + hook + ", at ";
  try {
    return start + "position " + position() + ")";
  } catch (...) {
    return start + "a position that cannot be printed)";
  }
}

}  // namespace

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
  } catch (const ThrownByHook& thrown) {
    throw Error(culprit + " threw an exception: " + thrown.what());
  } catch (const Error&) {
    throw;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (...) {
    throw Error(culprit + " threw an exception: " + describe_current_exception());
  }
}

void rethrow_from_hook(const char* hook, const std::function<std::string()>& position) {
  if (!std::current_exception()) throw;  // The thread is being cancelled.
  const std::type_info& type = *abi::__cxa_current_exception_type();
  const auto message = [&] { return describe_current_exception() + place_of(hook, position); };
  if (type == typeid(Error)) throw Located<Error>(message());
  if (type == typeid(InputError)) throw Located<InputError>(message());
  if (is_declared_by_sente(type)) throw;
  try {
    throw;
  } catch (const Error&) {
    throw;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (...) {
    throw ThrownByHook(message());
  }
}

}  // namespace sente::internal
