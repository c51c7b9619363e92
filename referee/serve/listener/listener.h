// HTTP on a socket. It is a library of its own, which only `referee serve` loads: cpp-httplib and
// its TLS take longer to load than most commands take to run. It can call nothing of the referee's
// but what it is handed here.
#pragma once

#include <functional>

#include "referee/serve/http.h"

namespace serve {

inline constexpr const char* kLoopback = "127.0.0.1";

// As Site has them.
struct Answerer {
  std::function<bool(const Request&)> needs_body;
  std::function<Response(const Request&)> answer;
};

struct Listener {
  // Port 0 is any free one. Returns the port, or -1 with errno set.
  std::function<int(int port)> bind;
  // Returns only if it cannot go on.
  std::function<void()> accept_connections;
};

extern "C" [[gnu::visibility("default")]] void make_listener(const Answerer& site,
                                                             Listener& listener);

}  // namespace serve
