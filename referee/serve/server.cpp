#include "referee/serve/server.h"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <thread>

#include "referee/host/interrupt.h"
#include "referee/host/shared_library.h"
#include "referee/serve/listener/image.h"
#include "referee/serve/site.h"

namespace serve {

Server::Server(const Site& site, std::optional<int> port) : site_(site) {
  const auto library = host::SharedLibrary::from_image(listener_image());
  library.function<decltype(make_listener)>("make_listener")(
      {[&site](const Request& request) { return site.needs_body(request); },
       [&site](const Request& request) { return site.answer(request); }},
      listener_);

  const int wanted = port.value_or(kUsualPort);
  port_ = listener_.bind(wanted);
  if (port_ < 0 && !port) port_ = listener_.bind(0);
  if (port_ < 0) {
    const int cause = errno;
    throw std::system_error(cause, std::generic_category(),
                            fmt::format("cannot listen on {}:{}", kLoopback, wanted));
  }
}

std::string Server::address() const { return fmt::format("http://{}:{}/", kLoopback, port_); }

void Server::run_until_interrupted(int status) {
  std::atomic<bool> has_failed = false;
  const std::jthread accepting([&] {
    listener_.accept_connections();
    has_failed = true;
  });
  while (!has_failed && !host::await_interrupt(std::chrono::seconds(1))) continue;
  if (has_failed) spdlog::error("cannot accept connections any more");
  // Whatever ended the server, its games must end as they do on Ctrl-C.
  std::raise(SIGTERM);
  site_.close();
  std::_Exit(has_failed ? EXIT_FAILURE : status);
}

}  // namespace serve
