#include "referee/luzhanqi/view/packed_moves.h"

#include <algorithm>

namespace luzhanqi {
namespace {

// No printable text has these two.
constexpr char kFromMark = '\b';
constexpr char kToMark = '\f';
constexpr char kFirstSquare = '?';  // Plus its index.
constexpr char kNextPath = ' ';

// The page puts the names back, so a name that is found inside another word does no harm.
void mark_names(std::string& text, std::string_view from, std::string_view to) {
  std::size_t kept = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const auto length_of = [&](std::string_view name) {
      return rest[0] == name[0] && rest.starts_with(name) ? name.size() : 0;
    };
    const std::size_t of_from = length_of(from);
    const std::size_t of_to = length_of(to);
    text[kept++] = of_from > of_to ? kFromMark : of_to > 0 ? kToMark : rest[0];
    rest.remove_prefix(std::max({of_from, of_to, std::size_t{1}}));
  }
  text.resize(kept);
}

}  // namespace

PackedMoves::PackedMoves(const Replay& replay, const view::Request& request)
    : replay_(replay), request_(request) {
  for (base::JsonWriter* list : {&patterns_, &kinds_, &times_}) list->open_list();
}

void PackedMoves::add(const ToldMove& move, const Step& step) {
  pattern_.clear();
  move.write_outcome(pattern_.open_object().key("ply").open_object());
  pattern_.close_object().key("falls").open_list();
  pattern_.value(removes_attacker(move.outcome)).value(removes_defender(move.outcome));
  pattern_.close_list().key("step").open_object();
  write_step(pattern_, step, request_, [&](Seat seat, std::string& text) {
    const Notation& notation = replay_.seat(seat).notation();
    mark_names(text, notation.name(seen_by(seat, move.path.front())),
               notation.name(seen_by(seat, move.path.back())));
  });
  const std::string_view pattern = pattern_.close_object().close_object().view();
  auto known = numbers_.find(pattern);
  if (known == numbers_.end()) {
    known = numbers_.emplace(pattern, static_cast<int>(numbers_.size())).first;
    patterns_.raw(pattern);
  }
  kinds_.value(known->second);
  const auto time = time_told(step, request_);
  time ? times_.value(time->count()) : times_.null();
  for (const Square square : move.path) paths_ += static_cast<char>(kFirstSquare + square.index());
  paths_ += kNextPath;
}

void PackedMoves::add_to(viewer::PageData& page) && {
  page.add_text("move_patterns", patterns_.close_list().view());
  page.add_text("move_kinds", kinds_.close_list().view());
  page.add_text("move_times", times_.close_list().view());
  page.add_text("move_paths", base::JsonWriter().value(paths_).view());
}

}  // namespace luzhanqi
