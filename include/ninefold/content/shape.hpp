#pragma once

#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ninefold::content {

/// The values that a number may take, ends included; in seconds, for a duration.
/// On a list, a table or a curve it applies to each number inside.
struct Range {
    static constexpr double vast = 1e9;

    double least = -vast;
    double most = vast;

    /// Such as "from 1 to 100".
    [[nodiscard]] std::string text() const;
    bool operator==(const Range&) const = default;
};

struct TypeShape;

/// What may be written for one field. Schemas and the field reference are made from these.
struct Shape {
    enum class Kind {
        boolean,
        whole,
        number,
        seconds,
        text,
        markup,
        /// A number, as the key of a table.
        numeral,
        /// One of `words`.
        choice,
        /// The id of a `name`.
        reference,
        /// Any number of `parts[0]`, or exactly `length` when that is set.
        list,
        /// An object with keys like `parts[0]` and values like `parts[1]`.
        table,
        /// An object with the fields of `type`.
        object,
        /// Any one of `parts`.
        either,
        /// Any one of the objects in `parts`, told apart by their first field.
        tagged,
    };

    Kind kind = Kind::text;
    Range range;
    /// Except in a reference, it is optional: what the field reference calls this shape.
    std::string_view name;
    std::span<const std::string_view> words;
    std::vector<Shape> parts;
    std::size_t length = 0;
    const TypeShape* type = nullptr;
    /// Whether `null` may be written, to take away what `extends` gave.
    bool nullable = false;
    /// The default as JSON, or nothing when it is empty or absent.
    std::string fallback;
};

struct FieldShape {
    std::string key;
    std::string description;
    bool required = false;
    Shape shape;
    bool built_in = false;
};

struct TypeShape {
    std::string name;
    std::string description;
    std::vector<FieldShape> fields;
};

/// Every type that has been described, in the order met.
using TypeShapes = std::deque<TypeShape>;

} // namespace ninefold::content
