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

std::string packed_element(const std::string& attribute, Packer& packer) {
  return R"(<script type="application/zlib" )" + attribute + '>' + packer.finish() + "</script>\n";
}

// Small data stays plain, so that the page is drawn before it has finished loading.
std::string data_element(const std::string& id, const PageData& data) {
  constexpr std::size_t kLargestPlain = 200'000;
  const std::string attribute = "id=\"" + id + '"';
  if (data.text().size() <= kLargestPlain) {
    return R"(<script type="application/json" )" + attribute + '>' + data.text() + "</script>\n";
  }
  Packer packer;
  packer.add(data.text());
  return packed_element(attribute, packer);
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

}  // namespace

PageData::PageData(const nlohmann::json& data) {
  for (const auto& member : data.items()) add(member.key(), member.value());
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

void PageData::add_list(const std::string& key) { add(key, nlohmann::json::array()); }

void PageData::add(const std::string& key, const nlohmann::json& value) {
  text_.pop_back();
  if (!members_.empty()) text_ += ',';
  const std::size_t start = text_.size();
  append(key);
  text_ += ':';
  members_.push_back({start, text_.size()});
  append(value);
  text_ += '}';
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

std::string game_page(std::string_view stage, const PageData& game) {
  return document(stage, {data_element("game", game)});
}

// For each key, a list of every game's value. zlib finds repeats only within 32 KB, so like must
// lie beside like.
std::string game_block(const std::map<std::int64_t, PageData>& games) {
  std::map<std::string_view, std::vector<std::string_view>> columns;
  std::string numbers;
  std::size_t place = 0;
  for (const auto& [number, game] : games) {
    for (const auto& [key, value] : game.members()) {
      columns.try_emplace(key, games.size(), "null").first->second[place] = value;
    }
    numbers += (place++ == 0 ? "" : " ") + std::to_string(number);
  }
  Packer packer;
  packer.add("{");
  for (const auto& [key, values] : columns) {
    if (key != columns.begin()->first) packer.add(",");
    packer.add(key);
    for (std::size_t i = 0; i < values.size(); ++i) {
      packer.add(i == 0 ? ":[" : ",");
      packer.add(values[i]);
    }
    packer.add("]");
    packer.start_afresh();
  }
  packer.add("}");
  return packed_element("data-games=\"" + numbers + '"', packer);
}

std::string run_page(std::string_view stage, const PageData& run,
                     const std::vector<std::string>& blocks) {
  const std::string summary = data_element("run", run);
  std::vector<std::string_view> elements{summary};
  elements.insert(elements.end(), blocks.begin(), blocks.end());
  return document(stage, elements);
}

}  // namespace viewer
