#include "../ids.hpp"
#include "field_lists.hpp"

#include "ninefold/text/suggest.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

namespace ninefold::content {

void lock_fields(Fields& f, Lock& lock) {
    f.optional("starts", lock.starts,
               "How it is found, and how it returns after the area's delay.");
    f.optional("key", lock.key, "The item that locks and unlocks it, which is not used up.");
    f.optional("pick_level", lock.pick_level,
               "Lets it be picked. At this level that is an even chance.", any_level);
}

void describe(Fields& f, Door& door) {
    f.type("door", "A door across an exit. Write it on one side: the other gets it too, in plain "
                   "sight, and unlocks without the key.");
    f.optional("name", Label{door.name}, "As it reads in mid-sentence: \"the iron gate\".");
    f.optional("keywords", Keywords{door.keywords}, "Words for it, besides those of its name.");
    lock_fields(f, door.lock);
    f.optional("secret", door.secret, "While it is shut, only `search` shows that it is there.");
    f.optional("one_sided", door.one_sided,
               "The way back does not get it, and so is always clear.");
}

namespace {

struct ExitInFull {
    Exit exit;
    std::optional<Door> door;
    bool named = false;
};

void describe(Fields& f, ExitInFull& full) {
    Exit& exit = full.exit;
    f.type("exit", "An exit, written in full.");
    f.required("to", exit.to, "Where it leads.");
    f.optional("one_way", exit.one_way, "Says that having no way back is intended.");
    f.optional("door", full.door, "A door across it.");
    f.optional("description", Prose{exit.description}, "What a player sees who looks that way.");
    f.optional("going", Label{exit.going},
               "What follows \"Ann leaves\", such as \"up the ladder\". By default the direction, "
               "or \"by the\" and its name.");
    f.optional("keywords", Keywords{exit.keywords}, "More words that `enter` takes for it.");
    f.optional("named", full.named, "Says that its name, though close to a direction, is no slip.");
    requirement_fields(
        f, exit.requirement,
        "What one who can't pass, {actor}, reads. Without this, the exit does not show to them.");
    if (full.door) {
        exit.door = std::make_shared<Door>(*full.door);
    }
}

/// It is empty, and has been reported, if the text could be neither a direction nor a name.
Way way_in(Reader& reader, const Value& value) {
    if (!reader.expect(value, Value::Kind::text, "a direction, or the name of an exit")) {
        return {};
    }
    const std::string word = folded_id(value.text);
    if (const auto direction = value_named<Direction>(word)) {
        return *direction;
    }
    if (const auto* found = std::ranges::find(short_names.values, word);
        found != short_names.values.end()) {
        reader.error(value.place, "write a direction in full",
                     std::string(names_of<Direction>.at(
                         static_cast<std::size_t>(found - short_names.values.begin()))));
        return {};
    }
    if (!is_id_part(word) || word.size() > longest_id) {
        reader.refuse(value, "a direction, or one word that names an exit");
        return {};
    }
    return Way{reader.symbols->name(reader.symbols->intern(word))};
}

} // namespace

const Exit& Exits::operator[](Way way) const {
    static const Exit none;
    const auto found = std::ranges::find(all_, way, &Exit::way);
    return found == all_.end() ? none : *found;
}

void Exits::set(Exit exit) {
    std::erase_if(all_, [&](const Exit& old) { return old.way == exit.way; });
    const auto rank = [](const Exit& one) {
        const std::optional<Direction> direction = one.way.direction();
        return direction ? static_cast<std::size_t>(*direction) : count_of<Direction>;
    };
    if (exit.to) {
        const auto place = std::ranges::upper_bound(all_, rank(exit), {}, rank);
        all_.insert(place, std::move(exit));
    }
}

template <>
void Codec<Way>::read(Reader& reader, const Value& value, Way& into, Range) {
    into = way_in(reader, value);
    if (into && !into.direction()) {
        reader.named_ways.emplace_back(into, value.place);
    }
}

template <>
Shape Codec<Way>::shape(TypeShapes& shapes, Way&, Range) {
    return {.kind = Shape::Kind::either,
            .name = "direction or exit name",
            .parts = {shape_of<Direction>(shapes), Shape{}}};
}

template <>
void Codec<Exit>::read(Reader& reader, const Value& value, Exit& into, Range) {
    into = value.is(Value::Kind::object) ? read_afresh<ExitInFull>(reader, value).exit
                                         : Exit{read_afresh<Id<RoomPlan>>(reader, value)};
}

template <>
Shape Codec<Exit>::shape(TypeShapes& shapes, Exit&, Range) {
    return {.kind = Shape::Kind::either,
            .parts = {shape_of<Id<RoomPlan>>(shapes), shape_of<ExitInFull>(shapes)}};
}

template <>
void Codec<Exits>::read(Reader& reader, const Value& value, Exits& into, Range) {
    constexpr std::size_t most_exits = 100;
    if (!reader.expect(value, Value::Kind::object, "an object in { }")) {
        return;
    }
    if (value.children.size() > most_exits) {
        reader.error(value.place, fmt::format("a room can have at most {} exits", most_exits));
        return;
    }
    reader.spend(value, value.children.size() * sizeof(Exit));
    std::set<Way> seen;
    for (const Value& member : value.children) {
        auto exit = read_afresh<Exit>(reader, member);
        exit.way = way_in(reader, key_of(member));
        const Value* named = member.find("named");
        const bool may_be_a_slip =
            exit.way && exit.to && !exit.way.direction() && !(named && named->truth);
        if (const auto near = may_be_a_slip ? text::suggest(exit.way.name(), names_of<Direction>)
                                            : std::nullopt) {
            reader.error(
                member.key_place(),
                fmt::format(
                    R"({} is nearly a direction, so as a name it needs {{"to": ..., "named": true}})",
                    quote(member.key)),
                std::string(*near));
        } else if (exit.way && !seen.insert(exit.way).second) {
            reader.error(member.key_place(), "duplicate key " + quote(member.key) +
                                                 ", which is spelt another way above");
        } else if (exit.way) {
            into.set(std::move(exit));
        }
    }
}

template <>
Shape Codec<Exits>::shape(TypeShapes& shapes, Exits&, Range) {
    return table_of(shape_of<Way>(shapes), shape_of<Exit>(shapes));
}

} // namespace ninefold::content
