#pragma once

#include <memory>
#include <optional>
#include <string>

namespace sente::internal {

// The processes that mpirun started, as senders and receivers of bytes. For one thread.
class Ranks {
 public:
  struct Message {
    int from;
    int tag;
    std::string bytes;
  };

  // Loads the MPI library. For a process that mpirun started, and only once.
  static std::unique_ptr<Ranks> join();
  virtual ~Ranks() = default;

  virtual int rank() const = 0;
  virtual int size() const = 0;
  // Neither waits. Messages from one rank arrive in the order in which they were sent.
  virtual void send(int to, int tag, std::string bytes) = 0;
  virtual std::optional<Message> receive() = 0;
  // Waits for all ranks to do the same. If a process ends without it, mpirun ends the others.
  virtual void leave() = 0;
};

// A whole number that the launcher put in the environment, if it did and an int holds it.
std::optional<int> launcher_number(const char* name);

}  // namespace sente::internal
