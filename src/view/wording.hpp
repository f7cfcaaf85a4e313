#pragma once

#include "ninefold/core/joined.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/view/page.hpp"

#include <cstdint>
#include <string>
#include <vector>

// How figures and conditions are put, wherever they are shown.

namespace ninefold::view {

using Phrases = std::vector<std::string>;

/// To at most `decimals` places, with no trailing zeros.
[[nodiscard]] std::string figure(double value, int decimals = 1);
[[nodiscard]] std::string signed_figure(double value);
[[nodiscard]] std::string percent(double value);
/// "4s", "2m 30s". Part of a second counts as a whole one.
[[nodiscard]] std::string clock_time(Duration duration);

/// An enum's word, as players read it.
template <class E>
[[nodiscard]] std::string label_of(E value) {
    return text::capitalised(text::spaced(name_of(value)));
}

template <class E>
[[nodiscard]] std::vector<std::string_view> names_in(EnumSet<E> set) {
    std::vector<std::string_view> names;
    for (const E value : values_of<E>) {
        if (set.has(value)) {
            names.push_back(name_of(value));
        }
    }
    return names;
}

/// Empty for an id that a reload has taken away.
template <class Kind>
[[nodiscard]] std::string_view name_in(const content::Table<Kind>& table, Id<Kind> id) {
    const Kind* entry = table.find(id);
    return entry ? std::string_view{entry->name} : std::string_view{};
}

struct Gauge {
    std::int64_t now = 0;
    std::int64_t most = 0;

    /// "18/20".
    [[nodiscard]] std::string spelled() const;
    void spell_onto(std::string& line) const;
    [[nodiscard]] double share() const;
};

struct ResourceGauge {
    const content::Resource* kind = nullptr;
    Gauge gauge;
};

/// Vitals as players see them. Health rounds up, so no one alive shows 0.
struct Gauges {
    Gauge health;
    Gauge sp;
    Gauge ep;
    std::int64_t adrenaline = 0;
    /// Those of its class.
    std::vector<ResourceGauge> resources;
};

[[nodiscard]] Gauges gauges_of(const world::World& world, const world::Character& character);
[[nodiscard]] text::Colour colour_of(Gauge gauge);
/// "unhurt" down to "fallen".
[[nodiscard]] MessageKey condition_of(Gauge health);

/// "elf mage", or only the class in a game without races.
[[nodiscard]] std::string race_and_class(const Page& page, const world::Player& player);

/// Or "darkness", for a room that the reader could not see in.
[[nodiscard]] std::string room_name(const Page& page, Id<content::RoomPlan> room);

/// Whether the reader can see a door across this exit, and it is not open.
[[nodiscard]] bool is_shut(const Page& page, const content::RoomPlan& plan,
                           const content::Exit& exit);

/// An item's name, and in brackets whatever sets this one apart.
[[nodiscard]] std::string item_label(const Page& page, const world::Item& item);
/// One to a line, in order, with a count in place of repeats.
void list_counted(const Writer& writer, const Phrases& lines, std::string_view indent = "  ",
                  text::Colour colour = text::Colour::plain);
void list_items(const Page& page, const std::vector<world::Item>& items);
/// A row for each slot in use.
void list_equipment(const Page& page, const world::Character& wearer);

} // namespace ninefold::view
