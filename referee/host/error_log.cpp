#include "referee/host/error_log.h"

#include <algorithm>
#include <utility>

namespace host {

void ErrorLog::append(std::string_view bytes) {
  fresh_ += bytes.size();
  end_ += bytes.substr(bytes.size() - std::min(bytes.size(), kTurnLimit));
  if (end_.size() > kTurnLimit) end_.erase(0, end_.size() - kTurnLimit);
}

std::string ErrorLog::take() {
  const std::size_t written = std::exchange(fresh_, 0);
  const std::size_t kept = std::min({written, kTurnLimit, kGameLimit - taken_});
  taken_ += kept;
  std::string text;
  if (kept < written) text = "[" + std::to_string(written - kept) + " bytes left out]\n";
  return text.append(end_, end_.size() - kept);
}

std::string ErrorLog::tail() const {
  constexpr int kLines = 20;
  int lines = 0;
  for (std::size_t i = end_.size(); i > 1; --i) {
    if (end_[i - 2] == '\n' && ++lines == kLines) return end_.substr(i - 1);
  }
  return end_;
}

}  // namespace host
