#include "ninefold/view/feed.hpp"

#include "feed_bodies.hpp"
#include "wording.hpp"

#include "ninefold/world/events/blows.hpp"
#include "ninefold/world/events/fighting.hpp"

#include <utility>

namespace ninefold::view {

namespace {

/// How large a round's message may be with this event in it. TinTin++ crashes on one of 40 KB, so a
/// big fight is cut short: other people's blows first, then the reader's, and warnings last.
std::size_t most_bytes_with(const world::Event& event, const EventBody& body) {
    if (event.is<world::Warning>()) {
        return 32'000;
    }
    return body.involves_reader || event.is<world::Died>() ? 24'000 : 16'000;
}

} // namespace

void GmcpFeed::subscribe(Topics topics) {
    topics_ = topics;
    for (const Topic topic : values_of<Topic>) {
        if (!wants(topic)) {
            sent_[topic] = 0;
        }
    }
}

void GmcpFeed::report(const Page& page, const world::Event& event) {
    if (!wants(Topic::Combat)) {
        return;
    }
    if (std::optional<EventBody> body = event_body(page, event)) {
        if (std::exchange(round_time_, page.world.now) != page.world.now) {
            end_round();
        }
        const std::size_t bytes = round_bytes_ + body->json.size() + 1;
        if (bytes > most_bytes_with(event, *body)) {
            ++round_omitted_;
            return;
        }
        round_bytes_ = bytes;
        round_events_.push_back(std::move(body->json));
    }
}

void GmcpFeed::relay_chat(const Page& page, std::string_view channel, const text::Person& talker,
                          const text::Template& line, const text::Values& values) {
    if (!wants(Topic::Chat)) {
        return;
    }
    text::Output shown;
    shown.terminal = page.out.terminal;
    shown.terminal.width = 0;
    line.write(shown, values);
    queue(Topic::Chat, JsonObject{}
                           .text("channel", channel)
                           .text("talker", talker.name)
                           .text("text", shown.take())
                           .finish());
}

std::vector<std::string> GmcpFeed::take(const Page& page, bool only_chat) {
    end_round();
    if (only_chat) {
        return std::exchange(queued_, {});
    }
    for (const auto& [topic, body_of] :
         {std::pair{Topic::Room, &room_body}, std::pair{Topic::Status, &status_body},
          std::pair{Topic::Vitals, &vitals_body}, std::pair{Topic::Party, &party_body},
          std::pair{Topic::Time, &time_body}, std::pair{Topic::Things, &things_body},
          std::pair{Topic::Items, &items_body}, std::pair{Topic::Quests, &quests_body},
          std::pair{Topic::Company, &company_body}}) {
        if (wants(topic)) {
            if (const std::string body = body_of(page); has_changed(topic, body)) {
                queue(topic, body);
            }
        }
    }
    // These give the times at which things happen, and then the time now, which is no change.
    for (const auto& [topic, body_of] :
         {std::pair{Topic::Abilities, &abilities_body}, std::pair{Topic::Fight, &fight_body}}) {
        if (wants(topic)) {
            if (JsonObject body = body_of(page); has_changed(topic, JsonObject{body}.finish())) {
                queue(topic, body.number("now", clock_reading(page.world.now)).finish());
            }
        }
    }
    if (wants(Topic::Effects)) {
        // Time running down is no change, so what is compared is when each effect ends.
        if (has_changed(Topic::Effects, effects_body(page, Instant{}))) {
            queue(Topic::Effects, effects_body(page, page.world.now));
        }
    }
    return std::exchange(queued_, {});
}

bool GmcpFeed::has_changed(Topic topic, std::string_view body) {
    const std::size_t hash = std::hash<std::string_view>{}(body);
    return std::exchange(sent_[topic], hash) != hash;
}

void GmcpFeed::queue(Topic topic, std::string_view body) {
    std::string& message = queued_.emplace_back();
    message.reserve(name_of(topic).size() + 1 + body.size());
    message.append(name_of(topic)).append(" ").append(body);
}

void GmcpFeed::end_round() {
    if (round_events_.empty() && round_omitted_ == 0) {
        return;
    }
    JsonObject body;
    body.json("events", json_list(std::exchange(round_events_, {})));
    if (round_omitted_ > 0) {
        body.number("omitted", std::exchange(round_omitted_, 0));
    }
    round_bytes_ = 0;
    queue(Topic::Combat, body.finish());
}

bool changes_silently(const world::World& world, const world::Character& player) {
    const Gauges gauges = gauges_of(world, player);
    return gauges.health.share() < 1 || gauges.sp.share() < 1 || gauges.ep.share() < 1 ||
           gauges.adrenaline > 0 || !gauges.resources.empty() || player.party ||
           !player.retinue.empty() || !player.effects.empty();
}

} // namespace ninefold::view
