#pragma once

#include <memory>

#include "sente/internal/rules/any_rules.h"
#include "sente/internal/rules/engine_settings.h"

namespace sente::internal {

// The nimber engine of the impartial version of `partizan`, whose tree is `shared`. It must not
// outlive the arguments.
std::unique_ptr<AnyImpartialEngine> make_version_engine(const AnyRules& partizan,
                                                        const GameTree& shared, Budget& budget,
                                                        EngineSettings settings);

}  // namespace sente::internal
