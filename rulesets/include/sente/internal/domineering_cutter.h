#pragma once

#include <memory>

#include "sente/internal/proof/cutter.h"

namespace sente::internal {

std::unique_ptr<Cutter> make_domineering_cutter(Arithmetic& arithmetic, Cutter::Evaluate evaluate);

}  // namespace sente::internal
