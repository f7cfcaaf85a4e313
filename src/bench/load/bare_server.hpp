#pragma once

#include "mix.hpp"

namespace ninefold::bench {

/// The least that a server could do: it answers each line with ready-made bytes, on a free loopback
/// port, until it is killed. Any line outside the mix gets the first command's answer.
void serve_bare(const AnswerSizes& sizes);

} // namespace ninefold::bench
