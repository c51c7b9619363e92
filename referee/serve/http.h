// A request and its answer, as the routes see them.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/json.h"

namespace serve {

enum class Status {
  Ok = 200,
  BadRequest = 400,
  Forbidden = 403,
  NotFound = 404,
  WrongMethod = 405,
  Conflict = 409,
  LengthRequired = 411,
  TooLarge = 413,
  WrongType = 415,
  Damaged = 422,
  Failed = 500,
  Busy = 503,
};

// Thrown by a route, and shown to the user.
struct Refusal : std::runtime_error {
  Refusal(Status why, const std::string& text) : std::runtime_error(text), status(why) {}

  Status status;
};

struct Request {
  using Values = std::map<std::string, std::string, std::less<>>;

  std::string method;
  std::string path;  // Decoded, as the query is.
  Values query{};
  Values headers{};  // By names in lower case. The values of a repeated one are joined by commas.
  std::string body{};

  // These two are empty for one that is absent.
  [[nodiscard]] std::string header(std::string_view name) const;
  [[nodiscard]] std::string text(std::string_view name) const;
  // A whole number in the query, if it is there. Throws Refusal if it is anything else.
  [[nodiscard]] std::optional<std::int64_t> number(std::string_view name, std::int64_t least,
                                                   std::int64_t most) const;
  [[nodiscard]] base::Document document() const;  // Of the body.
};

// Server-sent events, on their way to one browser. Only one thread at a time may use it.
class Events {
 public:
  using Writer = std::function<bool(std::string_view)>;

  explicit Events(Writer write) : write_(std::move(write)) {}

  // Both return whether anybody still listens. A browser's leaving is noticed one call late.
  bool send(const base::Json& data) { return write("data: " + base::to_line(data) + "\n\n"); }
  [[nodiscard]] bool listening() { return write(":\n\n"); }

 private:
  bool write(std::string_view bytes) { return is_open_ = is_open_ && write_(bytes); }

  Writer write_;
  bool is_open_ = true;
};

struct Response {
  std::string type;
  std::string body{};
  Status status = Status::Ok;
  std::map<std::string, std::string> headers{};
  // In the place of a body. What it throws is sent as a last event, {"error": TEXT}.
  std::function<void(Events&)> stream{};
};

[[nodiscard]] Response json(const base::Json& data);
[[nodiscard]] Response json_text(std::string text);
// It holds one of the server's threads, and one of a browser's six connections, until it returns.
[[nodiscard]] Response events(std::function<void(Events&)> stream);

}  // namespace serve
