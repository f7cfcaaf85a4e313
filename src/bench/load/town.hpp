#pragma once

#include "mix.hpp"

#include <cstdint>
#include <filesystem>
#include <string>

namespace ninefold::bench {

enum class Role : std::uint8_t {
    /// The usual load: four to a room of the ring.
    citizen,
    /// All in one room.
    brawler,
    /// One to a room of the ring, with a password hash that costs what a real one does.
    latecomer,
    /// One to a room of the ring.
    client,
};

/// For any role but a citizen's.
[[nodiscard]] constexpr int headcount(Role role) {
    return role == Role::latecomer ? 1000 : 200;
}

/// The lines that log in the player with this number.
[[nodiscard]] std::string login_of(Role role, int number);

/// Writes `cert.pem` and `key.pem`.
void write_certificate(const std::filesystem::path& folder);

/// Writes `data/`, which is the shipped data and a ring of rooms with an opponent in each, and
/// `state/`, which has the players, in the format of whatever release `program` is.
void build_town(const std::filesystem::path& folder, const std::string& program,
                const std::filesystem::path& shipped_data, int citizens, Load load);

/// Edits for a reload to find. The first reaches every room that has players in it. The second
/// reaches everyone and everything, as any edit to the items does.
void rename_the_ring(const std::filesystem::path& data);
void add_an_item(const std::filesystem::path& data);

} // namespace ninefold::bench
