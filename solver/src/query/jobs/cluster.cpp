#include "sente/internal/query/cluster.h"

#include <algorithm>
#include <thread>

#include "parallel/crew.h"
#include "query/jobs/ranks.h"
#include "sente/internal/build_id.h"
#include "sente/internal/machine.h"
#include "sente/internal/wire.h"

namespace sente::internal {

Cluster::Cluster(const std::string& command) {
  const std::optional<Launcher> launcher = Launcher::detect();
  if (!launcher) return;
  if (!launcher->is_open_mpi) launcher->refuse("the work");
  ranks_ = Ranks::join();
  command_ = WireWriter().text(build_id()).text(command).take();
  if (!is_root()) await_briefing();
}

Cluster::~Cluster() {
  if (!ranks_) return;
  if (is_root()) {
    for (int rank = 1; rank < size(); ++rank) send(rank, Tag::kStop, "");
    for (int stopped = 1; stopped < size();) stopped += await().tag == Tag::kStopped ? 1 : 0;
  } else if (dismissed_) {
    send(0, Tag::kStopped, "");
  } else {
    return;  // A helper that fails takes the whole run down with it.
  }
  ranks_->leave();
}

int Cluster::size() const { return ranks_ ? ranks_->size() : 1; }

int Cluster::rank() const { return ranks_ ? ranks_->rank() : 0; }

int Cluster::ranks_on_machine() const {
  return ranks_ ? std::max(1, launcher_number("OMPI_COMM_WORLD_LOCAL_SIZE").value_or(1)) : 1;
}

// Unless they are bound to cores of their own, the ranks on a machine would each take all of it.
int Cluster::share_of_cores() const {
  const int machine = static_cast<int>(std::thread::hardware_concurrency());
  const int share = std::min(machine, cpu_quota().value_or(machine)) / ranks_on_machine();
  return std::clamp(share, 1, Crew::thread_count(0));
}

void Cluster::brief(const std::string& briefing) {
  for (int rank = 1; rank < size(); ++rank) {
    send(rank, Tag::kBriefing, WireWriter().text(command_).text(briefing).take());
  }
}

void Cluster::await_briefing() {
  const Message message = await();
  if (dismissed_) return;
  WireReader reader(message.bytes);
  if (reader.view() != command_) {
    throw Error("all ranks must run the same command, with the same build of sente");
  }
  briefing_ = reader.text();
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

// It sleeps between looks, as MPI's own waits would keep a core busy.
Cluster::Message Cluster::await() {
  for (;; std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
    if (auto message = receive()) return *std::move(message);
  }
}

}  // namespace sente::internal
