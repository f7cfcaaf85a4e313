#pragma once

#include "ninefold/core/archive_format.hpp"

#include <bit>
#include <unordered_map>
#include <utility>

namespace ninefold {

/// Writes plain data, by its field lists.
class ArchiveWriter {
public:
    /// Several values are written one after another.
    void operator()(const auto&... values) { (write(values), ...); }

    /// For a `write_to`, which must write one value: the next `count` become one.
    void begin_list(std::size_t count);

    /// Gives what has been written so far. What follows can be read only after it.
    std::string take() { return std::exchange(bytes_, {}); }
    [[nodiscard]] std::size_t size() const { return bytes_.size(); }

    /// False for an archive that is kept, in which a password has only a stand-in.
    bool keeps_secrets = true;

private:
    void write_count(std::uint64_t count);
    void write_number(std::uint64_t number);
    void write(std::string_view text);
    void write(const std::string& text) { write(std::string_view{text}); }

    /// The names must outlive the writer.
    void begin_named(std::string_view names, std::size_t count);

    template <class Kind>
    void write(const Id<Kind>& id) {
        write_number(id.symbol);
    }

    template <class Count, class Period>
    void write(const std::chrono::duration<Count, Period>& time) {
        write(time.count());
    }

    template <class Clock, class Unit>
    void write(const std::chrono::time_point<Clock, Unit>& when) {
        write(when.time_since_epoch());
    }

    template <class E, class T>
    void write(const EnumMap<E, T>& map) {
        begin_named(archive::joined_names<E>(), count_of<E>);
        for (const T& member : map.values) {
            write(member);
        }
    }

    template <class E>
    void write(const EnumSet<E>& set) {
        std::uint64_t bits = 0;
        for (std::size_t place = 0; !set.empty() && place < count_of<E>; ++place) {
            bits |= std::uint64_t{set.has(values_of<E>[place])} << place;
        }
        begin_named(archive::joined_names<E>(), 1);
        write_number(bits);
    }

    template <class... Kinds>
    void write(const std::variant<Kinds...>& choice) {
        begin_list(2);
        write(choice.index());
        std::visit(*this, choice);
    }

    template <class T>
    void write(const T& value) {
        if constexpr (archive::SelfWriting<T>) {
            value.write_to(*this);
        } else if constexpr (archive::Listed<T>) {
            if constexpr (requires { T::require_every_field(value); }) {
                T::require_every_field(value);
            }
            value.visit_fields([this](const auto&... fields) {
                begin_named(T::field_names, sizeof...(fields));
                (*this)(fields...);
            });
        } else if constexpr (std::is_scalar_v<T>) {
            write_scalar(value);
        } else if constexpr (archive::Nullable<T>) {
            begin_list(value ? 1 : 0);
            if (value) {
                write(*value);
            }
        } else if constexpr (archive::TupleLike<T>) {
            begin_list(std::tuple_size_v<T>);
            std::apply(*this, value);
        } else if constexpr (std::is_empty_v<T>) {
            begin_named({}, 0);
        } else {
            begin_list(value.size());
            for (const auto& member : value) {
                write(member);
            }
        }
    }

    template <class T>
    void write_scalar(T value) {
        static_assert(!std::is_pointer_v<T>, "live state holds ids and handles, never pointers");
        if constexpr (std::is_floating_point_v<T>) {
            // A round figure ends in zeros, which this puts where they take no room.
            write_number(__builtin_bswap64(std::bit_cast<std::uint64_t>(double{value})));
        } else if constexpr (std::is_signed_v<T>) {
            const auto bits = static_cast<std::uint64_t>(std::int64_t{value});
            write_number(value < 0 ? ~(bits << 1U) : bits << 1U);
        } else {
            if constexpr (archive::NamedEnum<T>) {
                begin_named(archive::joined_names<T>(), 1);
            }
            write_number(static_cast<std::uint64_t>(value));
        }
    }

    std::string bytes_;
    std::unordered_map<const char*, std::size_t> name_sets_;
};

} // namespace ninefold
