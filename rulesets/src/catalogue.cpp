#include "sente/catalogue.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>
#include <utility>

#include "sente/error.h"
#include "sente/internal/text.h"

namespace sente {
namespace {

std::string_view without_parameters(std::string_view name) {
  return name.substr(0, name.find(':'));
}

std::string plain_spelling(std::string_view name) {
  return absl::AsciiStrToLower(
      absl::StrReplaceAll(std::string(without_parameters(name)),
                          {{"_", ""}, {"-", ""}, {" ", ""}, {"'", ""}, {"’", ""}}));
}

// A solver shares its tables only among copies of one ruleset, so each is made just once.
Catalogue::Factory remembering(Catalogue::Factory factory) {
  struct Made {
    std::mutex mutex;
    std::map<std::string, Ruleset, std::less<>> by_parameters;
  };
  return
      [factory = std::move(factory), made = std::make_shared<Made>()](std::string_view parameters) {
        if (const std::lock_guard lock(made->mutex); made->by_parameters.contains(parameters)) {
          return made->by_parameters.find(parameters)->second;
        }
        Ruleset ruleset = factory(parameters);
        const std::lock_guard lock(made->mutex);
        return made->by_parameters.emplace(parameters, std::move(ruleset)).first->second;
      };
}

}  // namespace

void Catalogue::add(RulesetInfo info, Ruleset ruleset) {
  info.is_loopy = ruleset.is_loopy();
  add(std::move(info), [ruleset = std::move(ruleset)](std::string_view parameters) {
    if (!parameters.empty()) {
      throw InputError(ruleset.name() + " takes no parameters, but was given " +
                       internal::quoted(parameters));
    }
    return ruleset;
  });
}

void Catalogue::add(RulesetInfo info, Factory factory) {
  if (contains(info.name))
    throw Error("there is already a ruleset named " + internal::quoted(info.name));
  const auto place = std::ranges::find_if(
      entries_, [&](const Entry& other) { return other.info.name > info.name; });
  entries_.insert(place, {std::move(info), remembering(std::move(factory))});
}

std::vector<RulesetInfo> Catalogue::list() const {
  std::vector<RulesetInfo> infos;
  infos.reserve(entries_.size());
  for (const Entry& listed : entries_) infos.push_back(listed.info);
  return infos;
}

bool Catalogue::contains(std::string_view name) const { return lookup(name) != nullptr; }

const RulesetInfo& Catalogue::info(std::string_view name) const { return entry(name).info; }

Ruleset Catalogue::find(std::string_view name) const {
  return entry(name).factory(
      name.substr(std::min(without_parameters(name).size() + 1, name.size())));
}

const Catalogue::Entry* Catalogue::lookup(std::string_view name) const {
  const std::string wanted = plain_spelling(name);
  const auto found = std::ranges::find_if(
      entries_, [&](const Entry& listed) { return plain_spelling(listed.info.name) == wanted; });
  return found != entries_.end() ? &*found : nullptr;
}

const Catalogue::Entry& Catalogue::entry(std::string_view name) const {
  if (const Entry* found = lookup(name)) return *found;
  std::vector<std::string> names;
  names.reserve(entries_.size());
  for (const Entry& listed : entries_) names.push_back(listed.info.name);
  name = without_parameters(name);
  throw InputError("unknown ruleset " + internal::quoted(name) +
                   internal::did_you_mean(name, names));
}

}  // namespace sente
