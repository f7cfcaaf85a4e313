#include "input.hpp"

#include "ninefold/content/load.hpp"

namespace ninefold::fuzz {

/// The input is one more file on top of the tests' data.
void try_input(std::string_view input) {
    content::to_text(content::load("tests/data", {{"fuzz.json", std::string(input)}}).diagnostics);
}

} // namespace ninefold::fuzz
