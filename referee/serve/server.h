// A site on a port of the loopback interface.
#pragma once

#include <optional>
#include <string>

#include "referee/serve/listener/listener.h"

namespace serve {

class Site;

inline constexpr int kUsualPort = 4500;

class Server {
 public:
  // Port 0 is any free one. With none, it is the usual one if that is free. Throws if it is taken.
  Server(const Site& site, std::optional<int> port);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  [[nodiscard]] std::string address() const;

  // Answers requests until Ctrl-C. Then it closes the site and exits with `status`, since to return
  // it would have to wait for every search and every silent connection.
  [[noreturn]] void run_until_interrupted(int status);

 private:
  const Site& site_;
  Listener listener_;
  int port_ = -1;
};

}  // namespace serve
