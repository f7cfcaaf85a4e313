#pragma once

#include "ninefold/commands/interpreter.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace ninefold::commands {

// Reading the words after a command. A function that takes a context tells the player what was
// wrong when it returns nothing.

/// Whether the word is all digits, with or without a sign. It may be too big for any type.
[[nodiscard]] bool is_number(std::string_view word);

/// The number that a word spells, if that is from 1 to `largest_amount`.
[[nodiscard]] std::optional<std::int64_t> positive_number(std::string_view word);
[[nodiscard]] std::optional<std::int64_t> read_amount(const Context& context,
                                                      std::string_view word);

inline constexpr std::int64_t largest_amount = 1'000'000'000;

/// A place in a numbered list of this length, from 1.
[[nodiscard]] std::optional<std::size_t> read_place(const Context& context, std::string_view word,
                                                    std::size_t length);

/// Says whether the words take at most so many bytes, and tells the player if not.
[[nodiscard]] bool is_within(const Context& context, std::string_view words, std::size_t longest);

/// Reads `90`, `90 seconds`, `5m`, `2 hours`, `7d` or `1 week`. A number alone is of `bare`, or is
/// refused if that is zero.
[[nodiscard]] std::optional<Duration> duration_in(std::string_view words, Duration bare = {});

/// Says whether there are any words, and asks the player the question if there are none.
[[nodiscard]] bool has_words(const Context& context, std::string_view words, MessageKey question);

struct TwoParts {
    std::string_view first;
    std::string_view second;
};

/// Splits `sword in bag` at a `joint` such as "in", or `sword bag` before its last word. A single
/// word is the first part.
[[nodiscard]] TwoParts split_at(std::string_view words, std::string_view joint);

/// Whether `typed` begins a word of a name other than its first, as `lance` does for Arcane Lance.
/// It takes three letters, so that `of` names nothing.
[[nodiscard]] bool abbreviates_later_word(std::string_view typed, std::string_view name);

/// The index of the shortest choice that `typed` abbreviates, or else of the first with a later
/// word that it does. A space can stand for a hyphen.
[[nodiscard]] std::optional<std::size_t> choice_in(std::string_view typed,
                                                   std::span<const std::string_view> choices);

/// As `choice_in`; on a miss it says `complaint`, with the choices as its `{list}`.
[[nodiscard]] std::optional<std::size_t> read_choice(const Context& context, std::string_view typed,
                                                     std::span<const std::string_view> choices,
                                                     MessageKey complaint);

template <class E>
[[nodiscard]] std::optional<E> read_named(const Context& context, std::string_view typed,
                                          MessageKey complaint) {
    const auto index = read_choice(context, typed, names_of<E>, complaint);
    return index ? std::optional{values_of<E>[*index]} : std::nullopt;
}

/// Finds an entry of the data by its name. On a miss it says `complaint` and returns null.
template <class Kind>
[[nodiscard]] const Kind* read_entry(const Context& context, std::string_view typed,
                                     const content::Table<Kind>& table, MessageKey complaint) {
    std::vector<std::string_view> names;
    names.reserve(table.size());
    for (const Kind& entry : table) {
        names.emplace_back(entry.name);
    }
    const auto index = read_choice(context, typed, names, complaint);
    return index ? &table.begin()[static_cast<std::ptrdiff_t>(*index)] : nullptr;
}

} // namespace ninefold::commands
