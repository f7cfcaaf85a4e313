#pragma once

#include "ninefold/content/fields.hpp"
#include "ninefold/core/time.hpp"
#include "ninefold/rules/curve.hpp"

#include <algorithm>
#include <concepts>
#include <set>

// The types that a field can have, besides a struct with a field list of its own.

namespace ninefold::content {

inline constexpr Range not_negative{0, Range::vast};
inline constexpr Range percent{0, 100};
inline constexpr Range any_level{0, 1000};

/// Long text, which may be written as a list of pieces. They are joined with spaces, and an empty
/// piece starts a paragraph.
struct Prose {
    std::string& text;
};

/// A key that other code reads, such as `id`; the field list only allows and describes it.
struct ReadElsewhere {
    Shape shape;
};

// A `std::uint64_t` is a seed: all 64 bits count, and its range is ignored.
// clang-format off
template <> void Codec<bool>::read(Reader&, const Value&, bool&, Range);
template <> Shape Codec<bool>::shape(TypeShapes&, bool&, Range);
template <> void Codec<int>::read(Reader&, const Value&, int&, Range);
template <> Shape Codec<int>::shape(TypeShapes&, int&, Range);
template <> void Codec<std::int64_t>::read(Reader&, const Value&, std::int64_t&, Range);
template <> Shape Codec<std::int64_t>::shape(TypeShapes&, std::int64_t&, Range);
template <> void Codec<std::uint64_t>::read(Reader&, const Value&, std::uint64_t&, Range);
template <> Shape Codec<std::uint64_t>::shape(TypeShapes&, std::uint64_t&, Range);
template <> void Codec<double>::read(Reader&, const Value&, double&, Range);
template <> Shape Codec<double>::shape(TypeShapes&, double&, Range);
template <> void Codec<Duration>::read(Reader&, const Value&, Duration&, Range);
template <> Shape Codec<Duration>::shape(TypeShapes&, Duration&, Range);
template <> void Codec<std::string>::read(Reader&, const Value&, std::string&, Range);
template <> Shape Codec<std::string>::shape(TypeShapes&, std::string&, Range);
template <> void Codec<Prose>::read(Reader&, const Value&, Prose&, Range);
template <> Shape Codec<Prose>::shape(TypeShapes&, Prose&, Range);
template <> void Codec<ReadElsewhere>::read(Reader&, const Value&, ReadElsewhere&, Range);
template <> Shape Codec<ReadElsewhere>::shape(TypeShapes&, ReadElsewhere&, Range);
template <> void Codec<text::Template>::read(Reader&, const Value&, text::Template&, Range);
template <> Shape Codec<text::Template>::shape(TypeShapes&, text::Template&, Range);
template <> void Codec<rules::Curve>::read(Reader&, const Value&, rules::Curve&, Range);
template <> Shape Codec<rules::Curve>::shape(TypeShapes&, rules::Curve&, Range);
template <> void Codec<rules::Band>::read(Reader&, const Value&, rules::Band&, Range);
template <> Shape Codec<rules::Band>::shape(TypeShapes&, rules::Band&, Range);
// clang-format on

[[nodiscard]] Shape list_of(Shape item, std::size_t length = 0);
[[nodiscard]] Shape table_of(Shape key, Shape value);

/// `shape_of` for some type. Taking these spares each codec the code that moves shapes about.
using ShapeMaker = Shape (*)(TypeShapes&, Range);

[[nodiscard]] Shape choice_of(std::span<const std::string_view> words, std::string_view fallback);
[[nodiscard]] Shape reference_to(std::string_view noun);
[[nodiscard]] Shape or_null(TypeShapes& shapes, ShapeMaker value, Range range);
[[nodiscard]] Shape list_of(TypeShapes& shapes, ShapeMaker item, Range range = {});
[[nodiscard]] Shape table_of(TypeShapes& shapes, ShapeMaker key, ShapeMaker value, Range range);

template <class E>
    requires std::is_enum_v<E>
struct Codec<E> {
    static void read(Reader& reader, const Value& value, E& into, Range /*range*/) {
        if (const auto index = reader.choice(value, names_of<E>)) {
            into = static_cast<E>(*index);
        }
    }
    static Shape shape(TypeShapes& /*shapes*/, E& fallback, Range /*range*/) {
        return choice_of(names_of<E>, name_of(fallback));
    }
};

template <class Kind>
struct Codec<Id<Kind>> {
    static void read(Reader& reader, const Value& value, Id<Kind>& into, Range /*range*/) {
        const bool cleared = value.is(Value::Kind::null) && !value.key.empty();
        into.symbol = cleared ? 0 : reader.reference(value, words_for<Kind>.noun);
    }
    static Shape shape(TypeShapes& /*shapes*/, Id<Kind>& /*fallback*/, Range /*range*/) {
        return reference_to(words_for<Kind>.noun);
    }
};

template <class T>
struct Codec<std::optional<T>> {
    static void read(Reader& reader, const Value& value, std::optional<T>& into, Range range) {
        if (value.is(Value::Kind::null)) {
            into.reset();
        } else if (into) {
            read_value(reader, value, *into, range);
        } else if (reader.unsound) {
            read_value(reader, value, into.emplace(), range);
        } else {
            into = read_afresh<T>(reader, value, range);
        }
    }
    static Shape shape(TypeShapes& shapes, std::optional<T>& /*fallback*/, Range range) {
        return or_null(shapes, shape_of<T>, range);
    }
};

/// Something large that is often left out. It is replaced whole by an entry that extends.
template <class T>
struct Codec<std::shared_ptr<const T>> {
    static void read(Reader& reader, const Value& value, std::shared_ptr<const T>& into,
                     Range range) {
        reader.spend(value, sizeof(T));
        into = value.is(Value::Kind::null)
                   ? nullptr
                   : std::make_shared<T>(read_afresh<T>(reader, value, range));
    }
    static Shape shape(TypeShapes& shapes, std::shared_ptr<const T>& /*fallback*/, Range range) {
        return or_null(shapes, shape_of<T>, range);
    }
};

template <class T>
struct Codec<std::vector<T>> {
    static void read(Reader& reader, const Value& value, std::vector<T>& into, Range range) {
        if (reader.expect(value, Value::Kind::list, "a list in [ ]")) {
            reader.spend(value, value.children.size() * sizeof(T));
            into = std::vector<T>(value.children.size());
            const bool amending = std::exchange(reader.amending, false);
            for (std::size_t index = 0; index < into.size(); ++index) {
                read_value(reader, value.children[index], into[index], range);
            }
            reader.amending = amending;
        }
    }
    static Shape shape(TypeShapes& shapes, std::vector<T>& /*fallback*/, Range range) {
        return list_of(shapes, shape_of<T>, range);
    }
};

template <class E>
struct Codec<EnumSet<E>> {
    static void read(Reader& reader, const Value& value, EnumSet<E>& into, Range /*range*/) {
        into = {};
        if (reader.expect(value, Value::Kind::list, "a list in [ ]")) {
            for (const Value& member : value.children) {
                into.add(read_afresh<E>(reader, member));
            }
        }
    }
    static Shape shape(TypeShapes& shapes, EnumSet<E>& /*fallback*/, Range /*range*/) {
        return list_of(shapes, shape_of<E>);
    }
};

/// Reads the keys of an object, which are choices or ids, and reports any two that mean the same.
class TableKeys {
public:
    /// Empty, with a fault reported, unless `table` is an object.
    [[nodiscard]] static std::span<const Value> members_of(Reader& reader, const Value& table);

