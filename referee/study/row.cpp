#include "referee/study/row.h"

#include <nlohmann/json.hpp>

#include "base/csv.h"

namespace study {
namespace {

// A string without its quotes, nothing for null, and any other value as JSON.
std::string cell_of(std::string_view json) {
  if (json == "null") return {};
  if (!json.starts_with('"')) return std::string(json);
  if (json.find('\\') != std::string_view::npos) return base::Json::parse(json).get<std::string>();
  return std::string(json.substr(1, json.size() - 2));
}

}  // namespace

Row::Row(std::span<const std::string> columns) : columns_(columns), out_(2048) {
  out_.open_object();
  starts_.reserve(columns.size());
}

base::JsonWriter& Row::next() {
  out_.key(columns_[starts_.size()]);
  starts_.push_back(out_.size());
  return out_;
}

base::JsonWriter& Row::skip_to(std::string_view column) {
  while (columns_[starts_.size()] != column) next().null();
  return next();
}

void Row::take_rest(const base::Json& object) {
  for (const std::string& column : columns_.subspan(starts_.size())) {
    const auto member = object.find(column);
    member == object.end() ? next().null() : next().tree(*member);
  }
}

std::string Row::json_line() && {
  out_.close_object();
  return std::move(out_).text() + '\n';
}

std::string Row::csv_line() && {
  constexpr std::size_t kAroundKey = std::string_view(R"(,"":)").size();
  const std::string_view text = out_.view();
  std::vector<std::string> cells;
  cells.reserve(starts_.size());
  for (std::size_t i = 0; i < starts_.size(); ++i) {
    const std::size_t end =
        i + 1 < starts_.size() ? starts_[i + 1] - columns_[i + 1].size() - kAroundKey : text.size();
    cells.push_back(cell_of(text.substr(starts_[i], end - starts_[i])));
  }
  return base::csv_row(cells);
}

}  // namespace study
