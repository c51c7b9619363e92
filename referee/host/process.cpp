#include "referee/host/process.h"

namespace host {
namespace {

std::string_view read_some(Descriptor& pipe, std::span<char> buffer) {
  const ssize_t count = read(pipe.number(), buffer.data(), buffer.size());
  if (count == 0) pipe.close();
  return {buffer.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
}

}  // namespace

Process::Process(Launcher& launcher, const Command& command, Pipe input, Pipe output, Pipe errors)
    : player_(command.player),
      launched_(launcher.launch(
          command, {input.reader.number(), output.writer.number(), errors.writer.number()})),
      input_(std::move(input.writer)),
      output_(std::move(output.reader)),
      errors_(std::move(errors.reader)) {
  for (const Descriptor* pipe : {&input_, &output_, &errors_}) {
    fcntl(pipe->number(), F_SETFL, O_NONBLOCK);
  }
}

void Process::send(std::string_view text) {
  hold(text);
  send_held();
}

void Process::hold(std::string_view text) {
  if (text.empty() || closing_input_) return;
  delay_ = {};
  held_ += text;
}

void Process::send_held() {
  if (held_.empty()) return;
  if (!closing_input_) backlog_ += held_;
  held_.clear();
  closing_input_ |= backlog_.size() > kBacklogLimit;
  flush();
}

void Process::close_input() {
  send_held();
  closing_input_ = true;
  flush();
}

void Process::flush() {
  if (!backlog_.empty()) {
    const ssize_t count = write(input_.number(), backlog_.data(), backlog_.size());
    if (count >= 0) {
      backlog_.erase(0, count);
    } else if (errno != EAGAIN) {
      backlog_.clear();
      closing_input_ = true;
    }
  }
  if (closing_input_ && backlog_.empty()) input_.close();
}

std::string Process::describe_end() const {
  return exit_ ? exit_->describe() : "closed its standard output";
}

void Process::require_started() const {
  if (has_spoken_ || !exit_ || exit_->clean()) return;
  std::string cause = "it " + exit_->describe() + " before any output";
  const std::string errors = log_.tail();
  if (!errors.empty()) {
    cause += "; its standard error:\n" + errors.substr(0, errors.find_last_not_of('\n') + 1);
  }
  throw StartError(player_, cause);
}

void Process::watch(Watches watches, bool with_output) const {
  watches[kNews] = {exit_ ? -1 : launched_->descriptor(), POLLIN, 0};
  watches[kOutput] = {with_output ? output_.number() : -1, POLLIN, 0};
  watches[kErrors] = {errors_.number(), POLLIN, 0};
  watches[kInput] = {backlog_.empty() ? -1 : input_.number(), POLLOUT, 0};
}

std::string_view Process::serve(Watches watches, std::span<char> buffer) {
  if (watches[kNews].revents != 0) {
    Launched::News news = launched_->news();
    exit_ = std::move(news.exit);
    delay_ += news.delay;
  }
  if (watches[kErrors].revents != 0) log_.append(read_some(errors_, buffer));
  if (watches[kInput].revents != 0) flush();
  if (watches[kOutput].revents == 0) return {};
  const std::string_view output = read_some(output_, buffer);
  has_spoken_ |= !output.empty();
  return output;
}

}  // namespace host
