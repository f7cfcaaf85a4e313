#include "field_lists.hpp"

#include "ninefold/core/joined.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

namespace ninefold::content {
namespace {

struct GrowingAmount {
    rules::Curve level;
    rules::Curve rank;
    Range range;
};

void describe(Fields& f, GrowingAmount& amount) {
    f.type("growing amount", "A figure that grows. With both curves, the two are multiplied.");
    f.optional("level", amount.level, "The figure by level.", amount.range);
    // Beside a level curve this is a factor, and so may be under the least for the figure itself.
    f.optional("rank", amount.rank, "The figure by style rank.",
               {std::min(amount.range.least, 0.0), amount.range.most});
    f.check(f.given("level") || f.given("rank"), "", "this needs a \"level\" or \"rank\" curve");
}

/// Replaces the triggers that stood under this key, and keeps those under the other.
void trigger_list_field(Fields& f, std::string_view key, std::vector<Trigger>& triggers,
                        std::string_view description) {
    std::vector<Trigger> written;
    f.optional(key, written, description);
    if (f.given(key)) {
        const bool under_procs = key == "procs";
        std::erase_if(triggers, [&](const Trigger& old) { return old.under_procs == under_procs; });
        for (Trigger& trigger : written) {
            triggers.emplace_back(std::move(trigger)).under_procs = under_procs;
        }
    }
}

bool is_bare_curve(const Value& value) {
    return !value.children.empty() && value.children.front().key.find_first_of("-0123456789") == 0;
}

} // namespace

template <>
void Codec<Amount>::read(Reader& reader, const Value& value, Amount& into, Range range) {
    if (!value.is(Value::Kind::object)) {
        if (reader.expect(value, Value::Kind::number,
                          R"(a number, or like {"level": {"1": 5, "100": 20}})")) {
            into = {read_afresh<double>(reader, value, range)};
        }
    } else if (is_bare_curve(value)) {
        reader.error(value.place,
                     R"(say what this grows with: write {"level": {...}} or {"rank": {...}})");
    } else {
        GrowingAmount curves{.range = range};
        read_value(reader, value, curves);
        into = {1, std::move(curves.level), std::move(curves.rank)};
    }
}

template <>
Shape Codec<Amount>::shape(TypeShapes& shapes, Amount& fallback, Range range) {
    return {.kind = Shape::Kind::either,
            .range = range,
            .name = "amount",
            .parts = {shape_of<double>(shapes, range), shape_of<GrowingAmount>(shapes)},
            .fallback = fmt::format("{}", fallback.factor)};
}

template <>
void Codec<WithVariables>::read(Reader& reader, const Value& value, WithVariables& into, Range) {
    if (auto parsed = reader.markup(value, true)) {
        into.text = std::move(*parsed);
    }
}

template <>
Shape Codec<WithVariables>::shape(TypeShapes&, WithVariables&, Range) {
    return {.kind = Shape::Kind::markup};
}

template <>
void Codec<Keywords>::read(Reader& reader, const Value& value, Keywords& into, Range) {
    read_value(reader, value, into.words);
    std::ranges::transform(into.words, into.words.begin(), folded_id);
    for (const Value& word : value.children) {
        if (word.is(Value::Kind::text) && text::trimmed(word.text).empty()) {
            reader.error(word.place, "a keyword cannot be blank");
        }
    }
}

template <>
Shape Codec<Keywords>::shape(TypeShapes&, Keywords&, Range) {
    return list_of({});
}

template <>
void Codec<Lines>::read(Reader& reader, const Value& value, Lines& into, Range) {
    into.text = value.is(Value::Kind::list)
                    ? joined(read_afresh<std::vector<std::string>>(reader, value), "\n")
                    : read_afresh<std::string>(reader, value);
}

template <>
Shape Codec<Lines>::shape(TypeShapes&, Lines&, Range) {
    return {.kind = Shape::Kind::either, .parts = {Shape{}, list_of({})}};
}

template <>
void Codec<Hours>::read(Reader& reader, const Value& value, Hours& into, Range) {
    if (!value.is(Value::Kind::list)) {
        const int hour = read_afresh<int>(reader, value, any_hour);
        into = {hour, hour + 1};
        return;
    }
    const std::size_t faults = reader.faults();
    const auto ends = read_afresh<std::vector<int>>(reader, value, {0, hours_in_a_day});
    if (ends.size() == 2 && ends[0] % hours_in_a_day != ends[1]) {
        into = {ends[0] % hours_in_a_day, ends[1]};
    } else if (reader.faults() == faults) {
        reader.error(
            value.place,
            "this must be one hour, or two that differ, such as [8, 20] for from 8 until 20");
    }
}

template <>
Shape Codec<Hours>::shape(TypeShapes& shapes, Hours&, Range) {
    return {.kind = Shape::Kind::either,
            .name = "hours",
            .parts = {shape_of<int>(shapes, any_hour),
                      list_of(shape_of<int>(shapes, {0, hours_in_a_day}), 2)}};
}

template <>
void Codec<Label>::read(Reader& reader, const Value& value, Label& into, Range) {
    if (const std::string* text = reader.text(value)) {
        if (text::trimmed(*text).empty() || text->find('\n') != std::string::npos) {
            reader.refuse(value, "some words on one line");
        }
        into.text = *text;
    }
}

template <>
Shape Codec<Label>::shape(TypeShapes& shapes, Label& fallback, Range range) {
    return Codec<std::string>::shape(shapes, fallback.text, range);
}

template <>
void Codec<LevelSpan>::read(Reader& reader, const Value& value, LevelSpan& into, Range) {
    const std::size_t faults = reader.faults();
    const auto ends = read_afresh<std::vector<int>>(reader, value, any_level);
    if (reader.faults() != faults) {
        return;
    }
    if (ends.size() != 2 || ends[0] > ends[1]) {
        reader.error(value.place, "this must be two levels, the lower first, such as [1, 5]");
        return;
    }
    into.lowest = ends[0];
    into.highest = ends[1];
}

template <>
Shape Codec<LevelSpan>::shape(TypeShapes& shapes, LevelSpan& fallback, Range) {
    Shape shape = list_of(shape_of<int>(shapes, any_level), 2);
    shape.fallback = fmt::format("[{}, {}]", fallback.lowest, fallback.highest);
    return shape;
}

template <>
void Codec<Verb>::read(Reader& reader, const Value& value, Verb& into, Range) {
    if (!value.is(Value::Kind::list) || value.children.size() != 2) {
        reader.error(value.place, R"(a verb must be two forms, such as ["slash", "slashes"])");
        return;
    }
    Label you{into.you};
    Label other{into.other};
    read_value(reader, value.children[0], you);
    read_value(reader, value.children[1], other);
}

template <>
Shape Codec<Verb>::shape(TypeShapes&, Verb& fallback, Range) {
    Shape shape = list_of({}, 2);
    shape.name = "verb";
    if (!fallback.you.empty()) {
        shape.fallback = fmt::format("[{}, {}]", quote(fallback.you), quote(fallback.other));
    }
    return shape;
}

void describe(Fields& f, rules::StatStep& step) {
    f.type("stat step", "A bonus that a stat gives in steps.");
    f.required("above", step.above, "The stat gives nothing up to this figure.", {0, 1000});
    f.required("per", step.per, "The points of the stat in each step.", {1, 1000});
}

void entry_fields(Fields& f, std::string_view noun, AnyEntry& entry, std::string_view description,
                  std::string_view name_description) {
    f.type(noun, description);
    f.required("id", ReadElsewhere{}, "What other entries call it.");
    f.optional("extends", ReadElsewhere{{.kind = Shape::Kind::reference, .name = noun}},
               "Another entry to start from.");
    if (name_description.empty()) {
        f.optional("name", Label{entry.name},
                   "What players call it. By default, its id with spaces for dashes.");
    } else {
        f.required("name", Label{entry.name}, name_description);
    }
    f.optional("description", Prose{entry.description}, "What players read about it.");
}

void trait_fields(Fields& f, Traits& traits) {
    f.optional("modifiers", keyed(traits.modifiers), "What it adds to its bearer's figures.",
               signed_figure);
    f.optional("resists", keyed(traits.resists),
               "The percent of each type of damage that it stops; a negative figure adds damage.",
               {-1000, 100});
    f.optional("states", traits.states, "The states that it puts its bearer in.");
    f.optional("grants", traits.grants, "Abilities that its bearer can use.");
    trigger_list_field(f, "procs", traits.triggers, "What its bearer's swings and spells set off.");
    trigger_list_field(f, "triggers", traits.triggers, "What it does when something happens.");
}

void zone_field(Fields& f, Traits& traits) {
    f.optional("zones", keyed(traits.zones),
               "Points added to an NPC's mitigation in a zone; a negative sum is a soft spot.",
               {-100, 100});
}

void describe(Fields& f, Needs& needs) {
    f.type("needs", "What a style or an ability asks of its user. All that is given must hold.");
    f.optional("weapon", needs.weapon, "The leading weapon is of one of these kinds.");
    f.optional("two_handed", needs.two_handed, "A two-handed weapon.");
    f.optional("two_weapons", needs.two_weapons, "A one-handed melee weapon in each hand.");
    f.optional("shield", needs.shield, "A shield.");
    f.optional("hidden", needs.hidden, "The user is hidden.");
    f.check(needs.two_handed + needs.two_weapons + needs.shield <= 1, "",
            "two hands can meet only one of \"two_handed\", \"two_weapons\" and \"shield\"");
}

} // namespace ninefold::content
