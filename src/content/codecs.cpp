#include "ninefold/content/codecs.hpp"

#include "ninefold/core/sort_by.hpp"

#include <fmt/format.h>

#include <charconv>

namespace ninefold::content {
namespace {

Shape number_shape(Shape::Kind kind, double fallback, Range range) {
    const bool legal = fallback >= range.least && fallback <= range.most;
    return {.kind = kind, .range = range, .fallback = legal ? fmt::format("{}", fallback) : ""};
}

void append_prose(std::string& prose, const std::string& piece) {
    if (piece.empty()) {
        prose += "\n\n";
        return;
    }
    prose += prose.empty() || prose.ends_with('\n') ? "" : " ";
    prose += piece;
}

} // namespace

Shape list_of(Shape item, std::size_t length) {
    item.nullable = false;
    return {.kind = Shape::Kind::list, .parts = {std::move(item)}, .length = length};
}

Shape table_of(Shape key, Shape value) {
    key.nullable = false;
    return {.kind = Shape::Kind::table, .parts = {std::move(key), std::move(value)}};
}

Shape choice_of(std::span<const std::string_view> words, std::string_view fallback) {
    return {.kind = Shape::Kind::choice, .words = words, .fallback = quote(fallback)};
}

Shape reference_to(std::string_view noun) {
    return {.kind = Shape::Kind::reference, .name = noun, .nullable = true};
}

Shape or_null(TypeShapes& shapes, ShapeMaker value, Range range) {
    Shape shape = value(shapes, range);
    shape.nullable = true;
    return shape;
}

Shape list_of(TypeShapes& shapes, ShapeMaker item, Range range) {
    return list_of(item(shapes, range));
}

Shape table_of(TypeShapes& shapes, ShapeMaker key, ShapeMaker value, Range range) {
    return table_of(key(shapes, {}), value(shapes, range));
}

std::span<const Value> TableKeys::members_of(Reader& reader, const Value& table) {
    return reader.expect(table, Value::Kind::object, "an object in { }") ? table.children
                                                                         : std::span<const Value>{};
}

bool TableKeys::read_into(Reader& reader, const Value& member, const AnyField& key) {
    const std::size_t faults = reader.faults();
    key.read(reader, key_of(member), key.place, {});
    return reader.faults() == faults;
}

void TableKeys::note(Reader& reader, const Value& member, std::size_t number) {
    if (!seen_.insert(number).second) {
        reader.error(member.key_place(),
                     "duplicate key " + quote(member.key) + ", which is spelt another way above");
    }
}

template <>
void Codec<bool>::read(Reader& reader, const Value& value, bool& into, Range) {
    if (reader.expect(value, Value::Kind::boolean, "true or false")) {
        into = value.truth;
    }
}

template <>
Shape Codec<bool>::shape(TypeShapes&, bool& fallback, Range) {
    return {.kind = Shape::Kind::boolean, .fallback = fallback ? "true" : "false"};
}

template <>
void Codec<int>::read(Reader& reader, const Value& value, int& into, Range range) {
    into = static_cast<int>(reader.whole(value, range).value_or(into));
}

template <>
Shape Codec<int>::shape(TypeShapes&, int& fallback, Range range) {
    return number_shape(Shape::Kind::whole, fallback, range);
}

template <>
void Codec<std::int64_t>::read(Reader& reader, const Value& value, std::int64_t& into,
                               Range range) {
    into = static_cast<std::int64_t>(reader.whole(value, range).value_or(0));
}

template <>
Shape Codec<std::int64_t>::shape(TypeShapes&, std::int64_t& fallback, Range range) {
    return number_shape(Shape::Kind::whole, static_cast<double>(fallback), range);
}

template <>
void Codec<std::uint64_t>::read(Reader& reader, const Value& value, std::uint64_t& into, Range) {
    if (value.is(Value::Kind::number) && !value.text.empty()) {
        std::from_chars(value.text.data(), value.text.data() + value.text.size(), into);
    } else if (value.number >= 0x1p53) {
        reader.refuse(value, "a whole number of at most 64 bits, written out in full");
    } else {
        into = static_cast<std::uint64_t>(reader.whole(value, {0, 0x1p53}).value_or(0));
    }
}

template <>
Shape Codec<std::uint64_t>::shape(TypeShapes&, std::uint64_t& fallback, Range) {
    return number_shape(Shape::Kind::whole, static_cast<double>(fallback), not_negative);
}

template <>
void Codec<double>::read(Reader& reader, const Value& value, double& into, Range range) {
    into = reader.number(value, range).value_or(into);
}

template <>
Shape Codec<double>::shape(TypeShapes&, double& fallback, Range range) {
    return number_shape(Shape::Kind::number, fallback, range);
}

template <>
void Codec<Duration>::read(Reader& reader, const Value& value, Duration& into, Range range) {
    if (const auto seconds = reader.number(value, {std::max(range.least, 0.0), range.most})) {
        into = from_seconds(*seconds);
    }
}

template <>
Shape Codec<Duration>::shape(TypeShapes&, Duration& fallback, Range range) {
    return number_shape(Shape::Kind::seconds, in_seconds(fallback),
                        {std::max(range.least, 0.0), range.most});
}

template <>
void Codec<std::string>::read(Reader& reader, const Value& value, std::string& into, Range) {
    if (const std::string* text = reader.text(value)) {
        into = *text;
    }
}

template <>
Shape Codec<std::string>::shape(TypeShapes&, std::string& fallback, Range) {
    return {.kind = Shape::Kind::text, .fallback = fallback.empty() ? "" : quote(fallback)};
}

template <>
void Codec<Prose>::read(Reader& reader, const Value& value, Prose& into, Range) {
    if (!value.is(Value::Kind::list)) {
        read_value(reader, value, into.text);
        return;
    }
    into.text.clear();
    for (const std::string& piece : read_afresh<std::vector<std::string>>(reader, value)) {
        append_prose(into.text, piece);
    }
}

template <>
Shape Codec<Prose>::shape(TypeShapes&, Prose&, Range) {
    return {.kind = Shape::Kind::either, .name = "prose", .parts = {Shape{}, list_of(Shape{})}};
}

template <>
void Codec<ReadElsewhere>::read(Reader&, const Value&, ReadElsewhere&, Range) {}

template <>
Shape Codec<ReadElsewhere>::shape(TypeShapes&, ReadElsewhere& field, Range) {
    return field.shape;
}

template <>
void Codec<text::Template>::read(Reader& reader, const Value& value, text::Template& into, Range) {
    if (auto parsed = reader.markup(value)) {
        into = std::move(*parsed);
    }
}

template <>
Shape Codec<text::Template>::shape(TypeShapes&, text::Template&, Range) {
    return {.kind = Shape::Kind::markup};
}

template <>
void Codec<rules::Curve>::read(Reader& reader, const Value& value, rules::Curve& into,
                               Range range) {
    into.points.clear();
    if (!value.is(Value::Kind::object)) {
        if (reader.expect(value, Value::Kind::number,
                          R"(a number, or a curve like {"1": 5, "100": 20})")) {
            into.points.push_back({0, read_afresh<double>(reader, value, range)});
        }
        return;
    }
    for (const Value& point : value.children) {
        const auto x = reader.numeral(point);
        const auto y = read_afresh<double>(reader, point, range);
        if (x) {
            into.points.push_back({*x, y});
        }
    }
    sort_by(into.points, &rules::Curve::Point::x);
    const auto repeat = std::ranges::adjacent_find(into.points, {}, &rules::Curve::Point::x);
    if (repeat != into.points.end()) {
        reader.error(value.place, fmt::format("this curve has two points at {}", repeat->x));
    } else if (value.children.empty()) {
        reader.error(value.place, "a curve needs at least one point, such as {\"1\": 5}");
    }
}

template <>
Shape Codec<rules::Curve>::shape(TypeShapes&, rules::Curve&, Range range) {
    const Shape number{.kind = Shape::Kind::number, .range = range};
    return {.kind = Shape::Kind::either,
            .range = range,
            .name = "curve",
            .parts = {number, table_of({.kind = Shape::Kind::numeral}, number)}};
}

template <>
void Codec<rules::Band>::read(Reader& reader, const Value& value, rules::Band& into, Range range) {
    const std::size_t faults = reader.faults();
    const auto ends = read_afresh<std::vector<double>>(reader, value, range);
    if (reader.faults() != faults) {
        return;
    }
    if (ends.size() != 2 || ends[0] > ends[1]) {
        reader.error(value.place, "this must be two numbers, the lower first, such as [4, 10]");
        return;
    }
    into = {ends[0], ends[1]};
}

template <>
Shape Codec<rules::Band>::shape(TypeShapes& shapes, rules::Band&, Range range) {
    return list_of(shape_of<double>(shapes, range), 2);
}

} // namespace ninefold::content
