#pragma once

#include <filesystem>
#include <memory>

namespace ninefold::net {

/// A certificate chain and its key, ready to serve.
struct Certificate;

/// Reads two PEM files, on any thread. Throws `std::runtime_error`, which names the file at fault.
[[nodiscard]] std::shared_ptr<Certificate> load_certificate(const std::filesystem::path& chain,
                                                            const std::filesystem::path& key);

} // namespace ninefold::net
