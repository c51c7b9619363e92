#include "sim/castle/messages.h"

#include <algorithm>
#include <array>

namespace castle {
namespace {

constexpr bool is_xml_space(char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; }

class XmlWriter {
 public:
  enum class Layout { OneLine, Indented };
  XmlWriter(Layout layout, std::size_t usual_size)
      : indented_(layout == Layout::Indented), xml_(usual_size, ' ') {}

  // The name must outlive the writer.
  void open(std::string_view name) {
    put("<", name, ">");
    open_[depth_++] = name;
  }
  void close() { put("</", open_[--depth_], ">"); }
  void text(std::string_view value) {
    if (value.empty()) return;
    const auto is_markup = [](char c) { return c == '<' || c == '>' || c == '&'; };
    std::ranges::any_of(value, is_markup) ? put("", escaped(value, false), "") : put("", value, "");
  }
  void leaf(std::string_view name, std::string_view value) {
    open(name);
    text(value);
    close();
  }
  void item(const Item& item) {
    if (!item.has_value()) return leaf(name_view(item.kind), item.text);
    put("<", name_of(item.kind) + " style=\"" + escaped(item.text, true), "\">");
    open_[depth_++] = name_view(item.kind);
    text(std::to_string(item.value));
    close();
  }
  [[nodiscard]] std::string finish() {
    while (depth_ > 0) close();
    xml_.resize(size_ + 1);
    xml_.back() = '\n';
    return std::move(xml_);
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

  [[gnu::always_inline]] void put(std::string_view before, std::string_view middle,
                                  std::string_view after) {
    const std::size_t start = size_ + (indented_ ? 2 * depth_ : 0);
    size_ = start + before.size() + middle.size() + after.size() + (indented_ ? 1 : 0);
    if (size_ > xml_.size()) xml_.resize(2 * size_, ' ');
    char* const end = std::ranges::copy(before, &xml_[start]).out;
    std::ranges::copy(after, std::ranges::copy(middle, end).out);
    if (indented_) xml_[size_ - 1] = '\n';
  }

  bool indented_;
  std::array<std::string_view, 3> open_;  // No message nests deeper.
  std::size_t depth_ = 0;
  std::string xml_;  // Spaces from size_ on, which serve as indentation.
  std::size_t size_ = 0;
};

void write_exits(XmlWriter& xml, const RoomView& room) {
  xml.open("exits");
  for (const Direction exit : room.exits) xml.leaf("exit", name_view(exit));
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
    xml.leaf("species", name_view(character.species));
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
  XmlWriter xml(XmlWriter::Layout::Indented, 640);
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
  XmlWriter xml(XmlWriter::Layout::OneLine, 23);
  xml.open(name_view(action.verb));
  if (action.verb == Verb::Exit) xml.text(name_view(action.direction));
  if (action.verb == Verb::Grasp) xml.item(action.item);
  if (action.verb == Verb::Write) xml.text(action.item.text);
  return xml.finish();
}

std::string collapse_space(std::string_view text) {
  while (!text.empty() && is_xml_space(text.back())) text.remove_suffix(1);
  while (!text.empty() && is_xml_space(text.front())) text.remove_prefix(1);
  std::string out(text);
  if (is_collapsed(out)) return out;
  std::ranges::replace_if(out, is_xml_space, ' ');
  const auto both_spaces = [](char a, char b) { return a == ' ' && b == ' '; };
  out.erase(std::unique(out.begin(), out.end(), both_spaces), out.end());
  return out;
}

bool is_collapsed(std::string_view text) {
  char before = ' ';
  for (const char c : text) {
    if (c <= ' ' && is_xml_space(c) && (c != ' ' || before == ' ')) return false;
    before = c;
  }
  return text.empty() || before != ' ';
}

}  // namespace castle
