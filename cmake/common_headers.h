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
#include <map>
#include <nlohmann/json.hpp>
#include <random>
#include <ranges>
#include <set>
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

  std::vector<std::string> words{text, text};
  words.insert(words.end(), {text});
  words = std::vector(words);
  words.emplace_back();
  EXPECT_THAT(words, testing::ElementsAre(text, testing::Not(testing::HasSubstr(text))));
  std::set<std::string>{text}.insert(text);
  std::map<std::string, std::string>{{text, text}}[text] = json[text][0].get<std::string>();
  std::ofstream(std::filesystem::path(text) / std::string_view(text) / "a") << json;
}
