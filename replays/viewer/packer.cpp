#include "replays/viewer/packer.h"

#include <libdeflate.h>

#include <boost/beast/core/detail/base64.hpp>
#include <memory>
#include <new>

namespace viewer {

std::string packed(std::string_view text) {
  namespace base64 = boost::beast::detail::base64;
  constexpr int kEffort = 6;
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
      libdeflate_alloc_compressor(kEffort), libdeflate_free_compressor);
  if (!compressor) throw std::bad_alloc();
  // Left as it is, the room that is not used takes no memory.
  const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), text.size());
  const auto bytes = std::make_unique_for_overwrite<char[]>(room);
  const std::size_t size =
      libdeflate_zlib_compress(compressor.get(), text.data(), text.size(), bytes.get(), room);
  std::string letters(base64::encoded_size(size), '\0');
  base64::encode(letters.data(), bytes.get(), size);
  return letters;
}

}  // namespace viewer
