#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "sente/ruleset.h"

namespace sente {

// What `sente rulesets` shows.
struct RulesetInfo {
  std::string name;
  std::string summary;  // One line.
  std::string rules;
  std::string syntax;   // How to write a position, and the largest one.
  std::string example;  // A position.
  // Stored results count only under the same version, so change it with the rules or the syntax.
  // For a plugin, sente puts a digest of its content here.
  std::string version = "1";
  std::string example_parameters{};  // If the ruleset needs any.
  bool is_loopy = false;             // Set by Catalogue::add if it is given the ruleset itself.

  std::string example_name() const {
    return example_parameters.empty() ? name : name + ":" + example_parameters;
  }
};

// Rulesets by name. Names ignore case, '_', '-', spaces and apostrophes.
class Catalogue {
 public:
  // Takes the text after the colon in "octal:0.07". Throws InputError.
  using Factory = std::function<Ruleset(std::string_view parameters)>;

  static Catalogue built_in();

  // Both throw Error if the name is taken.
  void add(RulesetInfo info, Ruleset ruleset);
  void add(RulesetInfo info, Factory factory);

  // In order of name.
  std::vector<RulesetInfo> list() const;
  // These take "NAME" or "NAME:PARAMETERS", and either after "impartial:" for the ruleset's
  // impartial version. The last two throw InputError, with the nearest name.
  bool contains(std::string_view name) const;
  const RulesetInfo& info(std::string_view name) const;
  Ruleset find(std::string_view name) const;

 private:
  struct Entry {
    RulesetInfo info;
    Factory factory;
    RulesetInfo impartial_info;
    Factory impartial_factory;
  };
  // Takes "impartial:" off the front, and says whether it was there.
  bool take_impartial(std::string_view& name) const;
  const Entry* lookup(std::string_view name) const;
  const Entry& entry(std::string_view name) const;

  std::vector<Entry> entries_;
};

}  // namespace sente
