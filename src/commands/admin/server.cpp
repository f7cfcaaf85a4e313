// The admin commands that look after the players and the server.

#include "../arguments.hpp"
#include "admin_table.hpp"
#include "lookup.hpp"

#include "ninefold/world/placement.hpp"

#include <fmt/core.h>

namespace ninefold::commands {

namespace {

void set_muted(const Context& context, std::string_view name, bool muted) {
    world::Character* player = context.world.edit(world::player_named(context.world, name));
    if (!player) {
        context.say("admin.not_playing"_msg, {.text = name});
        return;
    }
    player->player->persona.muted = muted;
    tell_both(context, muted ? "admin.muted"_msg : "admin.unmuted"_msg, *player);
}

bool is_someone_else(const Context& context, std::string_view name) {
    const bool is_self = text::same_word(name, context.actor.name);
    if (is_self) {
        context.say("admin.not_yourself"_msg);
    }
    return !is_self;
}

std::string days_and_hours(Duration time) {
    const auto minutes = std::chrono::duration_cast<std::chrono::minutes>(time).count();
    return fmt::format("{}d {}h {}m", minutes / 60 / 24, minutes / 60 % 24, minutes % 60);
}

/// Reads `now`, `90`, `90 seconds` or `5 minutes`. A unit can be cut short, as in `5m`.
std::optional<Duration> delay_in(std::string_view words) {
    if (words.empty() || words == "0" || text::same_word(words, "now")) {
        return Duration::zero();
    }
    const std::size_t digits = std::min(words.find_first_not_of("0123456789"), words.size());
    const std::optional<std::int64_t> count = positive_number(words.substr(0, digits));
    const std::string_view unit = text::trimmed(words.substr(digits));
    const bool minutes = text::abbreviates(unit, "minutes");
    if (!count || (!unit.empty() && !minutes && !text::abbreviates(unit, "seconds"))) {
        return std::nullopt;
    }
    return std::chrono::seconds{*count * (minutes ? 60 : 1)};
}

} // namespace

void do_announce(const Context& context, std::string_view words) {
    context.world.emit(context.actor,
                       world::Said{context.actor.handle, world::Channel::Announce, words});
}

void do_kick(const Context& context, std::string_view words) {
    const auto [name, reason] = text::first_word(words);
    if (world::Character* player = find_other_player(context, name)) {
        context.say("admin.kicked"_msg, {.name = player->name});
        context.administration->kick(*player, reason);
    }
}

void do_mute(const Context& context, std::string_view words) {
    set_muted(context, words, true);
}

void do_unmute(const Context& context, std::string_view words) {
    set_muted(context, words, false);
}

void do_ban(const Context& context, std::string_view words) {
    const auto [name, reason] = text::first_word(words);
    if (name.empty()) {
        context.administration->list_bans(context.actor);
    } else if (is_someone_else(context, name)) {
        context.administration->ban(context.actor, name, reason);
    }
}

void do_unban(const Context& context, std::string_view words) {
    context.administration->unban(context.actor, words);
}

void do_resetpassword(const Context& context, std::string_view words) {
    if (is_someone_else(context, words)) {
        context.administration->reset_password(context.actor, words);
    }
}

void do_reports(const Context& context, std::string_view words) {
    const auto [verb, which] = text::first_word(words);
    const std::optional<std::int64_t> number = positive_number(which);
    if (words.empty()) {
        context.administration->list_reports(context.actor);
    } else if (text::same_word(verb, "clear") && (number || text::same_word(which, "all"))) {
        context.administration->clear_reports(context.actor, number);
    } else {
        context.say("admin.help.reports"_msg);
    }
}

void do_status(const Context& context, std::string_view /*words*/) {
    const world::World& world = context.world;
    int players = 0;
    int link_dead = 0;
    int fighting = 0;
    for (const world::CharacterHandle handle : world.characters.handles()) {
        const world::Character& character = world.characters[handle];
        players += character.player ? 1 : 0;
        link_dead += character.player && character.player->link_dead ? 1 : 0;
        fighting += character.fight.engaged ? 1 : 0;
    }
    const ServerStatus server = context.administration->status();
    const view::Page page = context.page();
    page.heading(world.content().game.name);
    page.row("Up for", days_and_hours(world.now.time_since_epoch()));
    page.row("Connections", std::to_string(server.connections));
    page.row("Players", fmt::format("{} ({} without a link)", players, link_dead));
    page.row("NPCs", std::to_string(world.characters.size() - static_cast<std::size_t>(players)));
    page.row("Fighting", std::to_string(fighting));
    page.row("Rooms", std::to_string(world.content().rooms.size()));
    page.row("Data",
             page.phrase(server.reload_refused ? "admin.data_stale"_msg : "admin.data_current"_msg,
                         {.text = days_and_hours(world.now - server.loaded)}));
    page.row("Saves", page.phrase(server.saves_failing ? "admin.saves_failing"_msg
                                                       : "admin.saves_working"_msg));
}

void do_reload(const Context& context, std::string_view /*words*/) {
    context.say("reload.begun"_msg);
    context.administration->reload();
}

void do_shutdown(const Context& context, std::string_view words) {
    constexpr std::chrono::hours longest_delay{24};
    const std::optional<Duration> delay = delay_in(words);
    if (delay && *delay <= longest_delay) {
        context.administration->shut_down(*delay);
    } else if (!text::same_word(words, "cancel")) {
        context.say("shutdown.bad_delay"_msg, {.amount = longest_delay.count()});
    } else if (!context.administration->cancel_shutdown()) {
        context.say("shutdown.none"_msg);
    }
}

} // namespace ninefold::commands
