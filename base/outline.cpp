#include "base/outline.h"

#include <stdexcept>

#include "base/json.h"

namespace base {
namespace {

constexpr std::size_t kPartBytes = 65536;

// Only finds where to cut. Whether the pieces are JSON is for the library to say.
class ListCutter {
 public:
  explicit ListCutter(std::vector<Outline::List>& lists) : lists_(lists) {}

  // Returns the text that is left, with "[N]" in the place of list N.
  std::string cut(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (text[at] != '"') {
        take(text[at]);
        continue;
      }
      const std::size_t start = at++;
      while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
      if (at >= text.size()) throw std::invalid_argument("is not valid JSON: it ends in a string");
      piece().text += text.substr(start, at + 1 - start);
    }
    if (depth_ > 0) throw std::invalid_argument("is not valid JSON: it ends in a list");
    return std::move(rest_.text);
  }

 private:
  struct Piece {
    std::string text;
    std::size_t values = 0;
    std::size_t first_line = 1;
  };

  Piece& piece() { return depth_ > 0 ? part_ : rest_; }

  void take(char c) {
    if (c == ' ' || c == '\n' || c == '\r' || c == '\t') {
      line_ += c == '\n' ? 1 : 0;
      // The library would quote all the white space before an error, at eight bytes for each.
      if (!piece().text.ends_with(' ')) piece().text += ' ';
    } else if (depth_ == 0 && c == '[') {
      rest_.text += '[' + std::to_string(lists_.size());
      lists_.emplace_back();
      part_ = {.text = {}, .first_line = line_};
      depth_ = 1;
    } else if (depth_ == 1 && (c == ']' || c == '}')) {
      end_list();
      rest_.text += c;
    } else {
      take_inner(c);
    }
  }

  void take_inner(char c) {
    if (depth_ == 1 && c == ',') {
      ++lists_.back().items;
      if (part_.text.size() >= kPartBytes) return end_part();
    }
    const bool opens = c == '[' || c == '{';
    if (depth_ > 0) depth_ += opens ? 1 : c == ']' || c == '}' ? -1 : 0;
    if ((opens || c == ',') && ++piece().values > kMostValuesInItem) {
      throw std::invalid_argument("has more than " + std::to_string(kMostValuesInItem) +
                                  " values " +
                                  (depth_ > 0 ? "in one item of a list" : "outside its lists"));
    }
    piece().text += c;
  }

  void end_list() {
    depth_ = 0;
    if (part_.text.find_first_not_of(' ') != std::string::npos) {
      ++lists_.back().items;
      end_part();
    } else if (lists_.back().items > 0) {
      refuse_part();
    }
  }

  void end_part() {
    Outline::List& list = lists_.back();
    list.parts.push_back('[' + part_.text + ']');
    if (!Json::accept(list.parts.back())) refuse_part();
    list.values += part_.values + 1;
    part_ = {.text = {}, .first_line = line_};
  }

  [[noreturn]] void refuse_part() const {
    throw std::invalid_argument("is not valid JSON, somewhere from line " +
                                std::to_string(part_.first_line) + " to " + std::to_string(line_));
  }

  std::vector<Outline::List>& lists_;
  Piece rest_;
  Piece part_;
  int depth_ = 0;  // Counted from the outermost list; 0 outside lists.
  std::size_t line_ = 1;
};

}  // namespace

Outline::Outline(std::string_view text) {
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  if (start == std::string_view::npos || text[start] != '{') {
    throw std::invalid_argument("is not a JSON object");
  }
  root_ = Json::parse(ListCutter(lists_).cut(text), nullptr, false);
  if (root_.is_discarded()) throw std::invalid_argument("is not valid JSON, outside its lists");
}

const Outline::List& Outline::list(const Json& stand_in) const {
  return lists_[stand_in.front().get<std::size_t>()];
}

std::size_t Outline::values_in(const Json& part) const {
  if (!part.is_object()) return part.is_array() ? list(part).values : 0;
  std::size_t values = 0;
  for (const Json& member : part) values += values_in(member);
  return values;
}

const Json& Outline::filled(const Json& part) const {
  fill(filled_.emplace_back(part));
  return filled_.back();
}

void Outline::fill(Json& part) const {
  if (part.is_object()) {
    for (Json& member : part) fill(member);
  } else if (part.is_array()) {
    const List& stood_for = list(part);
    part.clear();
    for (const std::string& text : stood_for.parts) {
      for (Json& item : Json::parse(text)) part.push_back(std::move(item));
    }
  }
}

}  // namespace base
