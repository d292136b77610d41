// A plugin has sente's headers compiled into it, so it fits only a program with the same headers
// and the same layout of the standard library's types. The stamp names both.
#pragma once

#include <version>

#include "sente/internal/build.h"

#if defined(_LIBCPP_VERSION)
#define SENTE_STANDARD_LIBRARY "libc++"
#elif defined(_GLIBCXX_DEBUG)
#define SENTE_STANDARD_LIBRARY "libstdc++ in debug mode"
#elif _GLIBCXX_USE_CXX11_ABI
#define SENTE_STANDARD_LIBRARY "libstdc++"
#else
#define SENTE_STANDARD_LIBRARY "libstdc++ with its old ABI"
#endif

// The prefix never changes, so that any version can read any other's stamp.
#define SENTE_STAMP_PREFIX "a plugin for sente "
#define SENTE_STAMP SENTE_VERSION " (headers " SENTE_HEADERS_HASH ", " SENTE_STANDARD_LIBRARY ")"
