#include "replays/viewer/page.h"

#include <nlohmann/json.hpp>

#include "replays/viewer/assets.h"

namespace viewer {
namespace {

// The policy leaves the page no way to reach the network.
constexpr std::string_view kHead =
    R"(<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; )"
    R"(script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; )"
    R"(img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Replay</title>
)";

// The browser links the modules itself: an import map gives each one's text as a data URL.
std::string module_url(const std::string& name, std::string_view text) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string url = "data:text/javascript;charset=utf-8,";
  for (const unsigned char byte : std::string(text) + "//# sourceURL=" + name) {
    if (byte < ' ' || byte > '~' || byte == '%' || byte == '#' || byte == '<') {
      url += {'%', kDigits[byte / 16], kDigits[byte % 16]};
    } else {
      url += static_cast<char>(byte);
    }
  }
  return url;
}

// This and the next wrap their text where it lies, since it can be most of the referee's memory.
std::string data_element(const std::string& id, std::string text) {
  text.insert(0, R"(<script type="application/json" id=")" + id + "\">");
  return std::move(text) + "</script>\n";
}

std::string document(std::string_view stage, std::string data_elements) {
  const std::string stage_folder = std::string(stage) + "/";
  std::string styles;
  nlohmann::json imports;
  // The shell's styles come first, so that a stage's can override them.
  for (const std::string_view folder : {"shell/", "run/", stage_folder.c_str()}) {
    for (const Asset& asset : assets()) {
      if (!asset.path.starts_with(folder)) continue;
      const std::string name = "viewer/" + std::string(asset.path);
      if (name.ends_with(".css")) {
        styles += asset.text;
      } else {
        imports[name] = module_url(name, asset.text);
      }
    }
  }
  const std::string head =
      std::string(kPageStart).append(kHead) + "<style>\n" + styles +
      "</style>\n<script type=\"importmap\">" + nlohmann::json{{"imports", imports}}.dump(0) +
      "</script>\n</head>\n<body>\n" + "<noscript>This replay needs JavaScript.</noscript>\n";
  const std::string tail =
      "<script type=\"module\">\n"
      "import { start } from \"viewer/shell/app.js\";\n"
      "import { createStage } from \"viewer/" +
      stage_folder + "stage.js\";\nstart(createStage);\n</script>\n</body>\n</html>\n";
  return head + std::move(data_elements) + tail;
}

}  // namespace

PageData::PageData(const nlohmann::json& data) { append(data); }

void PageData::add_list(const std::string& key) {
  text_.back() = ',';
  append(key);
  text_ += ":[]}";
}

void PageData::add_item(const nlohmann::json& item) {
  constexpr std::string_view kEnd = "]}";
  text_.resize(text_.size() - kEnd.size());
  if (text_.back() != '[') text_ += ',';
  append(item);
  text_ += kEnd;
}

void PageData::append(const nlohmann::json& value) {
  // In JSON a '<' can stand only inside a string, where its escape means the same.
  for (const char c : value.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace)) {
    if (c == '<') {
      text_ += "\\u003c";
    } else {
      text_ += c;
    }
  }
}

std::string game_page(std::string_view stage, PageData game) {
  return document(stage, data_element("game", std::move(game).text()));
}

std::string run_page(std::string_view stage, const PageData& run,
                     const std::map<int, PageData>& games) {
  std::string elements = data_element("run", run.text());
  for (const auto& [number, game] : games) {
    elements += data_element("game-" + std::to_string(number), game.text());
  }
  return document(stage, elements);
}

}  // namespace viewer
