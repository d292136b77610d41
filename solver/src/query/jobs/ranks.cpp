// Open MPI takes longer to load than a small question takes to answer, and most machines lack it.
// So this is built with its header alone, and loads it only under mpirun.
#include "query/jobs/ranks.h"

#include <absl/strings/numbers.h>

#include <cstdlib>

#include "sente/error.h"
#include "sente/internal/shared_library.h"

#ifdef SENTE_WITH_MPI
#define OMPI_SKIP_MPICXX
#include <mpi.h>

#include <climits>
#include <list>
#endif

namespace sente::internal {
namespace {

#ifdef SENTE_WITH_MPI

constexpr const char* kLibrary = "libmpi.so.40";  // Open MPI 3 and later.

#define SENTE_MPI(name) reinterpret_cast<decltype(&MPI_##name)>(symbol("MPI_" #name))

// A call that fails ends the job, as is MPI's default.
class OpenMpi final : public Ranks {
 public:
  OpenMpi() {
    int provided = 0;
    SENTE_MPI(Init_thread)(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
    SENTE_MPI(Comm_rank)(world_, &rank_);
    SENTE_MPI(Comm_size)(world_, &size_);
  }

  int rank() const override { return rank_; }
  int size() const override { return size_; }

  void send(int to, int tag, std::string bytes) override {
    if (bytes.size() > INT_MAX) {
      throw LimitError(LimitError::Kind::kSize, "a message between ranks may be at most 2 GiB");
    }
    Parcel& parcel = parcels_.emplace_back(Parcel{std::move(bytes), {}});
    send_(parcel.bytes.data(), static_cast<int>(parcel.bytes.size()), byte_, to, tag, world_,
          &parcel.request);
  }

  std::optional<Message> receive() override {
    free_delivered();
    int found = 0;
    MPI_Status status;
    // A probe that finds nothing is what fetches new messages, for the next one to find.
    for (int tries = 0; tries < 2 && found == 0; ++tries) {
      probe_(MPI_ANY_SOURCE, MPI_ANY_TAG, world_, &found, &status);
    }
    if (found == 0) return std::nullopt;
    int count = 0;
    count_(&status, byte_, &count);
    Message message{status.MPI_SOURCE, status.MPI_TAG, std::string(count, '\0')};
    receive_(message.bytes.data(), count, byte_, message.from, message.tag, world_, &status);
    return message;
  }

  void leave() override {
    while (!parcels_.empty()) free_delivered();
    SENTE_MPI(Finalize)();
  }

 private:
  struct Parcel {
    std::string bytes;
    MPI_Request request;
  };

  static void* symbol(const char* name) { return shared_symbol(kLibrary, name); }

  void free_delivered() {
    parcels_.remove_if([&](Parcel& parcel) {
      int done = 0;
      test_(&parcel.request, &done, MPI_STATUS_IGNORE);
      return done != 0;
    });
  }

  // What the macros MPI_COMM_WORLD and MPI_BYTE stand for.
  MPI_Comm world_ = static_cast<MPI_Comm>(symbol("ompi_mpi_comm_world"));
  MPI_Datatype byte_ = static_cast<MPI_Datatype>(symbol("ompi_mpi_byte"));
  decltype(&MPI_Isend) send_ = SENTE_MPI(Isend);
  decltype(&MPI_Test) test_ = SENTE_MPI(Test);
  decltype(&MPI_Iprobe) probe_ = SENTE_MPI(Iprobe);
  decltype(&MPI_Get_count) count_ = SENTE_MPI(Get_count);
  decltype(&MPI_Recv) receive_ = SENTE_MPI(Recv);
  int rank_ = 0;
  int size_ = 1;
  std::list<Parcel> parcels_;
};

#endif

}  // namespace

std::optional<int> launcher_number(const char* name) {
  const char* text = std::getenv(name);
  int number = 0;
  return text != nullptr && absl::SimpleAtoi(text, &number) ? std::optional(number) : std::nullopt;
}

std::unique_ptr<Ranks> Ranks::join() {
#ifdef SENTE_WITH_MPI
  return std::make_unique<OpenMpi>();
#else
  throw Error(
      "this sente was built without MPI, so each rank would do all the work; install "
      "libopenmpi-dev and build it again");
#endif
}

}  // namespace sente::internal
