#pragma once

#include <gmock/gmock.h>

#include <string>

namespace battleship::test {

/// For a test in which a time limit must expire, but only after the child has got somewhere.
/// `report_with(seconds)` runs it. A short limit nearly always serves, so that is tried first. A
/// slow machine gets longer ones, and only a report that is wrong with them all fails the test.
template <class Run>
void expect_with_a_time_limit(Run report_with, const testing::Matcher<std::string>& is_right) {
  for (const std::string seconds : {"0.25", "1", "4"}) {
    if (is_right.Matches(report_with(seconds))) return;
  }
  EXPECT_THAT(report_with("30"), is_right);
}

}  // namespace battleship::test
