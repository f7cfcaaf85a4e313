#pragma once

#include "ninefold/content/report.hpp"

#include <optional>

namespace ninefold::content {

inline constexpr std::size_t deepest_nesting = 64;

/// A JSON value that knows where it was written.
struct Value {
    enum class Kind { null, boolean, number, text, list, object };

    Kind kind = Kind::null;
    bool truth = false;
    double number = 0;
    /// Of text; and of a whole number too large for `number` to hold exactly, its digits.
    std::string text;
    /// The items of a list, or the members of an object, in the order written.
    std::vector<Value> children;
    Place place;
    /// Set for a member of an object.
    std::string key;
    std::size_t key_offset = 0;

    [[nodiscard]] bool is(Kind other) const { return kind == other; }
    [[nodiscard]] Place key_place() const { return {place.source, key_offset}; }
    /// Null unless this is an object with that member.
    [[nodiscard]] const Value* find(std::string_view name) const;
};

/// A hash of `value` that ignores layout and the order of keys, mixed into `seed`.
[[nodiscard]] std::uint64_t digest_of(const Value& value, std::uint64_t seed = 0);

/// Reports bad syntax and repeated keys. It reads on past slips whose meaning is plain, such as
/// a trailing comma, and gives nothing when it cannot. Throws `TooLarge`.
std::optional<Value> parse_json(const Source& source, Report& report);

/// Text in quotes and with escapes. Bytes that are not UTF-8 are replaced.
[[nodiscard]] std::string as_json(std::string_view text);

} // namespace ninefold::content
