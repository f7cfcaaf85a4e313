#pragma once

#include "ninefold/core/archive_format.hpp"
#include "ninefold/core/symbols.hpp"

#include <bit>
#include <deque>
#include <memory>
#include <utility>
#include <vector>

namespace ninefold {

/// Reads what an `ArchiveWriter` wrote, in this release or an earlier one. It throws
/// `UnreadableArchive`.
class ArchiveReader {
public:
    /// The bytes must outlive the reader. Words that are only borrowed are kept in `symbols`.
    explicit ArchiveReader(std::string_view bytes, Symbols* symbols = nullptr)
        : rest_(bytes), symbols_(symbols) {}

    void operator()(auto&... values) { (read(values), ...); }

    template <class T>
    T take() {
        T value{};
        read(value);
        return value;
    }

    void begin_list_of(std::size_t count);

    [[nodiscard]] bool at_end() const { return rest_.empty(); }

    /// Goes on with the next part of the same archive.
    void continue_with(std::string_view bytes) { rest_ = bytes; }

private:
    struct NameSet {
        std::string text;
        /// The reader's own names, once they have been found to be the same.
        const char* same_as = nullptr;
    };

    /// A value of any type, and how to read it.
    struct Field {
        void* place;
        void (*read)(ArchiveReader&, void* place);
    };

    template <class T>
    static void read_field(ArchiveReader& reader, void* place) {
        reader.read(*static_cast<T*>(place));
    }

    std::uint8_t read_byte();
    std::uint64_t read_count();
    std::uint64_t read_number();
    std::string_view read_text();
    std::size_t begin_list();

    NameSet& read_names();
    [[nodiscard]] static bool matches(NameSet& stored, std::string_view names);
    /// Reads a run of named values, in whatever order they were written.
    void read_fields(std::string_view names, std::initializer_list<Field> fields);
    std::size_t read_enum(std::string_view names);
    std::uint64_t read_enum_set(std::string_view names);
    /// The place among `names` of a value that was written as one of `stored`.
    [[nodiscard]] static std::size_t place_of(NameSet& stored, std::size_t place,
                                              std::string_view names);
    void skip();

    void read(std::string& text) { text = read_text(); }
    void read(std::string_view& word) { word = symbols_->name(symbols_->intern(read_text())); }

    template <class Kind>
    void read(Id<Kind>& id) {
        read(id.symbol);
    }

    template <class Count, class Period>
    void read(std::chrono::duration<Count, Period>& time) {
        time = std::chrono::duration<Count, Period>{take<Count>()};
    }

    template <class Clock, class Unit>
    void read(std::chrono::time_point<Clock, Unit>& when) {
        when = std::chrono::time_point<Clock, Unit>{take<Unit>()};
    }

    template <class E, class T>
    void read(EnumMap<E, T>& map) {
        std::apply([&](auto&... members) { read_named(archive::joined_names<E>(), members...); },
                   map.values);
    }

    template <class E>
    void read(EnumSet<E>& set) {
        set = {};
        for (auto bits = read_enum_set(archive::joined_names<E>()); bits != 0; bits &= bits - 1) {
            set.add(static_cast<E>(std::countr_zero(bits)));
        }
    }

    template <class... Kinds>
    void read(std::variant<Kinds...>& choice) {
        begin_list_of(2);
        const std::uint64_t index = read_number();
        std::size_t place = 0;
        if (!((place++ == index && (read(choice.template emplace<Kinds>()), true)) || ...)) {
            throw UnreadableArchive("it holds a kind of thing that this program does not know");
        }
    }

    template <class T>
    void read(T& value) {
        if constexpr (archive::SelfWriting<T>) {
            value.read_from(*this);
        } else if constexpr (archive::Listed<T>) {
            value.visit_fields([&](auto&... fields) { read_named(T::field_names, fields...); });
        } else if constexpr (std::is_scalar_v<T>) {
            value = read_scalar<T>();
        } else if constexpr (archive::Nullable<T>) {
            read_nullable(value);
        } else if constexpr (archive::TupleLike<T>) {
            begin_list_of(std::tuple_size_v<T>);
            std::apply(*this, value);
        } else if constexpr (std::is_empty_v<T>) {
            skip();
        } else {
            read_members(value);
        }
    }

    template <class... Types>
    void read_named(std::string_view names, Types&... values) {
        read_fields(names, {Field{&values, read_field<Types>}...});
    }

    template <class T>
    T read_scalar() {
        if constexpr (archive::NamedEnum<T>) {
            return static_cast<T>(read_enum(archive::joined_names<T>()));
        } else if constexpr (std::is_floating_point_v<T>) {
            return std::bit_cast<double>(__builtin_bswap64(read_number()));
        } else if constexpr (std::is_signed_v<T>) {
            const std::uint64_t bits = read_number();
            return static_cast<T>((bits & 1U) != 0 ? ~(bits >> 1U) : bits >> 1U);
        } else {
            return static_cast<T>(read_number());
        }
    }

    template <class T>
    void read_nullable(T& value) {
        if (begin_list() == 0) {
            value = T{};
        } else if constexpr (requires { value.has_value(); }) {
            read(value.emplace(typename T::value_type{}));
        } else {
            value = std::make_unique<std::remove_reference_t<decltype(*value)>>();
            read(*value);
        }
    }

    template <class T>
    void read_members(T& members) {
        members.clear();
        for (std::size_t left = begin_list(); left > 0; --left) {
            if constexpr (requires { typename T::mapped_type; }) {
                begin_list_of(2);
                read(members[take<typename T::key_type>()]);
            } else if constexpr (requires { typename T::key_type; }) {
                members.insert(take<typename T::key_type>());
            } else {
                read(members.emplace_back());
            }
        }
    }

    std::string_view rest_;
    Symbols* symbols_;
    std::deque<NameSet> name_sets_;
};

} // namespace ninefold
