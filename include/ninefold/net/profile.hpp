#pragma once

#include "ninefold/core/fields.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace ninefold::net {

enum class Colours : std::uint8_t { none, basic, indexed, true_colour };

/// What a client has said of itself. One that says nothing keeps these values.
struct Profile {
    Colours colours = Colours::basic;
    /// 0 when not known.
    std::uint16_t width = 0;
    std::uint16_t height = 0;
    bool screen_reader = false;
    bool gmcp = false;
    /// It breaks long lines itself.
    bool wraps = false;

    bool operator==(const Profile&) const = default;

    NINEFOLD_FIELDS(colours, width, height, screen_reader, gmcp, wraps)
};

/// NAWS (RFC 1073). A payload of the wrong length changes nothing.
void read_window_size(std::string_view payload, Profile& profile);

/// MTTS: asked three times, a client gives its name, its terminal's type, and "MTTS n".
class TerminalTypes {
public:
    /// Gives whether to ask again.
    bool hear(std::string_view answer, Profile& profile);

    NINEFOLD_FIELDS(last_, answers_left_)

private:
    std::string last_;
    int answers_left_ = 3;
};

} // namespace ninefold::net
