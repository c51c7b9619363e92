// What the referee and a sandbox's supervisor say to each other, and the socket between them.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "referee/host/descriptor.h"
#include "referee/host/launcher.h"
#include "referee/isolation/places.h"
#include "referee/isolation/settings.h"

namespace isolation {

enum class Method {
  Mounts,   // Namespaces show the copies in the originals' places.
  Mirror,   // The player runs in a tree of copies and links, under Landlock.
  InPlace,  // It runs where it is, and its writes stay.
  Fence,    // A task does, under Landlock.
};

// The referee's first message.
struct Brief {
  Method method = Method::InPlace;
  Places places;
  std::string workplace;  // An empty folder for the supervisor's own use.
  std::string directory;  // Where a shell command runs.
  Limits limits;
  std::string obstacle;  // To a filter of system calls, if this system has one.
  int cores = 1;         // For one game.
  // Then a write outside its own folders just fails, and does not hold up the run.
  bool is_stranger = false;

  // For a task, as its Bounds have them.
  std::int64_t task_ns = 0;
  int disk_mib = 0;

  [[nodiscard]] bool is_task() const { return task_ns > 0; }
};

// The answer to it.
struct Readiness {
  std::string failure;
  std::string gap;  // What this system cannot do.
};

struct Launch {
  host::Command command;
  int job = 0;  // Games that run at once have different ones.
};

enum class Order { Pause, Resume, End };

// As for host::Launched::keep_to().
struct Placement {
  int core = -1;  // Or none.
};

// About the game under way, since the last report.
struct Report {
  std::vector<std::string> copies_read;
  std::vector<std::string> originals_read;
  std::string hidden_file;  // It tried to use this.
  std::int64_t delay_ns = 0;
  bool is_greedy = false;  // It keeps more threads busy than it has cores.

  // The rest is for the last report, when all its processes are gone.
  bool is_last = false;
  host::Exit exit;
  int launch_error = 0;
  std::string refused_write;        // It was ended at once for this.
  bool ended_from_outside = false;  // By a signal that neither it nor the referee sent.
  bool was_displaced = false;       // Its folder was taken from under it.
  bool is_spent = false;            // The sandbox could not be restored for another game.
};

using Message = std::variant<Brief, Readiness, Launch, Order, Placement, Report>;

class Channel {
 public:
  explicit Channel(host::Descriptor socket) : socket_(std::move(socket)) {}

  [[nodiscard]] int descriptor() const { return socket_.number(); }

  // If the other side has gone, the next receive() says so.
  void send(Message message, const std::optional<host::Streams>& streams = {}) const;
  // Waits. Nothing if the other side has gone.
  [[nodiscard]] std::optional<Message> receive();
  // Those that came with the last message.
  [[nodiscard]] std::array<host::Descriptor, 3> take_streams() { return std::move(streams_); }

 private:
  host::Descriptor socket_;
  std::array<host::Descriptor, 3> streams_;
};

}  // namespace isolation
