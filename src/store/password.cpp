#include "ninefold/store/password.hpp"

#include <sodium.h>

#include <array>
#include <charconv>
#include <optional>
#include <stdexcept>
#include <vector>

namespace ninefold::store {
namespace {

constexpr unsigned passes = 2;
constexpr std::size_t memory_bytes = std::size_t{19} << 20U;

// A cost above these is taken for damage, since it would hold up every other login.
constexpr unsigned most_passes = 64;
constexpr unsigned most_kibibytes = 1U << 20U;
/// Argon2 allows a shorter digest, but here it means that the row has lost its end.
constexpr std::size_t shortest_digest = 32;

using Bytes = std::vector<unsigned char>;

/// The parts of "$argon2id$v=19$m=19456,t=2,p=1$SALT$DIGEST".
struct HashParts {
    int algorithm = 0;
    unsigned kibibytes = 0;
    unsigned passes = 0;
    unsigned lanes = 0;
    Bytes salt;
    Bytes digest;
};

// Each of these reads one part from the start of `text`, and removes it if it is there.

bool take_literal(std::string_view& text, std::string_view literal) {
    const bool found = text.starts_with(literal);
    text.remove_prefix(found ? literal.size() : 0);
    return found;
}

bool take_cost(std::string_view& text, unsigned& cost, unsigned most) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), cost);
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return error == std::errc{} && cost >= 1 && cost <= most;
}

bool take_base64(std::string_view& text, Bytes& bytes) {
    const std::string encoded(text.substr(0, text.find('$')));
    text.remove_prefix(encoded.size());
    bytes.resize(encoded.size() + 1);
    std::size_t length = 0;
    const int error =
        sodium_base642bin(bytes.data(), bytes.size(), encoded.c_str(), encoded.size(), nullptr,
                          &length, nullptr, sodium_base64_VARIANT_ORIGINAL_NO_PADDING);
    bytes.resize(length);
    return error == 0;
}

std::optional<HashParts> parse_hash(std::string_view text) {
    HashParts parts;
    if (take_literal(text, crypto_pwhash_argon2id_STRPREFIX)) {
        parts.algorithm = crypto_pwhash_ALG_ARGON2ID13;
    } else if (take_literal(text, crypto_pwhash_argon2i_STRPREFIX)) {
        parts.algorithm = crypto_pwhash_ALG_ARGON2I13;
    } else {
        return std::nullopt;
    }
    constexpr unsigned least_kibibytes_per_lane = 8;
    constexpr std::size_t shortest_salt = 8;
    const bool whole = take_literal(text, "v=19$m=") &&
                       take_cost(text, parts.kibibytes, most_kibibytes) &&
                       take_literal(text, ",t=") && take_cost(text, parts.passes, most_passes) &&
                       take_literal(text, ",p=") &&
                       take_cost(text, parts.lanes, parts.kibibytes / least_kibibytes_per_lane) &&
                       take_literal(text, "$") && take_base64(text, parts.salt) &&
                       take_literal(text, "$") && take_base64(text, parts.digest) && text.empty();
    if (!whole || parts.salt.size() < shortest_salt || parts.digest.size() < shortest_digest) {
        return std::nullopt;
    }
    return parts;
}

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

bool is_password_hash(std::string_view text) {
    return parse_hash(text).has_value();
}

// libsodium's own check gives one answer for a wrong password, a garbled hash and a lack of memory.
// Making the digest again tells them apart.
bool password_matches(const std::string& hash, std::string_view password) {
    start_sodium();
    const auto parts = parse_hash(hash);
    if (!parts) {
        throw std::runtime_error("a password's hash is garbled");
    }
    if (parts->algorithm != crypto_pwhash_ALG_ARGON2ID13 || parts->lanes != 1 ||
        parts->salt.size() != crypto_pwhash_SALTBYTES) {
        // Another program made this hash, with settings that only libsodium's own check accepts.
        return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
    }
    Bytes digest(parts->digest.size());
    if (crypto_pwhash(digest.data(), digest.size(), password.data(), password.size(),
                      parts->salt.data(), parts->passes, std::size_t{parts->kibibytes} * 1024,
                      parts->algorithm) != 0) {
        throw std::runtime_error("not enough memory to check a password");
    }
    return sodium_memcmp(digest.data(), parts->digest.data(), digest.size()) == 0;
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
