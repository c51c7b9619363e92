#include "sim/luzhanqi/dialect.h"

namespace luzhanqi {

Event Dialect::first_event(const Start& start) const {
  if (asks_name()) return Greeting{start.seat};
  return start;
}

std::string Dialect::write_events(std::span<const Event> events, Listener& listener) const {
  std::string lines;
  for (const Event& event : events) {
    const std::string line = write_event(event, listener);
    if (!line.empty()) lines.append(line).push_back('\n');
    listener.hear(event);
  }
  return lines;
}

}  // namespace luzhanqi
