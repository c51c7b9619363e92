#include "replays/viewer/page.h"

#include <nlohmann/json.hpp>

#include "replays/viewer/assets.h"
#include "replays/viewer/packer.h"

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

std::string packed_element(const std::string& attribute, std::string_view text) {
  return R"(<script type="application/zlib" )" + attribute + '>' + packed(text) + "</script>\n";
}

// Small data stays plain, so that the page is drawn before it has finished loading.
std::string data_element(const std::string& id, const PageData& data) {
  constexpr std::size_t kLargestPlain = 200'000;
  const std::string attribute = "id=\"" + id + '"';
  if (data.text().size() <= kLargestPlain) {
    return R"(<script type="application/json" )" + attribute + '>' + data.text() + "</script>\n";
  }
  return packed_element(attribute, data.text());
}

std::string document(std::string_view stage, const std::vector<std::string_view>& data_elements) {
  const std::string stage_folder = std::string(stage) + "/";
  std::string styles;
  nlohmann::json imports;
  // The shell's styles come first, so that a stage's can override them.
  for (const std::string_view folder : {"shell/", "run/", stage_folder.c_str()}) {
    for (const Asset& asset : assets()) {
      // What lies in a subfolder is for the server's screens.
      if (asset.path.substr(0, asset.path.rfind('/') + 1) != folder) continue;
      const std::string name = "viewer/" + std::string(asset.path);
      if (name.ends_with(".css")) {
        styles += asset.text;
      } else {
        imports[name] = module_url(name, asset.text);
      }
    }
  }
  std::string page = std::string(kPageStart).append(kHead) + "<style>\n" + styles +
                     "</style>\n<script type=\"importmap\">" +
                     nlohmann::json{{"imports", imports}}.dump(0) + "</script>\n</head>\n<body>\n" +
                     "<noscript>This replay needs JavaScript.</noscript>\n";
  const std::string tail =
      "<script type=\"module\">\n"
      "import { start } from \"viewer/shell/app.js\";\n"
      "import { createStage } from \"viewer/" +
      stage_folder + "stage.js\";\nstart(createStage);\n</script>\n</body>\n</html>\n";
  for (const std::string_view element : data_elements) page += element;
  return std::move(page) + tail;
}

std::string line_of(const nlohmann::json& value) {
  return value.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

}  // namespace

PageData::PageData(const nlohmann::json& data) {
  for (const auto& member : data.items()) add_text(member.key(), line_of(member.value()));
}

std::map<std::string_view, std::string_view> PageData::members() const {
  const std::string_view text = text_;
  std::map<std::string_view, std::string_view> all;
  for (std::size_t i = 0; i < members_.size(); ++i) {
    const auto [key, value] = members_[i];
    const std::size_t next = i + 1 < members_.size() ? members_[i + 1].key : text.size();
    all[text.substr(key, value - 1 - key)] = text.substr(value, next - 1 - value);
  }
  return all;
}

void PageData::add_list(const std::string& key) { add_text(key, "[]"); }

void PageData::add_text(const std::string& key, std::string_view value) {
  text_.pop_back();
  if (!members_.empty()) text_ += ',';
  const std::size_t start = text_.size();
  append(line_of(key));
  text_ += ':';
  members_.push_back({start, text_.size()});
  append(value);
  text_ += '}';
}

void PageData::add_item(const nlohmann::json& item) { add_item_text(line_of(item)); }

void PageData::add_item_text(std::string_view json) {
  constexpr std::string_view kEnd = "]}";
  text_.resize(text_.size() - kEnd.size());
  if (text_.back() != '[') text_ += ',';
  append(json);
  text_ += kEnd;
}

void PageData::append(std::string_view json) {
  // In JSON a '<' can stand only inside a string, where its escape means the same.
  for (std::size_t mark = 0; (mark = json.find('<')) != std::string_view::npos;
       json.remove_prefix(mark + 1)) {
    text_.append(json.substr(0, mark)).append("\\u003c");
  }
  text_ += json;
}

std::string game_page(std::string_view stage, const PageData& game) {
  return document(stage, {data_element("game", game)});
}

// For each key, a list of every game's value. Packing finds repeats only within 32 KB, so like
// must lie beside like.
std::string game_block(const std::map<std::int64_t, PageData>& games) {
  std::map<std::string_view, std::vector<std::string_view>> columns;
  std::string numbers;
  std::size_t place = 0;
  std::size_t bytes = 0;
  for (const auto& [number, game] : games) {
    for (const auto& [key, value] : game.members()) {
      columns.try_emplace(key, games.size(), "null").first->second[place] = value;
    }
    bytes += game.text().size();
    numbers += (place++ == 0 ? "" : " ") + std::to_string(number);
  }
  std::string text = "{";
  text.reserve(bytes);
  for (const auto& [key, values] : columns) {
    if (text.size() > 1) text += ',';
    text += key;
    for (std::size_t i = 0; i < values.size(); ++i)
      text.append(i == 0 ? ":[" : ",").append(values[i]);
    text += ']';
  }
  text += '}';
  return packed_element("data-games=\"" + numbers + '"', text);
}

std::string run_page(std::string_view stage, const PageData& run,
                     const std::vector<std::string>& blocks) {
  const std::string summary = data_element("run", run);
  std::vector<std::string_view> elements{summary};
  elements.insert(elements.end(), blocks.begin(), blocks.end());
  return document(stage, elements);
}

}  // namespace viewer
