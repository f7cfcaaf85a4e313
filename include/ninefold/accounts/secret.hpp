#pragma once

#include "ninefold/core/archive_reader.hpp"
#include "ninefold/core/archive_writer.hpp"

#include <string>

namespace ninefold::accounts {

inline constexpr std::size_t shortest_password = 8;
inline constexpr std::size_t longest_password = 128;

/// What a recording holds in place of a password. It is empty, too short or too long if the
/// password is, so the game answers it alike, and it tells nothing else.
[[nodiscard]] inline std::string stand_in_for(std::string_view password, char letter = '*') {
    std::size_t length =
        password.size() > longest_password ? longest_password + 1 : shortest_password;
    if (password.size() < shortest_password) {
        length = password.empty() ? 0 : 1;
    }
    return {std::string(length, letter)};
}

/// A password that is being held between two prompts.
struct Secret {
    std::string text;

    /// The stand-in for a line that should repeat it.
    [[nodiscard]] std::string stand_in_for_repeat(std::string_view line) const {
        return stand_in_for(line, line == text ? '*' : '#');
    }

    void write_to(ArchiveWriter& archive) const {
        archive(archive.keeps_secrets ? text : stand_in_for(text));
    }
    void read_from(ArchiveReader& archive) { archive(text); }
};

} // namespace ninefold::accounts
