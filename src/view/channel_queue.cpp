#include "ninefold/view/channel_queue.hpp"

#include <algorithm>
#include <utility>

namespace ninefold::view {
namespace {

constexpr std::size_t lines_told_at_once = 100;
constexpr std::size_t lines_told_in_a_spare_turn = 4;
constexpr std::size_t most_lines_waiting = 30;
constexpr int most_lines_from_one = 5;
constexpr Duration longest_wait{1000};

const text::Template& line_of(const content::Catalogue& data, const content::ChatChannel* channel) {
    return channel && !channel->line.empty() ? channel->line : *data.message("speech.gossips"_msg);
}

} // namespace

const content::ChatChannel* channel_called(const content::Catalogue& data, std::string_view name) {
    const auto found = std::ranges::find(data.game.channels, name, &content::ChatChannel::name);
    return found == data.game.channels.end() || !data.game.offers(name) ? nullptr : &*found;
}

bool listens_to(const world::Character& player, std::string_view channel) {
    const world::Preferences& set = player.player->preferences;
    return channel == "gossip" ? set.gossip : std::ranges::count(set.channels_off, channel) == 0;
}

const std::deque<ChannelQueue::Line>& ChannelQueue::history(const std::string& channel) const {
    static const std::deque<Line> none;
    const auto found = histories_.find(channel);
    return found == histories_.end() ? none : found->second;
}

void ChannelQueue::show_history(const Page& page, const content::ChatChannel& channel) const {
    page.say(history(channel.name).empty() ? "history.none"_msg : "history.heading"_msg,
             {.name = channel.name});
    for (const Line& said : history(channel.name)) {
        if (!page.reader.player->persona.ignores(said.name)) {
            page.out
                .write(time_of(world_.date_at_zero + said.said.time_since_epoch().count()),
                       text::Colour::grey)
                .write(" ");
            line_of(page.content, &channel)
                .write(page.out,
                       {.actor = {.name = said.name, .is_reader = said.name == page.reader.name},
                        .target = {"someone"},
                        .text = said.words});
            page.out.end_line(6);
        }
    }
}

bool ChannelQueue::has_room_for(const world::Character& speaker) const {
    return waiting_.size() < most_lines_waiting &&
           std::ranges::count(waiting_, speaker.name, &Line::name) < most_lines_from_one;
}

void ChannelQueue::add(const world::Character& speaker, const std::string& channel,
                       std::string_view words) {
    Line said{speaker.handle, speaker.name, channel, std::string(words), world_.now};
    std::deque<Line>& kept = histories_[channel];
    kept.push_back(said);
    while (std::ssize(kept) > channel_called(world_.content(), channel)->history) {
        kept.pop_front();
    }
    const Page own = screens_.page(speaker);
    tell(own, word(own, own.person(speaker), said));
    if (is_quiet()) {
        going_round_.push_back(std::move(said));
        spread(lines_told_at_once);
    } else {
        waiting_.push_back(std::move(said));
    }
}

bool ChannelQueue::is_overdue() const {
    return !is_quiet() && going_round_.front().said + longest_wait <= world_.now;
}

void ChannelQueue::spread_a_little() {
    spread(lines_told_in_a_spare_turn);
}

void ChannelQueue::spread(std::size_t most_lines) {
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
        Screen& screen = *screens[next_screen_];
        const bool was_fresh = screen.feed && !screen.feed->is_stale;
        for (const Line& said : going_round_) {
            if (listener && listener->handle != said.speaker &&
                listens_to(*listener, said.channel) &&
                !listener->player->persona.ignores(said.name)) {
                tell_listener(*listener, said);
            }
        }
        if (was_fresh) { // A channel's lines change no state.
            screen.feed->is_stale = false;
        }
    }
    going_round_ = std::exchange(waiting_, {});
    wordings_.clear();
    next_screen_ = 0;
}

void ChannelQueue::tell_listener(const world::Character& listener, const Line& said) {
    const Page page = screens_.page(listener);
    const world::Character* speaker = world_.characters.find(said.speaker);
    const text::Person named = speaker ? page.person(*speaker) : text::Person{said.name};
    Audience audience{&said, &page.content, page.out.terminal, named.name == said.name};
    audience.terminal.height = 0;
    auto known = wordings_.find(audience);
    if (known == wordings_.end()) {
        known = wordings_.emplace(audience, word(page, named, said)).first;
    }
    tell(page, known->second);
}

void ChannelQueue::tell(const Page& page, const Wording& wording) {
    page.out.append_lines(wording.text);
    if (const Screen* screen = screens_.find(page.reader.handle);
        screen && screen->wants(Topic::Chat)) {
        screen->feed->queue(wording.gmcp);
    }
}

ChannelQueue::Wording ChannelQueue::word(const Page& page, const text::Person& speaker,
                                         const Line& said) {
    const text::Values values{.actor = speaker, .target = {"someone"}, .text = said.words};
    const text::Template& line = line_of(page.content, channel_called(page.content, said.channel));
    text::Output shown;
    shown.terminal = page.out.terminal;
    line.write(shown, values);
    shown.end_line();
    return {shown.take(), chat_message(shown.terminal, said.channel, speaker, line, values)};
}

} // namespace ninefold::view
