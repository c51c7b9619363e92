// The headers that take most of Clang's time, and the templates of theirs that most targets use.
#pragma once

#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <future>
#include <nlohmann/json.hpp>
#include <random>
#include <ranges>
#include <span>
#include <thread>
#include <variant>

// It is never called: what it instantiates is precompiled with it.
inline void instantiate_common_templates(const std::string& text) {
  nlohmann::json json = {{"a", 1}, {"b", text}, {"c", 0.5}, {"d", true}, {"e", text.size()}};
  json[text].push_back(nlohmann::json::parse(text));
  json.update(json["a"]);
  EXPECT_EQ(json.at("a"), 1);
  EXPECT_EQ(json.at("b").get<std::string>(), json.dump());
  EXPECT_THAT(text, testing::HasSubstr("a"));
  for (const auto& item : json.items()) spdlog::warn("{}", item.key());
  std::ignore = fmt::format("{} {} {} {}", text, 1, 0.5, fmt::join(std::vector{text}, ""));
}
