#include "ninefold/view/feed.hpp"

#include "feed_bodies.hpp"
#include "wording.hpp"

#include "ninefold/world/calendar.hpp"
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

bool is_any_reader(const Page& /*page*/) {
    return true;
}

bool has_steady_gauges(const Page& page) {
    const world::Character* foe = opponent_of(page);
    return (!foe || foe->fight.engaged) && !changes_silently(page.world, page.reader);
}

bool is_alone(const Page& page) {
    return !page.reader.party && page.reader.retinue.empty();
}

struct StateTopic {
    Topic topic;
    JsonObject (*body_of)(const Page&);
    /// Whether it now can't change until `unsettle` sees a cause.
    bool (*settles_if)(const Page&) = nullptr;
};

constexpr auto states = std::to_array<StateTopic>({
    {Topic::Room, room_body, is_room_unvarying},
    {Topic::Status, status_body, is_any_reader},
    {Topic::Vitals, vitals_body, has_steady_gauges},
    {Topic::Party, party_body, is_alone},
    {Topic::Time, time_body, is_any_reader},
    {Topic::Things, things_body},
    {Topic::Items, items_body, is_any_reader},
    {Topic::Quests, quests_body, is_any_reader},
    {Topic::Company, company_body},
    {Topic::Abilities, abilities_body, is_any_reader},
    {Topic::Fight, fight_body},
    {Topic::Effects, [](const Page& page) { return effects_body(page, Instant{}); }, is_any_reader},
});

/// The states that an edit of the reader's character can change.
constexpr Topics readers_own = [] {
    Topics topics = Topics::all();
    topics.remove(Topics{Topic::Room, Topic::Time});
    return topics;
}();

std::string message_of(Topic topic, const JsonObject& body) {
    JsonText message;
    message.put(name_of(topic), ' ', body.so_far(), '}');
    return std::string(message.view());
}

} // namespace

std::string chat_message(text::Terminal terminal, std::string_view channel,
                         const text::Person& talker, const text::Template& line,
                         const text::Values& values) {
    constexpr std::size_t usual_line = 200;
    terminal.width = 0;
    text::Output shown;
    shown.terminal = terminal;
    shown.reserve(usual_line);
    line.write(shown, values);
    JsonObject body;
    body.text("channel", channel).text("talker", talker.name).text("text", shown.take());
    return message_of(Topic::Chat, body);
}

void GmcpFeed::subscribe(Topics topics) {
    is_stale = is_stale || topics != topics_;
    topics_ = topics;
    for (const Topic topic : values_of<Topic>) {
        if (!wants(topic)) {
            sent_[topic] = 0;
            settled_.remove(topic);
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
        if (round_events_.size() + body->json.size() > most_bytes_with(event, *body)) {
            ++round_omitted_;
            return;
        }
        constexpr std::size_t usual_round = 1000;
        round_events_.reserve(usual_round);
        round_events_.append(round_events_.empty() ? "[" : ",").append(body->json);
    }
}

std::vector<std::string> GmcpFeed::take(const Page& page) {
    end_round();
    if (std::exchange(is_stale, false)) {
        queue_states(page);
    }
    return std::exchange(queued_, {});
}

void GmcpFeed::unsettle(const Page& page) {
    const auto unsettle_if_changed = [&](auto& seen, auto now, Topics topics) {
        if (std::exchange(seen, now) != now) {
            settled_.remove(topics);
        }
    };
    const world::Character* foe = opponent_of(page);
    unsettle_if_changed(reader_edits_, page.reader.edits, readers_own);
    unsettle_if_changed(foe_edits_, foe ? foe->edits : 0, Topics{Topic::Vitals});
    unsettle_if_changed(reader_room_, page.reader.room, Topics{Topic::Room});
    unsettle_if_changed(hour_, world::hours_passed(page.world), Topics{Topic::Time});
    if (page.reader.ridden) {
        settled_.remove(readers_own);
    }
}

void GmcpFeed::queue_states(const Page& page) {
    unsettle(page);
    for (const auto& [topic, body_of, settles_if] : states) {
        if (!wants(topic) || settled_.has(topic)) {
            continue;
        }
        if (settles_if && settles_if(page)) {
            settled_.add(topic);
        }
        JsonObject body = body_of(page);
        const std::size_t hash = std::hash<std::string_view>{}(body.so_far());
        if (std::exchange(sent_[topic], hash) == hash) {
            continue;
        }
        // Time going by is no change, so these are compared by when things happen.
        if (topic == Topic::Abilities || topic == Topic::Fight) {
            body.number("now", clock_reading(page.world.now));
        } else if (topic == Topic::Effects) {
            body = effects_body(page, page.world.now);
        }
        queue(message_of(topic, body));
    }
}

void GmcpFeed::end_round() {
    if (round_events_.empty() && round_omitted_ == 0) {
        return;
    }
    JsonObject body;
    body.json("events", round_events_.empty() ? "[]" : std::exchange(round_events_, {}) + ']');
    if (round_omitted_ > 0) {
        body.number("omitted", std::exchange(round_omitted_, 0));
    }
    queue(message_of(Topic::Combat, body));
}

bool changes_silently(const world::World& world, const world::Character& player) {
    if (player.party || !player.retinue.empty() || !player.effects.empty()) {
        return true;
    }
    if (player.fight.engaged) { // Nothing recovers between rounds.
        return false;
    }
    const Gauges gauges = gauges_of(world, player);
    return gauges.health.share() < 1 || gauges.sp.share() < 1 || gauges.ep.share() < 1 ||
           gauges.adrenaline > 0 || !gauges.resources.empty();
}

} // namespace ninefold::view
