#include "referee/isolation/channel.h"

#include <sys/socket.h>

#include <cstring>
#include <nlohmann/json.hpp>

namespace isolation {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Place, kind, copies)

namespace {

// A message is a list of its fields, which costs half as much as an object with their names.
auto fields_of(host::Command& it) {
  return std::tie(it.player, it.arguments, it.environment, it.confine);
}
auto fields_of(host::Exit& it) { return std::tie(it.by_signal, it.number, it.overrun); }
auto fields_of(Brief& it) {
  return std::tie(it.method, it.places, it.workplace, it.directory, it.limits.memory_mib,
                  it.limits.processes, it.obstacle, it.cores, it.is_stranger, it.task_ns,
                  it.disk_mib);
}
auto fields_of(Readiness& it) { return std::tie(it.failure, it.gap); }
auto fields_of(Launch& it) { return std::tuple_cat(fields_of(it.command), std::tie(it.job)); }
auto fields_of(Order& it) { return std::tie(it); }
auto fields_of(Placement& it) { return std::tie(it.core); }
auto fields_of(Report& it) {
  return std::tuple_cat(fields_of(it.exit),
                        std::tie(it.copies_read, it.originals_read, it.hidden_file, it.delay_ns,
                                 it.is_greedy, it.is_last, it.launch_error, it.refused_write,
                                 it.ended_from_outside, it.was_displaced, it.is_spent));
}

// Before each message, which is in CBOR: unlike JSON, that can hold any path.
struct Header {
  std::uint32_t alternative;
  std::uint32_t size;
};

struct alignas(cmsghdr) Attachment {
  std::array<char, CMSG_SPACE(sizeof(host::Streams))> bytes{};
};

template <std::size_t kIndex = 0>
std::optional<Message> decode(std::size_t alternative, const nlohmann::json& json) {
  if constexpr (kIndex < std::variant_size_v<Message>) {
    if (alternative != kIndex) return decode<kIndex + 1>(alternative, json);
    std::variant_alternative_t<kIndex, Message> message{};
    std::size_t next = 0;
    std::apply([&](auto&... field) { (json.at(next++).get_to(field), ...); }, fields_of(message));
    return message;
  }
  return std::nullopt;
}

}  // namespace

void Channel::send(Message message, const std::optional<host::Streams>& streams) const {
  std::string bytes(sizeof(Header), '\0');
  std::visit(
      [&](auto& content) {
        nlohmann::json::array_t list;
        list.reserve(std::tuple_size_v<decltype(fields_of(content))>);
        std::apply([&](auto&... field) { (list.emplace_back(std::move(field)), ...); },
                   fields_of(content));
        nlohmann::json::to_cbor(std::move(list), bytes);
      },
      message);
  const Header header{static_cast<std::uint32_t>(message.index()),
                      static_cast<std::uint32_t>(bytes.size() - sizeof header)};
  std::memcpy(bytes.data(), &header, sizeof header);

  iovec rest{bytes.data(), bytes.size()};
  Attachment attachment;
  msghdr packet{nullptr, 0, &rest, 1, nullptr, 0, 0};
  if (streams) {
    packet.msg_control = attachment.bytes.data();
    packet.msg_controllen = attachment.bytes.size();
    cmsghdr* rights = CMSG_FIRSTHDR(&packet);
    *rights = {CMSG_LEN(sizeof *streams), SOL_SOCKET, SCM_RIGHTS};
    std::memcpy(CMSG_DATA(rights), streams->data(), sizeof *streams);
  }
  while (rest.iov_len > 0) {
    const ssize_t count = sendmsg(socket_.number(), &packet, MSG_NOSIGNAL);
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) {
      shutdown(socket_.number(), SHUT_RDWR);
      return;
    }
    rest = {static_cast<char*>(rest.iov_base) + count, rest.iov_len - count};
    packet.msg_controllen = 0;
  }
}

std::optional<Message> Channel::receive() {
  const auto fill = [&](iovec rest) {
    while (rest.iov_len > 0) {
      Attachment attachment;
      msghdr packet{nullptr, 0, &rest, 1, attachment.bytes.data(), attachment.bytes.size(), 0};
      const ssize_t count = recvmsg(socket_.number(), &packet, MSG_CMSG_CLOEXEC);
      if (count < 0 && errno == EINTR) continue;
      if (count <= 0) return false;
      if (const cmsghdr* rights = CMSG_FIRSTHDR(&packet)) {
        host::Streams numbers{-1, -1, -1};
        std::memcpy(numbers.data(), CMSG_DATA(rights), rights->cmsg_len - CMSG_LEN(0));
        for (int i = 0; i < 3; ++i) streams_[i] = host::Descriptor(numbers[i]);
      }
      rest = {static_cast<char*>(rest.iov_base) + count, rest.iov_len - count};
    }
    return true;
  };
  Header header{};
  if (!fill({&header, sizeof header})) return std::nullopt;
  std::string bytes(header.size, '\0');
  if (!fill({bytes.data(), bytes.size()})) return std::nullopt;
  return decode(header.alternative, nlohmann::json::from_cbor(bytes));
}

}  // namespace isolation
