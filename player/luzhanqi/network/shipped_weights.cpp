#include "player/luzhanqi/network/weights.h"

// The assembler pulls the file in, from the include path, so building needs no tool but g++.
asm(R"(
  .pushsection .rodata
luzhanqi_weights_begin:
  .incbin "player/luzhanqi/network/weights.bin"
luzhanqi_weights_end:
  .popsection
)");

extern "C" [[gnu::visibility("hidden")]] const char luzhanqi_weights_begin[];
extern "C" [[gnu::visibility("hidden")]] const char luzhanqi_weights_end[];

namespace luzhanqi {

const SharedWeights& shipped_weights() {
  static const SharedWeights kWeights =
      decode_weights({luzhanqi_weights_begin, luzhanqi_weights_end}, "the compiled-in weights.bin");
  return kWeights;
}

}  // namespace luzhanqi
