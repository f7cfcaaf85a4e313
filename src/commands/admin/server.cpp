// The staff commands that look after the server.

#include "../arguments.hpp"
#include "admin_table.hpp"
#include "lookup.hpp"

#include "ninefold/commands/administration.hpp"
#include "ninefold/play/post.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/view/json_object.hpp"
#include "ninefold/world/events/speech.hpp"

#include <fmt/format.h>

namespace ninefold::commands {
namespace {

std::string days_and_hours(Duration time) {
    const auto minutes = std::chrono::duration_cast<std::chrono::minutes>(time).count();
    return fmt::format("{}d {}h {}m", minutes / 60 / 24, minutes / 60 % 24, minutes % 60);
}

void count_down(const Context& context, std::string_view words, Ending to, Duration unit) {
    constexpr std::chrono::hours longest_delay{24};
    const bool at_once = words.empty() || words == "0" || text::same_word(words, "now");
    const std::optional<Duration> delay = at_once ? Duration::zero() : duration_in(words, unit);
    if (delay && *delay <= longest_delay) {
        context.administration->count_down(context.actor, to, *delay);
    } else if (!text::same_word(words, "cancel")) {
        context.miss(to == Ending::restart ? "restart.bad_delay"_msg : "shutdown.bad_delay"_msg,
                     {.amount = longest_delay.count()});
    } else if (!context.administration->cancel_countdown()) {
        context.miss("shutdown.none"_msg);
    }
}

} // namespace

void do_announce(const Context& context, std::string_view words) {
    context.world.emit(context.actor,
                       world::Said{context.actor.handle, world::Channel::Announce, words});
}

void do_publish(const Context& context, std::string_view words) {
    if (is_within(context, words, play::longest_letter)) {
        play::pin_notice(context.world, context.actor, content::news_board, words);
    }
}

void do_status(const Context& context, std::string_view words) {
    const world::World& world = context.world;
    int npcs = 0;
    int link_dead = 0;
    int fighting = 0;
    for (const world::CharacterHandle handle : world.characters.handles()) {
        const world::Character& character = world.characters[handle];
        npcs += character.player ? 0 : 1;
        link_dead += character.player && character.player->link_dead ? 1 : 0;
        fighting += character.fight.engaged ? 1 : 0;
    }
    const ServerStatus server = context.administration->status();
    const view::Page page = context.page();
    if (words == "--json") {
        view::JsonObject body;
        body.text("name", world.content().game.name)
            .number("uptime_seconds", world.now.time_since_epoch() / std::chrono::seconds{1});
        body.number("connections", server.connections)
            .number("players", world.roster.size())
            .number("link_dead", link_dead);
        body.number("npcs", npcs)
            .number("fighting", fighting)
            .number("rooms", world.content().rooms.size());
        body.number("data_age_seconds", (world.now - server.loaded) / std::chrono::seconds{1});
        body.flag("reload_refused", server.reload_refused)
            .flag("saves_failing", server.saves_failing);
        return page.out.write(body.text("lock", name_of(world.community.admission.lock)).finish())
            .end_unwrapped_line();
    }
    page.heading(world.content().game.name);
    page.row("Up for", days_and_hours(world.now.time_since_epoch()));
    page.row("Connections", std::to_string(server.connections));
    page.row("Players", fmt::format("{} ({} without a link)", world.roster.size(), link_dead));
    page.row("NPCs", std::to_string(npcs));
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
    context.administration->reload(context.actor);
}

void do_shutdown(const Context& context, std::string_view words) {
    count_down(context, words, Ending::shutdown, std::chrono::seconds{1});
}

void do_restart(const Context& context, std::string_view words) {
    count_down(context, words, Ending::restart, std::chrono::minutes{1});
}

} // namespace ninefold::commands
