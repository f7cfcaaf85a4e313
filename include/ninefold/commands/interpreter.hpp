#pragma once

#include "ninefold/commands/host.hpp"
#include "ninefold/commands/office.hpp"
#include "ninefold/view/grapevine.hpp"
#include "ninefold/world/world.hpp"

#include <string_view>

namespace ninefold::commands {

/// Who typed a line, and everything that a command may touch.
struct Context {
    world::World& world;
    view::Screens& screens;
    view::Grapevine& grapevine;
    /// Null where nothing is saved, as in the simulator.
    Host* host = nullptr;
    /// A player.
    world::Character& actor;
    /// When the line reached the server (M8).
    Instant typed_at;
    /// Null where there is no server, and then no one is an admin.
    Office* office = nullptr;

    view::Page page() const { return screens.page(actor); }
    /// To the actor alone.
    void say(MessageKey key, const text::Values& values = {}) const { page().say(key, values); }
};

/// Runs one typed line: a command, or the name of an ability.
void interpret(const Context& context, std::string_view typed);

/// Every command's whole name, in order of priority as an abbreviation.
std::vector<std::string_view> command_names();

} // namespace ninefold::commands
