#include "ninefold/view/gossip_queue.hpp"

#include <algorithm>
#include <utility>

namespace ninefold::view {
namespace {

constexpr std::size_t lines_told_at_once = 100;
constexpr std::size_t lines_told_in_a_spare_turn = 4;
constexpr std::size_t most_lines_waiting = 30;
constexpr int most_lines_from_one = 5;
constexpr Duration longest_wait{1000};

} // namespace

bool GossipQueue::has_room_for(const world::Character& speaker) const {
    return waiting_.size() < most_lines_waiting &&
           std::ranges::count(waiting_, speaker.name, &Gossip::name) < most_lines_from_one;
}

void GossipQueue::add(const world::Character& speaker, std::string_view words) {
    Gossip said{speaker.handle, speaker.name, std::string(words), world_.now};
    tell(speaker, said);
    if (is_quiet()) {
        going_round_.push_back(std::move(said));
        spread(lines_told_at_once);
    } else {
        waiting_.push_back(std::move(said));
    }
}

bool GossipQueue::is_overdue() const {
    return !is_quiet() && going_round_.front().said + longest_wait <= world_.now;
}

void GossipQueue::spread_a_little() {
    spread(lines_told_in_a_spare_turn);
}

void GossipQueue::spread(std::size_t most_lines) {
    const std::span<const std::unique_ptr<Screen>> screens = screens_.places();
    for (std::size_t lines = 0; !is_quiet() && next_screen_ < screens.size(); ++next_screen_) {
        if (!screens[next_screen_]) {
            continue;
        }
        if (lines >= most_lines) {
            return;
        }
        lines += going_round_.size();
        const world::Character* listener = world_.characters.find(screens[next_screen_]->reader);
        for (const Gossip& said : going_round_) {
            if (listener && listener->handle != said.speaker &&
                listener->player->preferences.gossip &&
                !listener->player->persona.ignores(said.name)) {
                tell(*listener, said);
            }
        }
    }
    going_round_ = std::exchange(waiting_, {});
    next_screen_ = 0;
}

void GossipQueue::tell(const world::Character& listener, const Gossip& said) {
    const Page page = screens_.page(listener);
    const world::Character* speaker = world_.characters.find(said.speaker);
    const text::Values values{.actor = speaker ? page.person(*speaker) : text::Person{said.name},
                              .target = {"someone"},
                              .text = said.words};
    const text::Template& line = *world_.content().message("speech.gossips"_msg);
    line.write(page.out, values);
    page.out.end_line();
    screens_.relay_chat(listener, world::Channel::Gossip, values.actor, line, values);
}

} // namespace ninefold::view
