#pragma once

#include <string_view>

/// This is libFuzzer's standard mutator, which a target's own mutator can fall back on.
extern "C" std::size_t LLVMFuzzerMutate(char* bytes, std::size_t count, std::size_t most);

namespace ninefold::fuzz {

/// Each target defines this. It runs from the checkout's root, and passes by not crashing.
void try_input(std::string_view input);

} // namespace ninefold::fuzz
