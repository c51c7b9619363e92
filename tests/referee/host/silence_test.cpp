#include "referee/host/silence.h"

#include <gtest/gtest.h>

#include <string>

namespace host {
namespace {

TEST(Silence, CountsOnlyWhatFollowsTheLineOfTheLastTextHoweverItIsCut) {
  for (const auto& [output, blank] : {std::pair<std::string, bool>{"", false},
                                      {"\n", true},
                                      {"  ", true},
                                      {"(A6 A7) \r\n", false},
                                      {"(A6 A7)\n\n", true},
                                      {"\n\n(A6 A7)\n", false}}) {
    for (std::size_t cut = 0; cut <= output.size(); ++cut) {
      Silence silence;
      silence.hear(output.substr(0, cut));
      silence.hear(output.substr(cut));
      EXPECT_EQ(silence.is_blank(), blank) << output << " cut at " << cut;
    }
  }
}

}  // namespace
}  // namespace host
