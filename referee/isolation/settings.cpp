#include "referee/isolation/settings.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

namespace isolation {
namespace {

constexpr std::array<std::string_view, 3> kModeNames{"private", "keep-writes", "off"};

}  // namespace

std::string java_heap_option(const Limits& limits) {
  return "-XX:ErgoHeapSizeLimit=" + std::to_string(limits.memory_mib * 3 / 4) + "m";
}

base::Json to_json(const Settings& settings) {
  return {{"mode", kModeNames[static_cast<int>(settings.mode)]},
          {"memory_mib", settings.limits.memory_mib},
          {"processes", settings.limits.processes},
          {"shared", settings.shared}};
}

Settings read_settings(const base::Field& field) {
  const auto* mode = std::find(kModeNames.begin(), kModeNames.end(), field["mode"].text());
  if (mode == kModeNames.end()) field["mode"].fail("is not private, keep-writes or off");
  Settings settings{static_cast<Mode>(mode - kModeNames.begin()),
                    {static_cast<int>(field["memory_mib"].integer(1, kMostMemoryMib)),
                     static_cast<int>(field["processes"].integer(1, kMostProcesses))}};
  for (const base::Field& folder : field["shared"].items()) {
    settings.shared.push_back(folder.text());
  }
  return settings;
}

}  // namespace isolation
