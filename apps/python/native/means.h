// What the questions share: how to answer, and sums and answers on their way across.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "bridge.h"
#include "query/certificate_file.h"
#include "sente/catalogue.h"
#include "sente/query.h"

namespace sente::python {

using Seconds = std::optional<double>;

// How to answer, as the keyword arguments say.
struct Means {
  int threads = 0;
  Seconds time_limit;  // For the question, or for each row.
  std::optional<std::string> store;
  std::optional<std::string> certificate;
  Catalogue catalogue;
  std::map<std::string, std::string> versions;  // Of the rulesets that are written in Python.

  query::Settings settings() const;
  // What the command line would have been given, for app::CertificateFile.
  app::Arguments files() const;
};

std::vector<Summand> to_sum(py::handle summands);
py::object to_python(const app::Json& json);
py::list to_python(const std::vector<Verification>& checks);
// The exception is made, but not raised.
py::object to_python(const std::exception_ptr& failure);

}  // namespace sente::python
