#include "ninefold/view/feed.hpp"

#include "feed_bodies.hpp"
#include "wording.hpp"

#include <utility>

namespace ninefold::view {

void GmcpFeed::subscribe(Topics topics) {
    topics_ = topics;
    for (const Topic topic : values_of<Topic>) {
        if (!wants(topic)) {
            sent_[topic].clear();
        }
    }
}

void GmcpFeed::report(const Page& page, const world::Event& event) {
    if (!wants(Topic::Combat)) {
        return;
    }
    if (std::optional<std::string> body = event_body(page, event)) {
        if (std::exchange(round_time_, page.world.now) != page.world.now) {
            end_round();
        }
        round_events_.push_back(std::move(*body));
    }
}

void GmcpFeed::relay_chat(const Page& page, world::Channel channel, const text::Person& talker,
                          const text::Template& line, const text::Values& values) {
    if (!wants(Topic::Chat)) {
        return;
    }
    text::Output shown;
    shown.terminal = page.out.terminal;
    shown.terminal.width = 0;
    line.write(shown, values);
    queue(Topic::Chat, JsonObject{}
                           .text("channel", name_of(channel))
                           .text("talker", talker.name)
                           .text("text", shown.take())
                           .finish());
}

std::vector<std::string> GmcpFeed::take(const Page& page) {
    end_round();
    for (const auto& [topic, body_of] :
         {std::pair{Topic::Room, &room_body}, std::pair{Topic::Status, &status_body},
          std::pair{Topic::Vitals, &vitals_body}, std::pair{Topic::Party, &party_body}}) {
        if (wants(topic)) {
            const std::string body = body_of(page);
            if (std::exchange(sent_[topic], body) != body) {
                queue(topic, body);
            }
        }
    }
    if (wants(Topic::Effects)) {
        // Time running down is no change, so what is compared is when each effect ends.
        const std::string endings = effects_body(page, Instant{});
        if (std::exchange(sent_[Topic::Effects], endings) != endings) {
            queue(Topic::Effects, effects_body(page, page.world.now));
        }
    }
    return std::exchange(queued_, {});
}

void GmcpFeed::queue(Topic topic, std::string_view body) {
    queued_.emplace_back(name_of(topic)).append(" ").append(body);
}

void GmcpFeed::end_round() {
    if (!round_events_.empty()) {
        queue(Topic::Combat, JsonObject{}.json("events", json_list(round_events_)).finish());
        round_events_.clear();
    }
}

bool changes_silently(const world::World& world, const world::Character& player) {
    const Gauges gauges = gauges_of(world, player);
    return gauges.health.share() < 1 || gauges.sp.share() < 1 || gauges.ep.share() < 1 ||
           gauges.adrenaline > 0 || player.party || !player.retinue.empty() ||
           !player.effects.empty();
}

} // namespace ninefold::view
