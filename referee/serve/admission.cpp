#include "referee/serve/admission.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"

namespace serve {
namespace {

bool is_short_number(std::string_view text) {
  constexpr std::size_t kMostDigits = 18;
  return !text.empty() && text.size() <= kMostDigits &&
         std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

// Any other name may be a stranger's that has been pointed at this machine. The port is free, since
// a tunnel's need not be ours.
bool names_loopback(std::string_view host) {
  const std::size_t colon = host.rfind(':');
  if (colon != std::string_view::npos && is_short_number(host.substr(colon + 1))) {
    host = host.substr(0, colon);
  }
  return host == "127.0.0.1" || host == "localhost" || host == "[::1]";
}

void require_own_page(const Request& request) {
  const std::string host = request.header("host");
  if (!names_loopback(host)) {
    throw Refusal(Status::Forbidden, "the host " + base::excerpt(host) + " is not this machine");
  }
  // A browser names no origin when another site shows one of our addresses as an image.
  const std::string site = request.header("sec-fetch-site");
  const bool is_embedded = (site == "cross-site" || site == "same-site") &&
                           request.header("sec-fetch-dest") != "document";
  if (is_embedded ||
      (request.headers.contains("origin") && request.header("origin") != "http://" + host)) {
    throw Refusal(Status::Forbidden, "the request comes from another site's page");
  }
}

void require_small_body(const Request& request) {
  const std::string length = request.header("content-length");
  // The size of a body that comes in chunks, or packed, is not known until it has been read.
  if (request.headers.contains("transfer-encoding") ||
      request.headers.contains("content-encoding") ||
      ((request.method == "POST" || !length.empty()) && !is_short_number(length))) {
    throw Refusal(Status::LengthRequired, "a body must be plain, and state its length");
  }
  if (!length.empty() && std::stoull(length) > kLargestBody) {
    throw Refusal(Status::TooLarge, fmt::format("a body may have {} KiB", kLargestBody >> 10));
  }
  // No form can send this type, and no other site's script may without our leave.
  if (request.method == "POST" && !request.header("content-type").starts_with("application/json")) {
    throw Refusal(Status::WrongType, "a body must be application/json");
  }
}

}  // namespace

void admit(const Request& request) {
  require_own_page(request);
  if (request.headers.size() > kMostHeaders) {
    throw Refusal(Status::TooLarge, fmt::format("a request may have {} headers", kMostHeaders));
  }
  require_small_body(request);
}

}  // namespace serve
