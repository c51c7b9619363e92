#include "referee/study/reply_text.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/text.h"

namespace study {

std::string reply_words(const Reply& reply) {
  if (reply.move) return base::printable(*reply.move);
  return reply.reason.empty() ? "no fault" : reply.reason;
}

std::string reply_text(const Question& question, const Reply& reply) {
  if (reply.is_forfeit)
    return reply.explanation.substr(reply.explanation.starts_with('\n') ? 1 : 0);
  return fmt::format("Ply {}, as player {} sees it:\n{}\n{}{} answers {}, in {:.1f} ms.\n",
                     question.ply, reply.seat, reply.sight,
                     reply.errors.empty() ? "" : base::indented(reply.errors, "  stderr | ") + '\n',
                     base::printable(question.player.name), reply_words(reply),
                     std::chrono::duration<double, std::milli>(reply.time).count());
}

base::Json reply_json(const Question& question, const Reply& reply) {
  const auto or_null = [](const std::optional<std::string>& text) {
    return text ? base::Json(*text) : base::Json();
  };
  return {{"player", question.player.name},
          {"ply", question.ply},
          {"seat", reply.seat},
          {"move", or_null(reply.move)},
          {"reason", reply.reason.empty() ? base::Json() : base::Json(reply.reason)},
          {"microseconds", reply.time.count()},
          {"stderr", reply.errors},
          {"played", or_null(reply.played)},
          {"played_by", reply.played_by}};
}

}  // namespace study
