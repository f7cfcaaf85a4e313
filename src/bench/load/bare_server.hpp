#pragma once

#include "mix.hpp"

namespace ninefold::bench {

/// The least that a server could do: it answers each line with ready-made bytes, on a free loopback
/// port, until it is killed. Any line outside the mix gets the first command's answer.
///
/// For each line it also writes a short one to `onlookers` others, on average, so no one may hang
/// up while lines are still coming. One who attacks is sent a health line on the beat from then on.
void serve_bare(const AnswerSizes& sizes, double onlookers);

} // namespace ninefold::bench
