#include "spoken_map.hpp"

#include "wording.hpp"

#include "ninefold/play/ways.hpp"

#include <algorithm>

namespace ninefold::view {
namespace {

struct Landmark {
    const content::RoomPlan* room = nullptr;
    /// The steps from the reader.
    Phrases way;
};

void speak_landmark(const Page& page, const Landmark& landmark) {
    const content::RoomPlan& room = *landmark.room;
    const auto trades = [&](auto npc) { return page.content.npcs[npc].merchant.has_value(); };
    page.write(landmark.way.empty() ? "spoken.map_here"_msg : "spoken.map_room"_msg,
               {.name = room.name, .list = joined(landmark.way)});
    page.mention(room.flags.has(content::RoomFlag::Sanctuary), "spoken.sanctuary"_msg);
    page.mention(std::ranges::any_of(room.npcs, trades), "spoken.shop"_msg);
    for (const content::Exit& exit : room.exits) {
        if (is_shut(page, room, exit)) {
            page.out.divide("").write(
                page.phrase("spoken.shut_door"_msg, {.direction = exit.going}));
        }
    }
    page.out.end_line();
}

} // namespace

void speak_map(const Page& page) {
    constexpr std::size_t most_steps = 3;
    std::vector<Landmark> landmarks{{.room = &page.world.plan_of(page.reader)}};
    for (std::size_t next = 0; next < landmarks.size(); ++next) {
        const Landmark from = landmarks[next]; // A copy, since the list grows.
        speak_landmark(page, from);
        for (const content::Exit& exit : from.room->exits) {
            if (from.way.size() == most_steps ||
                !play::is_clear(page.world, page.reader, *from.room, exit)) {
                continue;
            }
            const content::RoomPlan* beyond = &page.content.rooms[exit.to];
            if (std::ranges::count(landmarks, beyond, &Landmark::room) == 0) {
                landmarks.push_back({beyond, from.way});
                landmarks.back().way.emplace_back(exit.way.name());
            }
        }
    }
}

} // namespace ninefold::view