    template <class Key>
    Key read(Reader& reader, const Value& member) {
        Key key{};
        if (read_into(reader, member, key)) {
            note(reader, member, number_of(key));
        }
        return key;
    }

    [[nodiscard]] bool has(auto key) const { return seen_.contains(number_of(key)); }

private:
    template <class Key>
    static std::size_t number_of(Key key) {
        if constexpr (std::is_enum_v<Key>) {
            return static_cast<std::size_t>(key);
        } else if constexpr (std::is_same_v<Key, Way>) {
            return std::hash<std::string_view>{}(key.name());
        } else {
            return key.symbol;
        }
    }

    /// Says whether the key was good.
    static bool read_into(Reader& reader, const Value& member, const AnyField& key);
    void note(Reader& reader, const Value& member, std::size_t number);

    std::set<std::size_t> seen_;
};

template <class E, class T>
struct Codec<EnumMap<E, T>> {
    static void read(Reader& reader, const Value& value, EnumMap<E, T>& into, Range range) {
        TableKeys keys;
        for (const Value& member : TableKeys::members_of(reader, value)) {
            read_value(reader, member, into[keys.read<E>(reader, member)], range);
        }
    }
    static Shape shape(TypeShapes& shapes, EnumMap<E, T>& /*fallback*/, Range range) {
        return table_of(shapes, shape_of<E>, shape_of<T>, range);
    }
};

/// A list of two-field rows that is written as an object, such as `{"bash": 1, "cleave": 12}`.
template <class Row, class Key, class T>
struct Keyed {
    std::vector<Row>& rows;
    Key Row::* key;
    T Row::* value;
};

template <class Row, class Key, class T>
Keyed<Row, Key, T> keyed(std::vector<Row>& rows, Key Row::* key, T Row::* value) {
    return {rows, key, value};
}

template <class Key, class T>
auto keyed(std::vector<std::pair<Key, T>>& rows) {
    return keyed(rows, &std::pair<Key, T>::first, &std::pair<Key, T>::second);
}

template <class Row, class Key, class T>
struct Codec<Keyed<Row, Key, T>> {
    static void read(Reader& reader, const Value& value, Keyed<Row, Key, T>& into, Range range) {
        TableKeys keys;
        const auto inherited = std::ssize(into.rows);
        for (const Value& member : TableKeys::members_of(reader, value)) {
            const Key key = keys.read<Key>(reader, member);
            if (!member.is(Value::Kind::null)) {
                reader.spend(member, sizeof(Row));
                Row& row = into.rows.emplace_back();
                row.*into.key = key;
                row.*into.value = read_afresh<T>(reader, member, range);
            }
        }
        const auto is_replaced = [&](const Row& row) { return keys.has(row.*into.key); };
        const auto written = into.rows.begin() + inherited;
        into.rows.erase(std::remove_if(into.rows.begin(), written, is_replaced), written);
    }
    static Shape shape(TypeShapes& shapes, Keyed<Row, Key, T>& /*fallback*/, Range range) {
        return table_of(shapes, shape_of<Key>, shape_of<std::optional<T>>, range);
    }
};

} // namespace ninefold::content
