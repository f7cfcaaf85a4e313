#pragma once

#include <string>
#include <string_view>

namespace ninefold::store {

// Hashing and matching are slow on purpose, so they belong on a worker thread. Both throw
// `std::runtime_error` when there is not enough memory.

/// Gives an Argon2id hash with a fresh salt. The hash names its own costs, so they can be raised.
[[nodiscard]] std::string hash_password(std::string_view password);
/// Gives false only for a wrong password. A garbled hash throws.
[[nodiscard]] bool password_matches(const std::string& hash, std::string_view password);

/// Says, quickly, whether the text has the form of a whole hash.
[[nodiscard]] bool is_password_hash(std::string_view text);

/// Gives sixteen lower-case letters and digits, leaving out those that look alike.
[[nodiscard]] std::string random_password();

} // namespace ninefold::store
