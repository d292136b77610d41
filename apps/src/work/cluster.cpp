#include "work/cluster.h"

#include <sched.h>

#include <algorithm>
#include <thread>

#include "sente/internal/machine.h"
#include "sente/internal/wire.h"
#include "work/build_id.h"

namespace sente::app {
namespace {

// What must be the same on all ranks.
std::string command_of(const Arguments& arguments) {
  internal::WireWriter command;
  command.text(build_id());
  for (const std::string& operand : arguments.operands) command.text(operand);
  for (const auto& [name, values] : arguments.flags) {
    if (name == "--threads" || name == "--memory") continue;
    command.text(name);
    for (const std::string& value : values) command.text(value);
  }
  return command.take();
}

// Unless they are bound to cores of their own, the ranks on a machine would each take all of it.
void share_machine(Options& options) {
  const int ranks = std::max(1, launcher_number("OMPI_COMM_WORLD_LOCAL_SIZE").value_or(1));
  if (!options.memory) options.memory = Budget::default_memory() / ranks;
  if (options.solver.threads != 0) return;
  const int machine = static_cast<int>(std::thread::hardware_concurrency());
  int cores = std::min(machine, internal::cpu_quota().value_or(machine)) / ranks;
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    cores = std::min(cores, CPU_COUNT(&allowed));
  }
  options.solver.threads = std::clamp(cores, 1, Solver::kMaxThreads);
}

}  // namespace

Cluster::Cluster(const Arguments& arguments) : ranks_(Ranks::join()), options_(arguments.options) {
  if (!ranks_) return;
  share_machine(options_);
  command_ = command_of(arguments);
  if (is_root()) return;
  options_.time_limit.reset();
  const Message first = await();
  if (dismissed_) return;
  internal::WireReader reader(first.bytes);
  if (reader.view() != command_) {
    throw Error("all ranks must run the same command, with the same build of sente");
  }
  briefing_ = reader.text();
}

Cluster::~Cluster() {
  if (!ranks_) return;
  if (is_root()) {
    for (int rank = 1; rank < size(); ++rank) send(rank, Tag::kStop, "");
    for (int stopped = 1; stopped < size();) stopped += await().tag == Tag::kStopped ? 1 : 0;
  } else if (dismissed_) {
    send(0, Tag::kStopped, "");
  } else {
    return;  // A helper that fails takes the job down with it.
  }
  ranks_->leave();
}

void Cluster::brief(const std::string& briefing) {
  for (int rank = 1; rank < size(); ++rank) {
    send(rank, Tag::kBriefing, internal::WireWriter().text(command_).text(briefing).take());
  }
}

void Cluster::send(int to, Tag tag, std::string bytes) {
  ranks_->send(to, static_cast<int>(tag), std::move(bytes));
}

std::optional<Cluster::Message> Cluster::receive() {
  auto message = ranks_ ? ranks_->receive() : std::nullopt;
  if (!message) return std::nullopt;
  const auto tag = static_cast<Tag>(message->tag);
  dismissed_ = dismissed_ || tag == Tag::kStop;
  return Message{message->from, tag, std::move(message->bytes)};
}

// MPI's own waits would spin.
Cluster::Message Cluster::await() {
  for (;; std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
    if (auto message = receive()) return *std::move(message);
  }
}

}  // namespace sente::app
