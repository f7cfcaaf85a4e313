#include "input.hpp"
#include "playing.hpp"

#include "ninefold/content/load.hpp"

namespace ninefold::fuzz {

/// In the shipped game. The first byte picks the players, the second a room, and the rest is typed.
void try_input(std::string_view input) {
    static const auto catalogue = content::load("data").catalogue;
    if (input.size() < 2) {
        return;
    }
    const auto byte = [&](std::size_t at) -> std::size_t {
        return static_cast<unsigned char>(input[at]);
    };
    const auto room = static_cast<std::ptrdiff_t>(byte(1) * catalogue->rooms.size() / 256);
    play_lines(catalogue, byte(0), catalogue->rooms.begin()[room].id, input.substr(2));
}

} // namespace ninefold::fuzz
