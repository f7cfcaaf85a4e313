#pragma once

#include "ninefold/net/http.hpp"

namespace ninefold::app {

/// One of the browser page's own files, which are built into the program; or else a refusal.
[[nodiscard]] net::Response page_file(std::string_view path);

} // namespace ninefold::app
