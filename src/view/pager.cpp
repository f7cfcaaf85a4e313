#include "ninefold/view/screen.hpp"

namespace ninefold::view {
namespace {

/// The bytes of the first `count` lines, or of all of them if there are no more than that.
std::size_t length_of_lines(std::string_view lines, std::size_t count) {
    std::size_t length = 0;
    for (; count > 0 && length < lines.size(); --count) {
        length = lines.find('\n', length) + 1;
    }
    return length;
}

} // namespace

void Screens::hold_overflow(const world::Character& player, std::size_t start) {
    if (Screen* screen = find(player.handle)) {
        screen->overflow = screen->out.take_lines_from(start);
        turn_page(player);
    }
}

void Screens::turn_page(const world::Character& player) {
    Screen* screen = find(player.handle);
    if (!screen || screen->overflow.empty()) {
        return;
    }
    const Page shown = page(player);
    std::string& rest = screen->overflow;
    const std::size_t height = shown.out.terminal.height;
    // The prompt takes a line, and so does the offer of more.
    const bool fits = height <= 2 || length_of_lines(rest, height - 1) == rest.size();
    const std::size_t length = fits ? rest.size() : length_of_lines(rest, height - 2);
    shown.out.append_lines(std::string_view{rest}.substr(0, length));
    rest.erase(0, length);
    if (!fits) {
        shown.say("pager.more"_msg);
    }
}

void Screens::drop_overflow(world::CharacterHandle player) {
    if (Screen* screen = find(player)) {
        screen->overflow.clear();
    }
}

} // namespace ninefold::view
