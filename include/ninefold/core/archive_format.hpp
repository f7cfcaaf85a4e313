#pragma once

#include "ninefold/core/enum.hpp"
#include "ninefold/core/fields.hpp"
#include "ninefold/core/id.hpp"
#include "ninefold/core/joined.hpp"

#include <chrono>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <variant>

namespace ninefold {

/// Snapshots and recordings are archives: runs of values, each of which starts with one byte. Below
/// `Tag::number` that byte is itself the value. Counts, lengths and larger numbers are LEB128.
namespace archive {

enum Tag : std::uint8_t {
    number = 240,
    /// A length, and the bytes.
    text,
    /// A count, and the values.
    list,
    /// The number of a set of names, a count, and the values.
    named,
    /// The same, the first time that a set of names is used: the names follow its number, as text.
    newly_named,
};

template <class T>
concept Listed = requires { T::field_names; };

/// It has `write_to` and `read_from` in place of a field list.
template <class T>
concept SelfWriting = requires { &T::write_to; };

template <class T>
concept NamedEnum = std::is_enum_v<T> && requires { enum_names(T{}); };

/// An optional or an owning pointer.
template <class T>
concept Nullable = !std::is_pointer_v<T> && requires(T value) { *value; };

template <class T>
concept TupleLike = requires { std::tuple_size<T>::value; };

/// An enum's words, in the form of a field list's names.
template <class E>
std::string_view joined_names() {
    static const std::string names = joined(names_of<E>);
    return names;
}

} // namespace archive

class UnreadableArchive : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace ninefold
