#include "wording.hpp"

#include "ninefold/play/ways.hpp"
#include "ninefold/world/gear.hpp"
#include "ninefold/world/light.hpp"
#include "ninefold/world/vitals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <unordered_map>

namespace ninefold::view {
namespace {

std::int64_t rounded_up(double value) {
    return static_cast<std::int64_t>(std::ceil(std::max(0.0, value)));
}

std::int64_t rounded_down(double value) {
    return static_cast<std::int64_t>(value);
}

/// M10: the leading weapon is always in the main slot, whichever hand that is.
std::string slot_label(const world::Character& wearer, content::Slot slot) {
    const bool swapped = wearer.stance.left_hand_leads && slot == content::Slot::MainHand;
    return swapped ? "Main (left)" : label_of(slot);
}

} // namespace

std::string figure(double value, int decimals) {
    const double scale = std::pow(10, decimals);
    // Adding zero turns -0 into 0.
    return fmt::format("{}", (std::round(value * scale) / scale) + 0.0);
}

std::string signed_figure(double value) {
    const std::string digits = figure(value);
    return digits.starts_with('-') ? digits : "+" + digits;
}

std::string percent(double value) {
    return figure(value) + "%";
}

std::string clock_time(Duration duration) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(duration).count();
    if (seconds < 60) {
        return fmt::format("{}s", std::max<std::int64_t>(seconds, 0));
    }
    return seconds % 60 == 0 ? fmt::format("{}m", seconds / 60)
                             : fmt::format("{}m {}s", seconds / 60, seconds % 60);
}

std::string Gauge::spelled() const {
    std::string figures;
    spell_onto(figures);
    return figures;
}

void Gauge::spell_onto(std::string& line) const {
    constexpr std::size_t longest = 20;
    std::array<char, (2 * longest) + 1> digits;
    char* end = std::to_chars(digits.data(), digits.data() + longest, now).ptr;
    *end++ = '/';
    line.append(digits.data(), std::to_chars(end, end + longest, most).ptr - digits.data());
}

double Gauge::share() const {
    return most > 0 ? static_cast<double>(now) / static_cast<double>(most) : 1;
}

Gauges gauges_of(const world::World& world, const world::Character& character) {
    const world::Vitals vitals = world::current_vitals(world, character);
    const world::Sheet& sheet = character.sheet;
    Gauges gauges{{rounded_up(vitals.health), rounded_up(sheet.max_health)},
                  {rounded_down(vitals.sp), rounded_down(sheet.max_sp)},
                  {rounded_down(vitals.ep), rounded_down(sheet.max_ep)},
                  rounded_down(vitals.adrenaline)};
    if (const content::Class* own_class = world.class_of(character)) {
        for (const Id<content::Resource> id : own_class->resources) {
            const content::Resource& kind = world.content().resources[id];
            gauges.resources.push_back(
                {&kind, {rounded_down(world::resource_of(world, character, id)), kind.most}});
        }
    }
    return gauges;
}

text::Colour colour_of(Gauge gauge) {
    if (gauge.share() > 0.6) {
        return text::Colour::green;
    }
    return gauge.share() > 0.3 ? text::Colour::yellow : text::Colour::red;
}

MessageKey condition_of(Gauge health) {
    static constexpr std::array by_fifths{"health.near_death"_msg, "health.badly_wounded"_msg,
                                          "health.wounded"_msg, "health.hurt"_msg,
                                          "health.scratched"_msg};
    if (health.now >= health.most) {
        return "health.unhurt"_msg;
    }
    return health.now == 0 ? "health.fallen"_msg
                           : by_fifths[static_cast<std::size_t>(health.share() * by_fifths.size())];
}

std::string race_and_class(const Page& page, const world::Player& player) {
    return fmt::format("{}{}{}", name_in(page.content.races, player.race), player.race ? " " : "",
                       name_in(page.content.classes, player.character_class));
}

std::string room_name(const Page& page, Id<content::RoomPlan> room) {
    return world::is_too_dark(page.world, page.reader, room) ? page.phrase("look.darkness"_msg)
                                                             : page.content.rooms[room].name;
}

bool is_shut(const Page& page, const content::RoomPlan& plan, const content::Exit& exit) {
    return exit.door && play::is_apparent(page.world, page.reader, plan, exit) &&
           !play::is_clear(page.world, page.reader, plan, exit);
}

std::string item_label(const Page& page, const world::Item& item) {
    Phrases marks;
    if (item.condition <= 99) {
        marks.push_back(percent(std::ceil(item.condition)));
    }
    if (item.edge > 0) {
        marks.push_back(page.phrase("look.sharpened"_msg));
    }
    for (const auto& [shows, key] : {std::pair{item.spiked, "look.spiked"_msg},
                                     {item.kept, "look.kept"_msg},
                                     {item.doused, "look.doused"_msg}}) {
        if (shows) {
            marks.push_back(page.phrase(key));
        }
    }
    if (item.spent > 0) {
        marks.push_back(
            page.phrase("look.charges"_msg, {.amount = world::charges_left(page.world, item)}));
    }
    for (const auto rune : item.runes) {
        if (const auto name = name_in(page.content.runes, rune); !name.empty()) {
            marks.emplace_back(name);
        }
    }
    const std::string& name = page.world.kind_of(item).name;
    return marks.empty() ? name : fmt::format("{} ({})", name, joined(marks));
}

void list_counted(const Writer& writer, const Phrases& lines, std::string_view indent,
                  text::Colour colour) {
    if (lines.size() == 1) {
        writer.out.write(indent).write(lines.front(), colour).end_line(indent.size() + 2);
        return;
    }
    std::unordered_map<std::string_view, int> counts;
    for (const std::string& line : lines) {
        ++counts[line];
    }
    for (const std::string& line : lines) {
        const int count = std::exchange(counts[line], 0);
        if (count > 0) {
            writer.out.write(indent).write(line, colour);
            writer.out.write(count > 1 ? fmt::format(" (x{})", count) : "");
            writer.out.end_line(indent.size() + 2);
        }
    }
}

void list_items(const Page& page, const std::vector<world::Item>& items) {
    Phrases labels;
    for (const world::Item& item : items) {
        labels.push_back(item_label(page, item));
    }
    list_counted(page, labels);
}

void list_equipment(const Page& page, const world::Character& wearer) {
    for (const content::Slot slot : values_of<content::Slot>) {
        if (const Boxed<world::Item>& item = wearer.equipment[slot]) {
            page.row(slot_label(wearer, slot), item_label(page, *item));
        }
    }
}

} // namespace ninefold::view
