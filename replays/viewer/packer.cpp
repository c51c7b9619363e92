#include "replays/viewer/packer.h"

#include <array>
#include <boost/beast/core/detail/base64.hpp>
#include <new>

namespace viewer {

Packer::Packer() {
  constexpr int kEffort = 7;  // The next takes three times as long, to save 3%.
  if (deflateInit(&stream_, kEffort) != Z_OK) throw std::bad_alloc();
}

std::string Packer::finish() {
  namespace base64 = boost::beast::detail::base64;
  feed({}, Z_FINISH);
  std::string text(base64::encoded_size(packed_.size()), '\0');
  base64::encode(text.data(), packed_.data(), packed_.size());
  return text;
}

void Packer::feed(std::string_view text, int flush) {
  stream_.next_in = reinterpret_cast<const Bytef*>(text.data());
  stream_.avail_in = static_cast<uInt>(text.size());
  std::array<char, 16384> room;
  do {
    stream_.next_out = reinterpret_cast<Bytef*>(room.data());
    stream_.avail_out = room.size();
    deflate(&stream_, flush);
    packed_.append(room.data(), room.size() - stream_.avail_out);
  } while (stream_.avail_out == 0);
}

}  // namespace viewer
