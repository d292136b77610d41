#include <cstdlib>
#include <string_view>

#include "query/jobs/ranks.h"
#include "sente/error.h"
#include "sente/internal/query/cluster.h"

namespace sente::internal {
namespace {

// A batch script runs once, though it has SLURM_NTASKS set as the tasks of srun do. So does the
// shell of `srun --pty`.
bool is_one_of_several_tasks() {
  if (launcher_number("SLURM_PROCID").value_or(0) > 0) return true;
  if (launcher_number("SLURM_PTY_PORT")) return false;
  if (const auto tasks = launcher_number("SLURM_STEP_NUM_TASKS")) return *tasks > 1;
  // The steps that Slurm makes for itself have ids that no int holds.
  return launcher_number("SLURM_STEP_ID").value_or(-1) >= 0 &&
         launcher_number("SLURM_NTASKS").value_or(1) > 1;
}

}  // namespace

// An MPI launcher comes first, as it may itself have been started by srun.
std::optional<Launcher> Launcher::detect() {
  const char* alone = std::getenv("SENTE_ALONE");
  if (alone != nullptr && *alone != '\0' && std::string_view(alone) != "0") return std::nullopt;
  if (const auto size = launcher_number("OMPI_COMM_WORLD_SIZE")) {
    return *size > 1 ? std::optional(Launcher{"mpirun", true}) : std::nullopt;
  }
  const std::optional<int> size = launcher_number("PMI_SIZE");
  if (size == 1) return std::nullopt;
  if (is_one_of_several_tasks()) return Launcher{"srun"};
  if (size) return Launcher{"the mpiexec of MPICH or Intel MPI"};
  return std::nullopt;
}

void Launcher::refuse(const std::string& work) const {
  throw InputError(name + " started several processes, and each would do all of " + work +
                   (is_open_mpi ? "; start just one"
                                : "; start just one, or use Open MPI's mpirun to share a table, a "
                                  "census or one question") +
                   ". If each process has work and files of its own, set SENTE_ALONE=1");
}

}  // namespace sente::internal
