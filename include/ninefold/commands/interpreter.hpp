#pragma once

#include "ninefold/commands/administration.hpp"
#include "ninefold/commands/session_control.hpp"
#include "ninefold/view/channel_queue.hpp"
#include "ninefold/world/world.hpp"

#include <string_view>

namespace ninefold::commands {

/// Who typed a line, and everything that a command may touch.
struct Context {
    world::World& world;
    view::Screens& screens;
    const view::ChannelQueue& gossip;
    /// Null where nothing is saved, as in the simulator.
    SessionControl* session = nullptr;
    /// A player.
    const world::Character& actor;
    /// When the line reached the server (M8).
    Instant typed_at;
    /// Null where there is no server, and then no one is on the staff.
    Administration* administration = nullptr;
    /// A trigger has answered this line, so a command that finds nothing to do need not say so.
    bool answered = false;

    /// A trigger made the player type it.
    bool forced = false;
    /// The command as it is being run, and someone who is not playing whom it has had fetched.
    std::string_view line;
    world::Character* absent = nullptr;

    /// Only a command that asks for this has its actor copied for undoing, and looked at for
    /// saving.
    [[nodiscard]] world::Character& edit_actor() const { return world.edit(actor); }

    [[nodiscard]] view::Page page() const { return screens.page(actor); }
    /// To the actor alone.
    void say(MessageKey key, const text::Values& values = {}) const { page().say(key, values); }

    /// Says that the words named nothing that the command could use.
    void miss(MessageKey key, const text::Values& values = {}) const {
        if (!answered) {
            say(key, values);
        }
        if (view::Screen* screen = screens.find(actor.handle)) {
            screen->missed = true;
        }
    }
};

/// Runs one typed line: a command, or the name of an ability.
void interpret(const Context& context, std::string_view typed);

/// The same for a line that no one typed, so that it is no alias and `!` does not repeat it.
void run_line(const Context& context, std::string_view line);

/// The whole name of every command that the game offers, in order of priority as an abbreviation.
[[nodiscard]] std::vector<std::string_view> command_names(const content::GameSettings& game);

} // namespace ninefold::commands
