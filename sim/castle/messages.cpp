#include "sim/castle/messages.h"

namespace castle {
namespace {

class XmlWriter {
 public:
  enum class Layout { OneLine, Indented };
  explicit XmlWriter(Layout layout) : indented_(layout == Layout::Indented) {}

  void open(const std::string& name, const std::string& attributes = {}) {
    put("<" + name + attributes + ">");
    open_.push_back(name);
  }
  void close() {
    const std::string tag = "</" + open_.back() + ">";
    open_.pop_back();
    put(tag);
  }
  void text(std::string_view value) {
    if (!value.empty()) put(escaped(value, false));
  }
  void leaf(const std::string& name, std::string_view value) {
    open(name);
    text(value);
    close();
  }
  void item(const Item& item) {
    if (!item.has_value()) return leaf(name_of(item.kind), item.text);
    open(name_of(item.kind), " style=\"" + escaped(item.text, true) + '"');
    text(std::to_string(item.value));
    close();
  }
  [[nodiscard]] std::string finish() {
    while (!open_.empty()) close();
    return std::move(xml_ += '\n');
  }

 private:
  static std::string escaped(std::string_view value, bool in_quotes) {
    std::string out;
    for (const char c : value) {
      if (c == '<') {
        out += "&lt;";
      } else if (c == '>') {
        out += "&gt;";
      } else if (c == '&') {
        out += "&amp;";
      } else if (c == '"' && in_quotes) {
        out += "&quot;";
      } else {
        out += c;
      }
    }
    return out;
  }

  void put(const std::string& piece) {
    if (indented_) xml_.append(2 * open_.size(), ' ');
    xml_ += piece;
    if (indented_) xml_ += '\n';
  }

  bool indented_;
  std::vector<std::string> open_;
  std::string xml_;
};

void write_exits(XmlWriter& xml, const RoomView& room) {
  xml.open("exits");
  for (const Direction exit : room.exits) xml.leaf("exit", name_of(exit));
  xml.close();
}

void write_fixed_parts(XmlWriter& xml, const RoomView& room) {
  const RoomView::Places places = room.places.value_or(RoomView::Places{0, -1});
  const int texts = static_cast<int>(room.characteristics.size()) + 1;
  auto trait = room.characteristics.begin();
  for (int place = 0; place < texts; ++place) {
    if (place == places.exits) write_exits(xml, room);
    if (place == places.purpose) {
      xml.leaf("purpose", room.purpose);
    } else {
      xml.leaf("characteristic", *trait++);
    }
  }
  if (places.exits == texts) write_exits(xml, room);
}

void write_room(XmlWriter& xml, const RoomView& room) {
  xml.open("room");
  write_fixed_parts(xml, room);
  for (const Character& character : room.characters) {
    xml.open("character");
    xml.leaf("species", name_of(character.species));
    xml.leaf("description", character.description);
    xml.close();
  }
  for (const Item& item : room.items) {
    xml.open("item");
    xml.item(item);
    xml.close();
  }
  if (!room.places) write_exits(xml, room);
}

}  // namespace

std::string to_xml(const Prompt& prompt) {
  XmlWriter xml(XmlWriter::Layout::Indented);
  if (const auto* room = std::get_if<RoomView>(&prompt)) {
    write_room(xml, *room);
  } else if (const auto* over = std::get_if<GameOver>(&prompt)) {
    xml.open("gameover");
    xml.leaf("outcome", over->outcome);
  } else {
    xml.open("outside");
  }
  return xml.finish();
}

std::string to_xml(const Action& action) {
  XmlWriter xml(XmlWriter::Layout::OneLine);
  xml.open(name_of(action.verb));
  if (action.verb == Verb::Exit) xml.text(name_of(action.direction));
  if (action.verb == Verb::Grasp) xml.item(action.item);
  if (action.verb == Verb::Write) xml.text(action.item.text);
  return xml.finish();
}

std::string collapse_space(std::string_view text) {
  std::string out;
  bool gap = false;
  for (const char c : text) {
    const bool space = c == ' ' || c == '\t' || c == '\n' || c == '\r';
    if (!space && gap && !out.empty()) out += ' ';
    if (!space) out += c;
    gap = space;
  }
  return out;
}

}  // namespace castle
