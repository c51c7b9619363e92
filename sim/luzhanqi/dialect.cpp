#include "sim/luzhanqi/dialect.h"

namespace luzhanqi {

std::string Dialect::write_message(const Message& message) const {
  if (const auto* move = std::get_if<Move>(&message)) return '(' + to_string(*move) + ')';
  if (const auto* setup = std::get_if<SetupMessage>(&message)) return to_string(setup->placements);
  return std::string(resignation());
}

const Dialect* find_dialect(std::string_view name) {
  for (const Dialect* dialect : {&cs4500(), &cs5500()}) {
    if (dialect->name() == name) return dialect;
  }
  return nullptr;
}

}  // namespace luzhanqi
