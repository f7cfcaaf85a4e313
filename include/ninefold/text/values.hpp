#pragma once

#include "ninefold/core/enum.hpp"
#include "ninefold/text/player_text.hpp"

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ninefold::text {

enum class Pronoun : std::uint8_t { they, she, he, it };

constexpr auto enum_names(Pronoun /*tag*/) {
    return spelled("they", "she", "he", "it");
}

/// Someone that a sentence is about.
struct Person {
    /// As it reads inside a sentence: "Ann", "the ogre".
    std::string_view name;
    Pronoun pronoun = Pronoun::they;
    /// The reader is called "you".
    bool is_reader = false;
};

/// "slash" and "slashes".
struct Verb {
    std::string_view you;
    std::string_view other;
};

/// Text or a whole number, to fill a placeholder. It only borrows the text.
struct Value {
    Value() = default;
    Value(std::string_view words) : text(words) {}
    Value(const char* words) : text(words) {}
    Value(const std::string& words) : text(words) {}
    Value(const PlayerText& typed) : text(typed.view()) {}
    template <std::integral Whole>
    Value(Whole whole) : number(static_cast<std::int64_t>(whole)) {}

    std::string_view text;
    std::optional<std::int64_t> number;
};

/// Gives the numbers that `{variable:ID}` prints.
class Variables {
public:
    virtual ~Variables() = default;
    [[nodiscard]] virtual std::int64_t value_of(std::uint32_t symbol) const = 0;
};

/// What a template's placeholders stand for. Each field fills the placeholder of its own name.
struct Values {
    Person actor;
    Person target;
    /// Makes `{target}` read "yourself" or "itself".
    bool target_is_actor = false;
    Verb verb;
    Value item;
    Value name;
    /// Never capitalised, so this is the place for what a player typed.
    Value text;
    Value amount;
    Value total;
    Value direction;
    Value zone;
    Value spot;
    Value list;
    /// A second thing, name or figure, where one is not enough.
    Value other;
    const Variables* variables = nullptr;
};

} // namespace ninefold::text
