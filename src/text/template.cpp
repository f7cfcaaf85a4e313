#include "ninefold/text/template.hpp"

#include "ninefold/text/output.hpp"
#include "ninefold/text/words.hpp"

#include <algorithm>

namespace ninefold::text {
namespace {

struct PronounForms {
    std::string_view their;
    std::string_view them;
    std::string_view themself;
};

const PronounForms& forms_for(const Person& person) {
    static constexpr PronounForms reader{"your", "you", "yourself"};
    static constexpr EnumMap<Pronoun, PronounForms> others{{{{"their", "them", "themself"},
                                                             {"her", "her", "herself"},
                                                             {"his", "him", "himself"},
                                                             {"its", "it", "itself"}}}};
    return person.is_reader ? reader : others[person.pronoun];
}

/// "the odd socks", but not "the boss", "Marcus" or "Boris".
bool looks_plural(std::string_view name) {
    return name.ends_with('s') && !name.ends_with("ss") && !name.ends_with("us") &&
           !name.ends_with("is");
}

} // namespace

std::string_view Template::words_for(const Piece& piece, const Values& values,
                                     std::string& scratch) {
    const Person& person = piece.about_target ? values.target : values.actor;
    const bool reflexive = piece.about_target && values.target_is_actor && piece.follows_actor;
    switch (piece.kind) {
    case Kind::literal: break;
    case Kind::name:
        if (reflexive) {
            return forms_for(person).themself;
        }
        return person.is_reader ? "you" : person.name;
    case Kind::own_name: return person.name;
    case Kind::possessive:
        if (reflexive || person.is_reader) {
            return forms_for(person).their;
        }
        return scratch.assign(person.name).append(looks_plural(person.name) ? "'" : "'s");
    case Kind::their: return forms_for(person).their;
    case Kind::them: return forms_for(person).them;
    case Kind::themself: return forms_for(person).themself;
    case Kind::agreement: return person.is_reader ? piece.first : piece.second;
    case Kind::verb: return person.is_reader ? values.verb.you : values.verb.other;
    case Kind::plural: return (values.*piece.field).number == 1 ? piece.first : piece.second;
    case Kind::variable:
        return values.variables
                   ? scratch.assign(std::to_string(values.variables->value_of(piece.variable)))
                   : std::string_view{};
    case Kind::value:
        const Value& value = values.*piece.field;
        return value.number ? scratch.assign(std::to_string(*value.number)) : value.text;
    }
    return piece.first;
}

void Template::bind_variables(
    const std::function<std::uint32_t(const std::string&, std::size_t)>& find) {
    for (Piece& piece : pieces_) {
        if (piece.kind == Kind::variable) {
            piece.variable = find(piece.first, piece.variable);
        }
    }
}

bool Template::names_target() const {
    return std::ranges::any_of(pieces_, &Piece::about_target);
}

void Template::write(Output& out, const Values& values, Colour base) const {
    std::string scratch;
    for (const Piece& piece : pieces_) {
        std::string_view words = words_for(piece, values, scratch);
        if (piece.starts_sentence) {
            capitalise(scratch.assign(words));
            words = scratch;
        }
        out.write(words, piece.colour == Colour::plain ? base : piece.colour);
    }
}

std::string Template::sentence(const Values& values) const {
    return spelled_out(values, true);
}

std::string Template::phrase(const Values& values) const {
    return spelled_out(values, false);
}

std::string Template::spelled_out(const Values& values, bool opens_sentence) const {
    constexpr std::size_t usual_piece = 15;
    std::string result;
    result.reserve(pieces_.size() * usual_piece);
    std::string scratch;
    for (const Piece& piece : pieces_) {
        const std::size_t start = result.size();
        result += words_for(piece, values, scratch);
        if (piece.starts_sentence && (opens_sentence || start > 0)) {
            capitalise(result, start);
        }
    }
    return result;
}

} // namespace ninefold::text
