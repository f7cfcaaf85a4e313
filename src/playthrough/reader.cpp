#include "reader.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ninefold::playthrough {
namespace {

/// The bot takes half a second to decide on a line, and types it at sixty words a minute.
constexpr Duration time_to_decide{500};
constexpr Duration time_for_a_key{200};
constexpr std::chrono::seconds longest_round{5};

} // namespace

void Reader::type(std::string_view line) {
    news_.clear();
    pause(time_to_decide + time_for_a_key * std::ssize(line));
    read(terminal_.enter(line));
    reply_ = lines_;
}

void Reader::pause(Duration length) {
    const Instant end = now() + length;
    while (now() < end) {
        read(terminal_.wait_until(end));
    }
}

void Reader::await_round() {
    news_.clear();
    const int rounds = seen_.rounds;
    const Instant limit = now() + longest_round;
    while (seen_.fighting && seen_.rounds == rounds) {
        read(terminal_.wait_until(limit));
        if (now() >= limit) {
            seen_.fighting = false;
        }
    }
}

const Heard* Reader::heard(Cue cue) const {
    const auto found = std::ranges::find(news_, cue, &Heard::cue);
    return found == news_.end() ? nullptr : &*found;
}

void Reader::read(const Printed& printed) {
    lines_.clear();
    for (std::string_view rest = printed.lines; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\r'));
        read_line(line);
        lines_.emplace_back(line);
        rest.remove_prefix(std::min(rest.size(), line.size() + 2));
    }
    read_prompt(printed.prompt);
}

void Reader::read_line(std::string_view line) {
    if (line.starts_with("Exits: ")) {
        read_exits(line);
    } else if (line.starts_with(patterns_.health_label)) {
        read_health_line(line);
    } else if (std::optional<Heard> heard = patterns_.understand(line)) {
        take_in(*heard);
        news_.push_back(*std::move(heard));
    } else if (line.ends_with(')') &&
               line.find(patterns_.merchant_mark, line.rfind('(')) != std::string_view::npos) {
        seen_.room.has_merchant = true;
    }
}

void Reader::read_exits(std::string_view exits) {
    seen_.room = {};
    for (std::size_t back = std::min<std::size_t>(2, lines_.size()); back > 0; --back) {
        // The end of a description may change with the hour, and the room is still the same.
        seen_.room.text += lines_[lines_.size() - back].substr(0, 80);
    }
    const std::string listed = fmt::format("{},", exits);
    for (const content::Direction way : values_of<content::Direction>) {
        if (listed.find(fmt::format(" {},", name_of(way))) != std::string::npos) {
            seen_.room.exits.add(way);
        }
    }
    if (seen_.fled && !seen_.fled_to) {
        seen_.fled_to = seen_.room;
    }
    ++seen_.rooms_shown;
    seen_.fighting = false;
    seen_.foes = 0;
}

void Reader::read_health_line(std::string_view line) {
    const std::optional<double> foe = patterns_.health_meant_by(line.substr(line.rfind(": ") + 2));
    ++seen_.rounds;
    seen_.fighting = foe.has_value();
    seen_.foe_health = foe.value_or(100);
    seen_.foes = foe ? std::max(seen_.foes, 1) : 0;
}

void Reader::read_prompt(std::string_view prompt) {
    const std::vector<std::int64_t> figures = numbers_in(prompt);
    if (std::ssize(figures) == std::ranges::count(bot_prompt, '%')) {
        seen_.health = {figures[0], figures[1]};
        seen_.sp = {figures[2], figures[3]};
        seen_.ep = {figures[4], figures[5]};
        seen_.adrenaline = figures[6];
        seen_.coins = figures[7];
    }
}

void Reader::take_in(const Heard& heard) {
    switch (heard.cue) {
    case Cue::Experience: ++seen_.kills; break;
    case Cue::NewLevel: ++seen_.level; break;
    case Cue::PackFull: seen_.pack_full = true; break;
    case Cue::YouDie: ++seen_.deaths; [[fallthrough]];
    case Cue::YouFlee:
        ++seen_.defeats;
        seen_.beaten_in = seen_.room;
        seen_.fled = value_named<content::Direction>(heard.blanks[0]);
        seen_.fled_to.reset();
        break;
    case Cue::YouAttack:
    case Cue::Attacked: ++seen_.foes; [[fallthrough]];
    case Cue::StillFighting: seen_.fighting = true; break;
    case Cue::OtherDies:
        seen_.foes = std::max(0, seen_.foes - 1);
        seen_.fighting = seen_.foes > 0;
        break;
    default: break;
    }
}

} // namespace ninefold::playthrough
