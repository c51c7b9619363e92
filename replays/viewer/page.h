// Wraps the data of a game or a run, with the viewer's code, into one self-contained HTML file.
#pragma once

#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <utility>

namespace viewer {

// Every page begins with this, and no other file does.
inline constexpr std::string_view kPageStart = "<!doctype html>\n<!-- Made by referee view. -->\n";

// JSON text that cannot end the script element that holds it, whatever a player wrote.
class PageData {
 public:
  explicit PageData(const nlohmann::json& data);
  [[nodiscard]] const std::string& text() const& { return text_; }
  [[nodiscard]] std::string text() && { return std::move(text_); }
  // Text that outgrows its room is held twice for a moment. Room that is not used costs nothing.
  void reserve(std::size_t bytes) { text_.reserve(bytes); }

  // To an object that has a key already. A long list is added an item at a time, since as a tree it
  // would take many times the memory of its text.
  void add_list(const std::string& key);
  // To the list that was added last.
  void add_item(const nlohmann::json& item);

 private:
  void append(const nlohmann::json& value);

  std::string text_;
};

// `stage` names the folder here whose stage.js draws the game.
// `game` is a Game of shell/model.js, with whatever that stage adds.
[[nodiscard]] std::string game_page(std::string_view stage, PageData game);

// `run` is a Run of run/model.js. `games` are those that the page can open, by their number.
[[nodiscard]] std::string run_page(std::string_view stage, const PageData& run,
                                   const std::map<int, PageData>& games);

}  // namespace viewer
