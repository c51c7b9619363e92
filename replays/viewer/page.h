// Wraps the data of a game or a run, with the viewer's code, into one self-contained HTML file.
#pragma once

#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

namespace viewer {

// Every page begins with this, and no other file does.
inline constexpr std::string_view kPageStart = "<!doctype html>\n<!-- Made by referee view. -->\n";

// JSON text that cannot end the script element that holds it, whatever a player wrote.
class PageData {
 public:
  explicit PageData(const nlohmann::json& data);
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
};

// `stage` names the folder here whose stage.js draws the game, such as "luzhanqi".
// `game` is a Game of shell/model.js, with whatever that stage adds.
[[nodiscard]] std::string game_page(std::string_view stage, const PageData& game);

// `run` is a Run of run/model.js. `games` are those that the page can open, by their number.
[[nodiscard]] std::string run_page(std::string_view stage, const PageData& run,
                                   const std::map<int, PageData>& games);

}  // namespace viewer
