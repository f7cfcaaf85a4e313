#pragma once

#include "mix.hpp"
#include "wire.hpp"

#include <chrono>
#include <filesystem>
#include <functional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace ninefold::bench {

/// The server that is to be upset.
struct Victim {
    Ports ports;
    std::string program;
    std::filesystem::path data;
    std::filesystem::path state;
};

/// Something that happens beside the usual load, and must not make its rounds late.
struct Upset {
    std::string_view name;
    /// Runs on a thread of its own until it is asked to stop, and then says what it got done.
    /// It throws if that was too little to prove anything.
    std::function<std::string(const Victim&, const std::stop_token&)> run;
    /// Whether rounds stand still for it, so that their lateness says nothing.
    bool pauses = false;
};

[[nodiscard]] std::vector<Upset> upsets(Load load);

} // namespace ninefold::bench
