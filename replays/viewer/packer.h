// Packs text for a page, as shell/saved.js unpacks it: zlib's format, in base 64.
#pragma once

#include <zlib.h>

#include <string>
#include <string_view>

namespace viewer {

class Packer {
 public:
  Packer();
  ~Packer() { deflateEnd(&stream_); }
  Packer(const Packer&) = delete;
  Packer& operator=(const Packer&) = delete;

  void add(std::string_view text) { feed(text, Z_NO_FLUSH); }
  // What comes next is text of another kind, which packs better with codes of its own.
  void start_afresh() { feed({}, Z_BLOCK); }
  [[nodiscard]] std::string finish();

 private:
  void feed(std::string_view text, int flush);

  z_stream stream_{};
  std::string packed_;
};

}  // namespace viewer
