#include "ninefold/store/password.hpp"

#include <sodium.h>

#include <array>
#include <stdexcept>

namespace ninefold::store {
namespace {

constexpr unsigned passes = 2;
constexpr std::size_t memory_bytes = std::size_t{19} << 20U;

void start_sodium() {
    if (sodium_init() < 0) {
        throw std::runtime_error("libsodium could not start");
    }
}

} // namespace

std::string hash_password(std::string_view password) {
    start_sodium();
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), passes, memory_bytes,
                              crypto_pwhash_ALG_ARGON2ID13) != 0) {
        throw std::runtime_error("not enough memory to hash a password");
    }
    return hash.data();
}

bool password_matches(const std::string& hash, std::string_view password) {
    start_sodium();
    return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

std::string random_password() {
    constexpr std::string_view alphabet = "abcdefghijkmnpqrstuvwxyz23456789";
    start_sodium();
    std::string password(16, ' ');
    for (char& letter : password) {
        letter = alphabet[::randombytes_uniform(alphabet.size())];
    }
    return password;
}

} // namespace ninefold::store
