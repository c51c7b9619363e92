// Starts the players of a run, or of one game, each in a sandbox. A sandbox is kept for its
// player's next game, since making one costs more than a short game does.
#pragma once

#include <atomic>
#include <list>
#include <memory>

#include "referee/isolation/file_record.h"
#include "referee/isolation/sandbox.h"

namespace isolation {

class Isolation final : private host::Launcher {
 public:
  // `run_folder` is empty for one game. `jobs` games run at once.
  // Throws if the players' files are not those of the manifest.
  Isolation(Manifest manifest, const Settings& settings, const fs::path& run_folder, int jobs);
  // For one game, whose players run in place.
  Isolation(const Entrants& entrants, Settings settings);
  ~Isolation() override;
  Isolation(const Isolation&) = delete;
  Isolation& operator=(const Isolation&) = delete;

  // For a crew. It is null if the settings switch isolation off.
  [[nodiscard]] host::Launcher* launcher() { return settings_.mode == Mode::Off ? nullptr : this; }
  [[nodiscard]] FileRecord& files() { return files_; }

  // Logs a warning, unless one with this `key` has been logged.
  void warn_once(const std::string& key, const std::string& text);

  // Calls `play` until it throws no host::MachineFault. A fault that lasts is passed on.
  void despite_faults(const std::function<void()>& play);

 private:
  friend class SandboxedPlayer;

  enum class Namespaces { Untried, Granted, Withheld };

  struct Berth {
    std::string command;
    std::string program;  // What the sandbox knows the player by.
    int edition;
    std::unique_ptr<Sandbox> sandbox;
    bool is_stranger = false;
    int core = -1;  // That it keeps to, if any.
  };

  [[nodiscard]] std::unique_ptr<host::Launched> launch(const host::Command& command,
                                                       const host::Streams& streams) override;
  [[nodiscard]] Berth take(const std::string& command, int core);
  [[nodiscard]] Berth make(const std::string& command);
  void give_back(Berth berth);

  Settings settings_;
  std::string run_folder_;
  int jobs_;
  FileRecord files_;
  std::atomic<Namespaces> namespaces_ = Namespaces::Untried;

  std::mutex mutex_;       // Guards all below.
  std::list<Berth> idle_;  // The most recently used come first.
  std::set<std::string> warnings_;
};

}  // namespace isolation
