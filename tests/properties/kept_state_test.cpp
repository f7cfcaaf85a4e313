// What is kept so as not to be worked out again must be what working it out would give.

#include "support/random_play.hpp"

#include "ninefold/core/archive_writer.hpp"
#include "ninefold/view/feed.hpp"
#include "ninefold/world/placement.hpp"
#include "ninefold/world/sheet.hpp"

#include <catch2/catch.hpp>

namespace ninefold::testing {
namespace {

/// Empty if there is none of that name.
std::string last_message(const std::string& fed, const std::string& name) {
    const std::size_t start = fed.rfind(name + " {");
    return start == std::string::npos ? "" : fed.substr(start, fed.find('\n', start) - start);
}

std::string bytes_of(const world::Sheet& sheet) {
    ArchiveWriter archive;
    archive(sheet);
    return archive.take();
}

void require_fed_in_full(RandomPlay& play, std::size_t player, const world::Character& body) {
    using enum view::Topic;
    view::Topics topics{Status};
    // Recovery is reported once a second, so gauges at peace may be that far behind.
    if (body.fight.engaged) {
        topics.add({Vitals, Room});
    }
    if (play.fed.at(player).find("View.") != std::string::npos) {
        topics.add({Items, Quests});
    }
    view::GmcpFeed afresh;
    afresh.subscribe(topics);
    text::Output unread;
    for (const std::string& message : afresh.take({play.server.world(), body, unread})) {
        const std::string name = message.substr(0, message.find(' '));
        REQUIRE(last_message(play.fed.at(player), name) == message);
    }
}

} // namespace

TEST_CASE("a client is never left with a state that a new client would not get", "[gmcp]") {
    RandomPlay play(1);
    int fights_seen = 0;
    for (int step = 0; step < 700; ++step) {
        play.step();
        for (std::size_t player = 0; player < RandomPlay::names.size(); ++player) {
            const world::Character* body =
                player_named(play.server.world(), RandomPlay::names.at(player));
            if (body && !body->player->link_dead) {
                CAPTURE(step, body->name);
                require_fed_in_full(play, player, *body);
                fights_seen += body->fight.engaged ? 1 : 0;
            }
        }
    }
    CHECK(fights_seen > 10);
}

TEST_CASE("everyone's sheet is as it would be worked out now", "[snapshot]") {
    RandomPlay play(6);
    for (int step = 0; step < 500; ++step) {
        play.step();
        world::World& world = play.server.world();
        for (const char* name : RandomPlay::names) {
            const world::Character* player = player_named(world, name);
            for (const auto handle : player ? world.room_of(*player).occupants
                                            : std::vector<world::CharacterHandle>{}) {
                world::Character& one = world.characters[handle];
                const std::string kept = bytes_of(one.sheet);
                refresh_sheet(world, one);
                CAPTURE(step, one.name);
                REQUIRE(bytes_of(one.sheet) == kept);
            }
        }
    }
}

} // namespace ninefold::testing
