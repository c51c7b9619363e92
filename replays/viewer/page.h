// Wraps the data of a game or a run, with the viewer's code, into one self-contained HTML file.
#pragma once

#include <cstdint>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace viewer {

// Every page begins with this, and no other file does.
inline constexpr std::string_view kPageStart = "<!doctype html>\n<!-- Made by referee view. -->\n";

// The text of a JSON object. It cannot end the script element that holds it, whatever a player
// wrote.
class PageData {
 public:
  explicit PageData(const nlohmann::json& data);
  [[nodiscard]] const std::string& text() const& { return text_; }
  [[nodiscard]] std::string text() && { return std::move(text_); }
  // The text of each value, by that of its key.
  [[nodiscard]] std::map<std::string_view, std::string_view> members() const;
  // Text that outgrows its room is held twice for a moment. Room that is not used costs nothing.
  void reserve(std::size_t bytes) { text_.reserve(bytes); }

  // `value` is JSON.
  void add_text(const std::string& key, std::string_view value);
  // A long list is added an item at a time, since as a tree it would take many times the memory of
  // its text.
  void add_list(const std::string& key);
  // To the list that was added last.
  void add_item(const nlohmann::json& item);
  void add_item_text(std::string_view json);

 private:
  struct Member {
    std::size_t key;  // Where these begin in the text.
    std::size_t value;
  };

  void append(std::string_view json);

  std::string text_ = "{}";
  std::vector<Member> members_;
};

// `stage` names the folder here whose stage.js draws the game.
// `game` is a Game of shell/model.js, with whatever that stage adds.
[[nodiscard]] std::string game_page(std::string_view stage, const PageData& game);

// Some of a run's games, by their numbers, packed together for its page. What they have in common
// takes room only once. The browser unpacks them when one is opened.
[[nodiscard]] std::string game_block(const std::map<std::int64_t, PageData>& games);

// `run` is a Run of run/model.js.
[[nodiscard]] std::string run_page(std::string_view stage, const PageData& run,
                                   const std::vector<std::string>& blocks);

}  // namespace viewer
