#include "base/phrase.h"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

namespace base {
namespace {

TEST(Phrase, ReadsInEnglishAndKeepsItsPartsForAPage) {
  const Phrase sentence =
      phrase("{1} takes {0}.", term("the {frog}"), phrase("{0} (player {1})", "{0}", 2));
  EXPECT_EQ(sentence.english(), "{0} (player 2) takes the {frog}.");
  EXPECT_EQ(nlohmann::json(sentence).dump(),
            R"x(["{1} takes {0}.",["the {frog}"],["{0} (player {1})","{0}","2"]])x");
}

}  // namespace
}  // namespace base
