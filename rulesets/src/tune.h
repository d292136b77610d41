#pragma once
#include <cstdlib>
#define TUNE(n, v) static const int n = std::getenv(#n) ? std::atoi(std::getenv(#n)) : (v)
