#pragma once

#include "support/harness.hpp"
#include "support/paths.hpp"

namespace ninefold::testing {

using Words = std::vector<std::string>;

inline constexpr std::string_view prompt_end = "> \xff\xf9";

/// `serve` on the shipped data and a free port.
inline Words serving(const ScratchFolder& state, const std::string& data = checkout_path("data")) {
    return {"serve", "--port", "0", "--seed", "1", "--state", state.path(), "--data", data};
}

inline void create(Client& client, const std::string& name) {
    client.sends(name + "\r\nyes\r\nopen sesame\r\nopen sesame\r\nhuman\r\nwarrior\r\n");
    client.until(prompt_end);
}

inline std::string answer(Client& client, const std::string& line) {
    client.sends(line + "\r\n");
    return client.until(prompt_end);
}

inline int status(const Words& words) {
    Program program(words);
    program.until_closed();
    return program.exit_status();
}

/// The shipped data, where a test may edit it.
inline std::filesystem::path copy_of_data(const ScratchFolder& folder) {
    auto data = folder.path() / "data";
    std::filesystem::copy(checkout_path("data"), data, std::filesystem::copy_options::recursive);
    return data;
}

} // namespace ninefold::testing
