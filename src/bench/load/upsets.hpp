#pragma once

#include <chrono>
#include <functional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace ninefold::bench {

/// Something that happens beside the usual load, and must not make its rounds late.
struct Upset {
    std::string_view name;
    /// Runs on a thread of its own until it is asked to stop, and then says what it got done.
    /// It throws if that was too little to prove anything.
    std::function<std::string(int port, const std::stop_token&)> run;
};

[[nodiscard]] std::vector<Upset> upsets();

} // namespace ninefold::bench
