#include "sente/catalogue.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>
#include <utility>

#include "sente/error.h"
#include "sente/impartial_version.h"
#include "sente/internal/text.h"

namespace sente {
namespace {

std::string_view without_parameters(std::string_view name) {
  return name.substr(0, name.find(':'));
}

std::string_view parameters_in(std::string_view name) {
  return name.substr(std::min(without_parameters(name).size() + 1, name.size()));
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

RulesetInfo impartial_info_of(RulesetInfo info) {
  info.summary = "As " + info.name + ", but either player may make either's moves";
  info.rules =
      "Either player may make any move of " + info.name + ", whose rules follow. " + info.rules;
  info.name.insert(0, kImpartialPrefix);
  return info;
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
  const Factory plain = remembering(std::move(factory));
  const auto impartial = [plain](std::string_view parameters) {
    return impartial_version(plain(parameters));
  };
  entries_.insert(place, {info, plain, impartial_info_of(info), remembering(impartial)});
}

std::vector<RulesetInfo> Catalogue::list() const {
  std::vector<RulesetInfo> infos;
  infos.reserve(entries_.size());
  for (const Entry& listed : entries_) infos.push_back(listed.info);
  return infos;
}

bool Catalogue::contains(std::string_view name) const {
  take_impartial(name);
  return lookup(name) != nullptr;
}

const RulesetInfo& Catalogue::info(std::string_view name) const {
  const bool impartial = take_impartial(name);
  return impartial ? entry(name).impartial_info : entry(name).info;
}

Ruleset Catalogue::find(std::string_view name) const {
  const bool impartial = take_impartial(name);
  return (impartial ? entry(name).impartial_factory : entry(name).factory)(parameters_in(name));
}

// A plugin's ruleset that is itself named "impartial" keeps its name.
bool Catalogue::take_impartial(std::string_view& name) const {
  const bool is_there = plain_spelling(name) + ":" == kImpartialPrefix && lookup(name) == nullptr &&
                        !parameters_in(name).empty();
  if (is_there) name = parameters_in(name);
  return is_there;
}

const Catalogue::Entry* Catalogue::lookup(std::string_view name) const {
  const std::string wanted = plain_spelling(name);
  const auto found = std::ranges::find_if(
      entries_, [&](const Entry& listed) { return plain_spelling(listed.info.name) == wanted; });
  return found != entries_.end() ? &*found : nullptr;
}

const Catalogue::Entry& Catalogue::entry(std::string_view name) const {
  if (const Entry* found = lookup(name)) return *found;
  if (plain_spelling(name) + ":" == kImpartialPrefix) {
    throw InputError("'impartial' goes once before a ruleset's name, as in impartial:clobber");
  }
  std::vector<std::string> names;
  names.reserve(entries_.size());
  for (const Entry& listed : entries_) names.push_back(listed.info.name);
  name = without_parameters(name);
  throw InputError("unknown ruleset " + internal::quoted(name) +
                   internal::did_you_mean(name, names));
}

}  // namespace sente
