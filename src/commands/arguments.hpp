#pragma once

#include "ninefold/commands/interpreter.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace ninefold::commands {

// Reading the words after a command. Those that take a context tell the player what was wrong.

/// Digits, with or without a sign, however many.
[[nodiscard]] bool is_number(std::string_view word);

/// From 1 to `largest_amount`.
[[nodiscard]] std::optional<std::int64_t> positive_number(std::string_view word);
[[nodiscard]] std::optional<std::int64_t> read_amount(const Context& context,
                                                      std::string_view word);

inline constexpr std::int64_t largest_amount = 1'000'000'000;

/// Whether there are any words; if not, it asks the question.
[[nodiscard]] bool has_words(const Context& context, std::string_view words, MessageKey question);

struct TwoParts {
    std::string_view first;
    std::string_view second;
};

/// Splits at `joint`, or else before the last word. One word alone is the first part.
[[nodiscard]] TwoParts split_at(std::string_view words, std::string_view joint);

/// The index of the shortest choice that `typed` abbreviates. A space can stand for a hyphen.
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

/// An entry of the data by its name, or null after `complaint`.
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
