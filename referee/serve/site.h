// All that the server answers, with no socket in it: routes, and what they share.
#pragma once

#include "referee/serve/folder.h"
#include "referee/serve/screen.h"

namespace serve {

// The replay that a request names by ?path=FILE, or by ?path=RUN&game=N.
struct FoundReplay {
  base::Document document;
  std::string source;  // The shell words that name it to another subcommand.
};

// It is filled in before the server starts. Then its routes run on many threads at once.
class Site {
 public:
  // What it throws becomes the answer: a Refusal with its own status, base::FormatError as Damaged,
  // and anything else as Failed. A page shows the text, and a script gets {"error": TEXT}.
  using Route = std::function<Response(const Request&)>;

  // Something that a game offers on the home page.
  struct Link {
    std::string label;
    std::string address;
  };

  // Games that are played here go to `saves`, which is in the folder.
  Site(Folder folder, std::filesystem::path saves);

  [[nodiscard]] const Folder& folder() const { return folder_; }
  [[nodiscard]] const std::filesystem::path& saves() const { return saves_; }

  // A path is matched whole, and anything else is in the query. Only a POST may change something.
  void get(const std::string& path, Route route) { add("GET", path, std::move(route)); }
  void post(const std::string& path, Route route) { add("POST", path, std::move(route)); }
  // For Ctrl-C: to end players, and save what would be lost. Routes may still be running, and the
  // program exits without waiting for them.
  void on_close(std::function<void()> close) { closers_.push_back(std::move(close)); }

  // Whether the answer depends on the request's body, which need not have been read.
  [[nodiscard]] bool needs_body(const Request& request) const;
  [[nodiscard]] Response answer(const Request& request) const;
  void close() const;

  std::vector<Link> links;
  // By the name of a game that has more to offer on a replay's page than serve/game.js does.
  std::map<std::string, Screen, std::less<>> game_screens;
  std::function<FoundReplay(const Request&)> find_replay;

 private:
  void add(const std::string& method, const std::string& path, Route route);
  [[nodiscard]] const Route& route_for(const Request& request) const;

  Folder folder_;
  std::filesystem::path saves_;
  std::map<std::string, std::map<std::string, Route>> routes_;  // By path, then by method.
  std::vector<std::function<void()>> closers_;
};

}  // namespace serve
