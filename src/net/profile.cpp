#include "ninefold/net/profile.hpp"

#include "capitals.hpp"

#include <charconv>

namespace ninefold::net {
namespace {

void read_mtts(std::string_view number, Profile& profile) {
    constexpr unsigned ansi = 1;
    constexpr unsigned indexed = 8;
    constexpr unsigned screen_reader = 64;
    constexpr unsigned true_colour = 256;
    unsigned bits = 0;
    if (std::from_chars(number.data(), number.data() + number.size(), bits).ec != std::errc{}) {
        return;
    }
    profile.screen_reader = (bits & screen_reader) != 0;
    if ((bits & true_colour) != 0) {
        profile.colours = Colours::true_colour;
    } else if ((bits & indexed) != 0) {
        profile.colours = Colours::indexed;
    } else {
        profile.colours = (bits & ansi) != 0 ? Colours::basic : Colours::none;
    }
}

void read_type_name(std::string_view name, Profile& profile) {
    if (name.ends_with("-TRUECOLOR") || name.ends_with("-DIRECT")) {
        profile.colours = Colours::true_colour;
    } else if (name.find("-256COLOR") != std::string_view::npos) {
        profile.colours = Colours::indexed;
    } else if (name == "DUMB" || name.ends_with("-MONO")) {
        profile.colours = Colours::none;
    }
}

} // namespace

void read_window_size(std::string_view payload, Profile& profile) {
    const auto number_at = [&](std::size_t at) {
        return static_cast<std::uint16_t>((256 * static_cast<unsigned char>(payload[at])) +
                                          static_cast<unsigned char>(payload[at + 1]));
    };
    if (payload.size() == 4) {
        profile.width = number_at(0);
        profile.height = number_at(2);
    }
}

// A client shows that it has no more to say by repeating itself.
bool TerminalTypes::hear(std::string_view answer, Profile& profile) {
    constexpr std::size_t longest_type = 40; // RFC 1091
    constexpr std::string_view mtts = "MTTS ";
    if (answers_left_ == 0) {
        return false;
    }
    const std::string name = in_capitals(answer.substr(0, longest_type));
    if (name.starts_with(mtts)) {
        read_mtts(std::string_view{name}.substr(mtts.size()), profile);
    } else {
        read_type_name(name, profile);
    }
    answers_left_ = name == last_ || name.starts_with(mtts) ? 0 : answers_left_ - 1;
    last_ = name;
    return answers_left_ > 0;
}

} // namespace ninefold::net
