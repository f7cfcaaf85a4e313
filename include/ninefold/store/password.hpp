#pragma once

#include <string>
#include <string_view>

namespace ninefold::store {

// Both are slow on purpose, so they belong on a worker thread.

/// Argon2id with a fresh salt. The result names its own costs, so they can be raised later.
std::string hash_password(std::string_view password);
bool password_matches(const std::string& hash, std::string_view password);

/// Sixteen lower-case letters and digits, leaving out those that look alike.
std::string random_password();

} // namespace ninefold::store
