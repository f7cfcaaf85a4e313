#pragma once

#include "ninefold/text/colour.hpp"
#include "ninefold/text/values.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace ninefold::text {

class Output;

struct MarkupFault {
    /// In bytes from the start of the markup.
    std::size_t offset = 0;
    std::string message;
    /// The known word nearest to an unknown placeholder, if one is near.
    std::string suggestion;
};

/// One sentence for the actor, the target and onlookers alike.
///
///     {actor} {target}          you, Ann, the ogre; "yourself" or "itself" for one and the same
///     {target:name}           Ann, even when Ann is the reader
///     {actor's} {target's}      your, Ann's, the ogre's
///     {hit|hits}                agrees with the actor: the first for "you", else the second.
///                               In a sentence that has named only the target, with the target
///     {target:parry|parries}    agrees with the target
///     {their} {them}            your/his/her/its/their and you/him/her/it/them, for the actor
///     {themself}                yourself, itself...; all three also as {target:their} and so on
///     {verb}                    a weapon's own verb, agreeing with the actor
///     {item} {name} {text} {amount} {total} {direction} {zone} {spot} {list} {other}
///                               the fields of `Values`, inserted as text and never parsed
///     {amount:coin|coins}       agrees with a number: the first for 1, else the second
///     {variable:pulls}          a variable, once `bind_variables` has found it
///     {red}...{/}               bold grey red green yellow blue magenta cyan; they nest
///     {{                        a brace
///
/// A placeholder that starts a sentence is capitalised, except `{text}`.
class Template {
public:
    Template() = default;

    /// Adds the first ten faults to `faults`, and leaves every faulty part out of the result.
    static Template parse(std::string_view markup, std::vector<MarkupFault>& faults);
    /// Roughly the most memory that `parse` would take, in bytes, for a caller that must limit it.
    [[nodiscard]] static std::size_t size_when_parsed(std::string_view markup);

    /// Asks for the symbol of each variable, by its id and its offset in the markup.
    void bind_variables(const std::function<std::uint32_t(const std::string&, std::size_t)>& find);

    [[nodiscard]] bool prints_variables() const { return prints_variables_; }
    [[nodiscard]] bool names_target() const;
    [[nodiscard]] bool empty() const { return pieces_.empty(); }
    [[nodiscard]] const std::string& markup() const { return markup_; }
    bool operator==(const Template& other) const { return markup_ == other.markup_; }

    /// Adds to the output's current line. `base` is the colour of whatever the markup leaves plain.
    void write(Output& out, const Values& values, Colour base = Colour::plain) const;
    /// Without colour or wrapping.
    [[nodiscard]] std::string sentence(const Values& values = {}) const;
    /// The same with no capital at its start, to go inside another sentence.
    [[nodiscard]] std::string phrase(const Values& values = {}) const;

private:
    enum class Kind : std::uint8_t {
        literal,
        name,
        own_name,
        possessive,
        their,
        them,
        themself,
        agreement,
        verb,
        value,
        plural,
        variable,
    };

    struct Piece {
        Kind kind = Kind::literal;
        Colour colour = Colour::plain;
        bool about_target = false;
        bool starts_sentence = false;
        /// Only then can a target be "itself": "Ann heals herself", but "Light surrounds Ann".
        bool follows_actor = false;
        /// A variable's offset in the markup until it is bound, and then its symbol.
        std::uint32_t variable = 0;
        Value Values::* field = nullptr;
        /// A literal, a variable's id, or the two forms to choose between.
        std::string first;
        std::string second;
    };

    class Parser;

    /// `scratch` holds the words when they are not already spelled out somewhere.
    static std::string_view words_for(const Piece& piece, const Values& values,
                                      std::string& scratch);
    [[nodiscard]] std::string spelled_out(const Values& values, bool opens_sentence) const;

    std::string markup_;
    std::vector<Piece> pieces_;
    bool prints_variables_ = false;
};

} // namespace ninefold::text
