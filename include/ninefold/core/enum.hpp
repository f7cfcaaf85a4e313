#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace ninefold {

// An enum that data, saves or players spell out has an `enum_names(E)` beside it, which lists the
// words in the order of its values. Everything here is worked out from that list.

template <class... Words>
[[nodiscard]] constexpr auto spelled(Words... words) {
    return std::array<std::string_view, sizeof...(Words)>{words...};
}

template <class E>
inline constexpr auto names_of = enum_names(E{});

template <class E>
inline constexpr std::size_t count_of = names_of<E>.size();

template <class E>
inline constexpr auto values_of = [] {
    std::array<E, count_of<E>> values{};
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = static_cast<E>(i);
    }
    return values;
}();

template <class E>
[[nodiscard]] constexpr std::string_view name_of(E value) {
    return names_of<E>[static_cast<std::size_t>(value)];
}

template <class E>
[[nodiscard]] constexpr std::optional<E> value_named(std::string_view name) {
    for (const E value : values_of<E>) {
        if (name_of(value) == name) {
            return value;
        }
    }
    return std::nullopt;
}

/// One `T` for each value of `E`.
template <class E, class T>
struct EnumMap {
    std::array<T, count_of<E>> values{};

    constexpr T& operator[](E key) { return values[static_cast<std::size_t>(key)]; }
    [[nodiscard]] constexpr const T& operator[](E key) const {
        return values[static_cast<std::size_t>(key)];
    }
    bool operator==(const EnumMap&) const = default;
};

template <class E>
class EnumSet {
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<E> members) {
        for (const E member : members) {
            add(member);
        }
    }

    [[nodiscard]] static constexpr EnumSet all() {
        EnumSet every;
        for (const E member : values_of<E>) {
            every.add(member);
        }
        return every;
    }

    [[nodiscard]] constexpr bool has(E member) const { return (bits_ & bit(member)) != 0; }
    [[nodiscard]] constexpr bool has_any(EnumSet others) const {
        return (bits_ & others.bits_) != 0;
    }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    constexpr void add(E member) { bits_ |= bit(member); }
    constexpr void add(EnumSet others) { bits_ |= others.bits_; }
    constexpr void remove(E member) { bits_ &= ~bit(member); }
    constexpr void remove(EnumSet others) { bits_ &= ~others.bits_; }
    bool operator==(const EnumSet&) const = default;

private:
    [[nodiscard]] static constexpr std::uint64_t bit(E member) {
        static_assert(count_of<E> <= 64);
        return std::uint64_t{1} << static_cast<unsigned>(member);
    }

    std::uint64_t bits_ = 0;
};

} // namespace ninefold
