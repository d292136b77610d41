// Makes a file a plugin. docs/writing-rulesets.md is the guide.
//
//   SENTE_PLUGIN(catalogue) { catalogue.add({.name = "mine"}, sente::make_ruleset<Mine>("mine")); }
#pragma once

#include "sente/catalogue.h"
#include "sente/error.h"
#include "sente/internal/plugin_stamp.h"
#include "sente/make_ruleset.h"

// Begins the function that adds the plugin's rulesets to `catalogue`. A plugin has one.
#define SENTE_PLUGIN(catalogue)                                               \
  extern "C" [[gnu::visibility("default")]] const char sente_plugin_stamp[] = \
      SENTE_STAMP_PREFIX SENTE_STAMP;                                         \
  extern "C" [[gnu::visibility("default")]] void sente_add_rulesets(::sente::Catalogue& catalogue)
