#include "tls.hpp"

#include <fmt/core.h>
#include <openssl/err.h>

#include <cerrno>
#include <fstream>
#include <stdexcept>
#include <system_error>

namespace ninefold::net {
namespace {

void require_readable(const std::filesystem::path& file, std::string_view what) {
    if (!std::ifstream(file)) {
        const std::string reason = std::generic_category().message(errno);
        throw std::runtime_error(
            fmt::format("cannot read the TLS {} {}: {}", what, file.string(), reason));
    }
}

/// Ensures that someone who records a session and later steals the server's key still cannot read
/// it. TLS 1.3 always agrees on a fresh secret, and TLS 1.2 does with these ciphers. Sessions are
/// not resumed, because the server would have to keep their secrets, or a key to them.
void require_forward_secrecy(SSL_CTX* context) {
    SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
    if (SSL_CTX_set_cipher_list(context, "ECDHE+AESGCM:ECDHE+CHACHA20") != 1) {
        throw std::runtime_error("this OpenSSL has no TLS cipher with forward secrecy");
    }
    SSL_CTX_set_options(context, SSL_OP_NO_TICKET);
    SSL_CTX_set_num_tickets(context, 0);
    SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
}

} // namespace

std::shared_ptr<Certificate> load_certificate(const std::filesystem::path& chain,
                                              const std::filesystem::path& key) {
    require_readable(chain, "certificate");
    require_readable(key, "key");
    auto certificate = std::make_shared<Certificate>();
    SSL_CTX* context = certificate->context.get();
    require_forward_secrecy(context);
    // Otherwise OpenSSL would stop the server to ask for a passphrase on the terminal.
    SSL_CTX_set_default_passwd_cb(context, [](char*, int, int, void*) { return 0; });
    const auto require = [](int result, const std::string& fault) {
        ERR_clear_error();
        if (result != 1) {
            throw std::runtime_error(fault);
        }
    };

    // The key goes first, so that a mismatch is not mistaken for a bad file.
    require(
        SSL_CTX_use_PrivateKey_file(context, key.c_str(), SSL_FILETYPE_PEM),
        fmt::format("the TLS key {} is not a PEM private key without a passphrase", key.string()));
    require(SSL_CTX_use_certificate_chain_file(context, chain.c_str()),
            fmt::format("the TLS certificate {} is not a usable PEM certificate", chain.string()));
    require(SSL_CTX_check_private_key(context),
            fmt::format("the TLS key {} does not match the certificate {}", key.string(),
                        chain.string()));
    return certificate;
}

} // namespace ninefold::net
