// What the two courses' dialects share: their notation, and a player's messages in parentheses,
// which need no newline.
#pragma once

#include "sim/luzhanqi/dialect.h"

namespace luzhanqi {

class CourseDialect : public Dialect {
 public:
  CourseDialect(const Traits& traits, std::string_view resignation)
      : Dialect(traits), resignation_(resignation) {}

  [[nodiscard]] std::string write_message(const Message& message) const final;
  [[nodiscard]] std::size_t gap_before_message(std::string_view bytes) const final;
  [[nodiscard]] std::optional<Received> read_message(std::string_view bytes,
                                                     int& depth) const final;
  [[nodiscard]] bool is_attempt(std::string_view bytes) const final;
  [[nodiscard]] std::string correction(std::string_view bytes) const final;

 private:
  [[nodiscard]] std::string fault_of_last_byte(std::string_view bytes, int depth) const;

  std::string_view resignation_;
};

}  // namespace luzhanqi
