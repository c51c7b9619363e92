#include "referee/serve/http.h"

#include <fmt/core.h>

#include <charconv>

namespace serve {
namespace {

std::string value_in(const Request::Values& values, std::string_view name) {
  const auto found = values.find(name);
  return found == values.end() ? "" : found->second;
}

}  // namespace

std::string Request::header(std::string_view name) const { return value_in(headers, name); }

std::string Request::text(std::string_view name) const { return value_in(query, name); }

std::optional<std::int64_t> Request::number(std::string_view name, std::int64_t least,
                                            std::int64_t most) const {
  const std::string digits = text(name);
  if (digits.empty()) return std::nullopt;
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error != std::errc() || *end != '\0' || value < least || value > most) {
    throw Refusal(Status::BadRequest,
                  fmt::format("{} is not a whole number from {} to {}", name, least, most));
  }
  return value;
}

base::Document Request::document() const { return {body, "the request"}; }

Response json(const base::Json& data) { return json_text(base::to_line(data)); }

Response json_text(std::string text) { return {"application/json", std::move(text)}; }

Response events(std::function<void(Events&)> stream) {
  return {.type = "text/event-stream", .stream = std::move(stream)};
}

}  // namespace serve
