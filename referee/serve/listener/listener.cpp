#include "referee/serve/listener/listener.h"

#include <httplib.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <memory>

#include "referee/serve/admission.h"

namespace serve {
namespace {

constexpr std::size_t kConnectionsAtOnce = 32;
constexpr std::chrono::seconds kLongestSilence{10};
constexpr std::size_t kLargestRequest = 2 * kLargestBody;

// A connection whose reading fails once it has brought as much as a request may have.
class RationedStream final : public httplib::Stream {
 public:
  explicit RationedStream(httplib::Stream& whole) : whole_(whole) {}

  ssize_t read(char* bytes, std::size_t size) override {
    if (left_ == 0) return -1;
    const ssize_t count = whole_.read(bytes, std::min(size, left_));
    if (count > 0) left_ -= static_cast<std::size_t>(count);
    return count;
  }

  ssize_t write(const char* bytes, std::size_t size) override { return whole_.write(bytes, size); }
  bool is_readable() const override { return whole_.is_readable(); }
  bool is_writable() const override { return whole_.is_writable(); }
  socket_t socket() const override { return whole_.socket(); }
  void get_remote_ip_and_port(std::string& ip, int& port) const override {
    whole_.get_remote_ip_and_port(ip, port);
  }
  void get_local_ip_and_port(std::string& ip, int& port) const override {
    whole_.get_local_ip_and_port(ip, port);
  }

 private:
  httplib::Stream& whole_;
  std::size_t left_ = kLargestRequest;
};

// The library by itself keeps any amount of headers in memory before it asks about a request.
class RationedServer final : public httplib::Server {
 private:
  // Were a connection kept, the unread body of a refused request would be taken for the next one.
  template <class Stream>
  bool answer_once(Stream& stream) {
    bool is_closed = false;
    // The version in Debian 13 also takes both ends' addresses, which no route reads.
    if constexpr (requires { this->process_request(stream, true, is_closed, nullptr); }) {
      return this->process_request(stream, true, is_closed, nullptr);
    } else {
      return this->process_request(stream, kLoopback, 0, kLoopback, 0, true, is_closed, nullptr);
    }
  }

  bool process_and_close_socket(socket_t socket) override {
    const bool is_answered = httplib::detail::process_client_socket(
        socket, read_timeout_sec_, read_timeout_usec_, write_timeout_sec_, write_timeout_usec_,
        [this](httplib::Stream& whole) {
          RationedStream stream(whole);
          return answer_once(stream);
        });
    shutdown(socket, SHUT_RDWR);
    close(socket);
    return is_answered;
  }
};

Request request_of(const httplib::Request& from) {
  Request request{.method = from.method, .path = from.path, .body = from.body};
  request.query.insert(from.params.begin(), from.params.end());
  for (const auto& [spelling, value] : from.headers) {
    std::string name = spelling;
    std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::tolower(c); });
    const auto [header, is_new] = request.headers.emplace(name, value);
    if (!is_new) header->second += "," + value;
  }
  return request;
}

void hand_over(Response response, httplib::Response& to) {
  to.status = static_cast<int>(response.status);
  for (const auto& [name, value] : response.headers) to.set_header(name, value);
  if (response.stream) {
    to.set_chunked_content_provider(response.type, [stream = std::move(response.stream)](
                                                       std::size_t, httplib::DataSink& sink) {
      Events events([&](std::string_view text) { return sink.write(text.data(), text.size()); });
      stream(events);
      sink.done();
      return true;
    });
    return;
  }
  // A plain body would be packed with Brotli, at about a megabyte a second.
  const auto body = std::make_shared<std::string>(std::move(response.body));
  to.set_content_provider(body->size(), response.type,
                          [body](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
                            return sink.write(body->data() + offset, length);
                          });
}

void route_to(const Answerer& site, httplib::Server& http) {
  using Handling = httplib::Server::HandlerResponse;
  http.set_pre_routing_handler([site](const httplib::Request& from, httplib::Response& to) {
    // Answers are always whole: not every version of the library keeps a range within the body.
    const_cast<httplib::Request&>(from).ranges.clear();
    const Request request = request_of(from);
    if (site.needs_body(request)) return Handling::Unhandled;
    hand_over(site.answer(request), to);
    return Handling::Handled;
  });
  http.Post(".*", [site](const httplib::Request& from, httplib::Response& to) {
    hand_over(site.answer(request_of(from)), to);
  });
}

}  // namespace

void make_listener(const Answerer& site, Listener& listener) {
  const auto http = std::make_shared<RationedServer>();
  route_to(site, *http);
  http->new_task_queue = [] { return new httplib::ThreadPool(kConnectionsAtOnce); };
  http->set_read_timeout(kLongestSilence);
  http->set_write_timeout(kLongestSilence);
  http->set_payload_max_length(kLargestBody);
  http->set_tcp_nodelay(true);
  // The library's own options would let two servers share one port.
  const auto own_socket = std::make_shared<int>(-1);
  http->set_socket_options([own_socket](int socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    *own_socket = socket;
  });

  listener.bind = [http, own_socket](int port) {
    if (port == 0) {
      port = http->bind_to_any_port(kLoopback);
    } else if (!http->bind_to_port(kLoopback, port)) {
      return -1;
    }
    // The library lets only five connections wait, and a page asks for dozens of modules.
    return port >= 0 && listen(*own_socket, SOMAXCONN) == 0 ? port : -1;
  };
  listener.accept_connections = [http] { http->listen_after_bind(); };
}

}  // namespace serve
