#pragma once

#include "samples.hpp"

#include <filesystem>

namespace ninefold::bench {

/// The least that a server could do: it makes Ninefold's writes from ready-made text, through the
/// same zlib and TLS, on a free loopback port, until it is killed. The folder has the certificate.
///
/// Any line outside the mix gets the first command's answer. One who attacks is sent a round on the
/// beat from then on. No one may hang up while lines are still coming.
void serve_bare(Samples samples, const std::filesystem::path& folder);

} // namespace ninefold::bench
