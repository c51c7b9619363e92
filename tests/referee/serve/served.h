// `referee serve` on a free port, and a client that sends it exactly the bytes that it is given.
#pragma once

#include <arpa/inet.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <csignal>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "referee/host/descriptor.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"

namespace test {

// As far as the first `end`, or all of it.
inline std::string read_until(const host::Descriptor& source, std::string_view end = {}) {
  std::string text;
  std::array<char, 65536> buffer{};
  while (end.empty() || text.find(end) == std::string::npos) {
    const ssize_t count = read(source.number(), buffer.data(), buffer.size());
    if (count <= 0) break;
    text.append(buffer.data(), count);
  }
  return text;
}

struct Reply {
  explicit Reply(const std::string& bytes)
      : status(std::stoi(bytes.substr(std::string_view("HTTP/1.1 ").size()))),
        head(bytes.substr(0, bytes.find("\r\n\r\n"))),
        body(bytes.substr(head.size() + 4)) {}

  [[nodiscard]] nlohmann::json json() const { return nlohmann::json::parse(body); }

  int status;
  std::string head;
  std::string body;
};

class Served {
 public:
  explicit Served(const std::filesystem::path& folder, std::vector<std::string> arguments = {}) {
    const std::string program = program_path("referee");
    arguments.insert(arguments.begin(), {program, "serve", folder, "--no-open", "--port", "0"});
    std::vector<char*> words;
    words.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) words.push_back(argument.data());
    words.push_back(nullptr);
    host::Pipe output;
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, output.writer.number(), STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, (logs_ / "log").c_str(),
                                     O_WRONLY | O_CREAT, S_IRWXU);
    posix_spawn(&id_, program.c_str(), &files, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    output.writer.close();
    first_line_ = read_until(output.reader, "\n");
    if (first_line_.empty()) throw std::runtime_error(log());
    port_ = std::stoi(first_line_.substr(first_line_.rfind(':') + 1));
  }
  ~Served() {
    if (id_ > 0) interrupt();
  }
  Served(const Served&) = delete;
  Served& operator=(const Served&) = delete;

  [[nodiscard]] const std::string& first_line() const { return first_line_; }
  [[nodiscard]] std::string log() const { return read_file(logs_ / "log"); }
  [[nodiscard]] pid_t id() const { return id_; }
  [[nodiscard]] int port() const { return port_; }
  [[nodiscard]] std::string host() const { return "127.0.0.1:" + std::to_string(port_); }

  // Sends Ctrl-C, and returns the exit status.
  int interrupt() {
    int status = 0;
    kill(id_, SIGINT);
    waitpid(std::exchange(id_, 0), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  // The connection stays open.
  [[nodiscard]] host::Descriptor send(std::string_view bytes) const {
    host::Descriptor link(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const sockaddr_in address{AF_INET, htons(port_), {htonl(INADDR_LOOPBACK)}, {}};
    host::checked(
        connect(link.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
        "cannot connect");
    ::send(link.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    return link;
  }

  // Each of the `headers` ends in CR LF.
  [[nodiscard]] std::string request(const std::string& line,
                                    const std::string& headers = "") const {
    return line + " HTTP/1.1\r\nHost: " + host() + "\r\n" + headers + "\r\n";
  }

  [[nodiscard]] Reply exchange(std::string_view bytes) const {
    return Reply(read_until(send(bytes)));
  }
  [[nodiscard]] Reply get(const std::string& target, const std::string& headers = "") const {
    return exchange(request("GET " + target, headers));
  }
  [[nodiscard]] Reply post(const std::string& target, const nlohmann::json& data) const {
    const std::string body = data.dump();
    return exchange(request("POST " + target, "Content-Type: application/json\r\nContent-Length: " +
                                                  std::to_string(body.size()) + "\r\n") +
                    body);
  }

 private:
  ScratchFolder logs_;
  pid_t id_ = 0;
  int port_ = 0;
  std::string first_line_;
};

}  // namespace test
