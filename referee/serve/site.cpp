#include "referee/serve/site.h"

#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "referee/serve/admission.h"

namespace serve {
namespace {

base::Json error_data(const std::exception& error) {
  return {{"error", base::printable_lines(error.what())}};
}

Response problem(const Request& request, Status status, const std::exception& error) {
  const bool wants_page =
      status != Status::Forbidden && request.header("accept").starts_with("text/html");
  Response response = wants_page ? page({"serve/problem.js"}, viewer::PageData(error_data(error)))
                                 : json(error_data(error));
  response.status = status;
  return response;
}

// What a response says for itself stands.
void add_safeguards(Response& response) {
  response.headers.insert(
      {{"Cache-Control", "no-store"},
       {"Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'"},
       {"Cross-Origin-Resource-Policy", "same-origin"},
       {"Referrer-Policy", "same-origin"},
       {"X-Content-Type-Options", "nosniff"}});
  if (!response.stream) return;
  response.stream = [stream = std::move(response.stream)](Events& events) {
    try {
      stream(events);
    } catch (const std::exception& error) {
      events.send(error_data(error));
    }
  };
}

}  // namespace

Site::Site(Folder folder, std::filesystem::path saves)
    : folder_(std::move(folder)), saves_(std::move(saves)) {
  for (auto& [address, module] : modules()) {
    get(address, [response = std::move(module)](const Request&) { return response; });
  }
}

void Site::add(const std::string& method, const std::string& path, Route route) {
  if (!routes_[path].emplace(method, std::move(route)).second) {
    throw std::logic_error("two routes answer " + method + " " + path);
  }
}

const Site::Route& Site::route_for(const Request& request) const {
  admit(request);
  const auto methods = routes_.find(request.path);
  if (methods == routes_.end()) {
    throw Refusal(Status::NotFound, "there is no page " + base::excerpt(request.path));
  }
  const auto route = methods->second.find(request.method == "HEAD" ? "GET" : request.method);
  if (route == methods->second.end()) {
    throw Refusal(Status::WrongMethod, request.path + " takes " + methods->second.begin()->first);
  }
  return route->second;
}

bool Site::needs_body(const Request& request) const {
  try {
    return request.method == "POST" && route_for(request) != nullptr;
  } catch (const Refusal&) {
    return false;
  }
}

Response Site::answer(const Request& request) const {
  Response response;
  try {
    response = route_for(request)(request);
  } catch (const Refusal& refusal) {
    response = problem(request, refusal.status, refusal);
  } catch (const base::FormatError& error) {
    response = problem(request, Status::Damaged, error);
  } catch (const std::exception& error) {
    response = problem(request, Status::Failed, error);
  }
  add_safeguards(response);
  spdlog::debug("{} {}: {}", base::printable(request.method), base::printable(request.path),
                static_cast<int>(response.status));
  return response;
}

void Site::close() const {
  for (const auto& closer : closers_) closer();
}

}  // namespace serve
