#include "ninefold/text/suggest.hpp"
#include "ninefold/text/template.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace ninefold::text {

class Template::Parser {
public:
    Parser(std::string_view markup, std::vector<MarkupFault>& faults)
        : markup_(markup), faults_(faults) {}

    std::vector<Piece> parse() && {
        while (at_ < markup_.size()) {
            if (markup_[at_] != '{') {
                read_letter();
            } else if (markup_.substr(at_).starts_with("{{")) {
                read_letter();
                ++at_;
            } else {
                read_tag();
            }
        }
        return std::move(pieces_);
    }

private:
    struct Placeholder {
        std::string_view name;
        Kind kind = Kind::value;
        bool about_target = false;
        Value Values::* field = nullptr;
    };

    static std::span<const Placeholder> placeholders() {
        static constexpr auto all = std::to_array<Placeholder>({
            {"actor", Kind::name},
            {"actor's", Kind::possessive},
            {"their", Kind::their},
            {"them", Kind::them},
            {"themself", Kind::themself},
            {"verb", Kind::verb},
            {"target", Kind::name, true},
            {"target's", Kind::possessive, true},
            {"target:name", Kind::own_name, true},
            {"target:their", Kind::their, true},
            {"target:them", Kind::them, true},
            {"target:themself", Kind::themself, true},
            {.name = "item", .field = &Values::item},
            {.name = "name", .field = &Values::name},
            {.name = "text", .field = &Values::text},
            {.name = "amount", .field = &Values::amount},
            {.name = "total", .field = &Values::total},
            {.name = "direction", .field = &Values::direction},
            {.name = "zone", .field = &Values::zone},
            {.name = "spot", .field = &Values::spot},
            {.name = "list", .field = &Values::list},
            {.name = "other", .field = &Values::other},
        });
        return all;
    }

    static const Placeholder* placeholder_named(std::string_view name) {
        const auto all = placeholders();
        const auto found = std::ranges::find(all, name, &Placeholder::name);
        return found == all.end() ? nullptr : &*found;
    }

    void read_letter() {
        const char letter = markup_[at_];
        if ((letter >= '\0' && letter < ' ' && letter != '\n') || letter == '\x7f') {
            fault("a control character cannot be shown; for colour, write {red}...{/}");
        } else {
            if (pieces_.empty() || pieces_.back().kind != Kind::literal ||
                pieces_.back().colour != colour()) {
                pieces_.push_back({.colour = colour()});
            }
            pieces_.back().first += letter;
            sentence_due_ = letter == '\n' || (letter == ' ' && (sentence_due_ || after_stop_));
            after_stop_ = letter == '.' || letter == '!' || letter == '?';
        }
        ++at_;
    }

    void read_tag() {
        const auto end = markup_.find_first_of("{}", at_ + 1);
        if (end == std::string_view::npos || markup_[end] == '{') {
            fault("this '{' is never closed; write {{ for a brace");
            ++at_;
            return;
        }
        const auto tag = markup_.substr(at_ + 1, end - at_ - 1);
        if (tag == "/") {
            close_colour();
        } else if (const auto named = value_named<Colour>(tag)) {
            colours_.push_back(*named);
        } else if (constexpr std::string_view prefix = "variable:"; tag.starts_with(prefix)) {
            add({.kind = Kind::variable,
                 .variable = static_cast<std::uint32_t>(at_),
                 .first = std::string(tag.substr(prefix.size()))});
        } else if (tag.find('|') != std::string_view::npos) {
            read_choice(tag);
        } else if (const Placeholder* known = placeholder_named(tag)) {
            add({.kind = known->kind, .about_target = known->about_target, .field = known->field});
        } else {
            unknown(tag);
        }
        at_ = end + 1;
    }

    void read_choice(std::string_view tag) {
        const bool only_target_named = target_named_ && !actor_named_ && !sentence_due_;
        Piece piece{.kind = Kind::agreement, .about_target = only_target_named};
        if (const auto colon = tag.find(':'); colon < tag.find('|')) {
            const Placeholder* subject = placeholder_named(tag.substr(0, colon));
            if (!subject || (subject->kind != Kind::name && subject->kind != Kind::value)) {
                fault(fmt::format("a word can agree with actor, target or a value such as amount, "
                                  "but not with \"{}\"",
                                  tag.substr(0, colon)));
                return;
            }
            piece.kind = subject->field ? Kind::plural : Kind::agreement;
            piece.about_target = subject->about_target;
            piece.field = subject->field;
            tag.remove_prefix(colon + 1);
        }
        if (std::ranges::count(tag, '|') > 1) {
            fault("a choice has just two forms, as in {hit|hits}");
            return;
        }
        piece.first = tag.substr(0, tag.find('|'));
        piece.second = tag.substr(tag.find('|') + 1);
        add(std::move(piece));
    }

    void close_colour() {
        if (colours_.empty()) {
            fault("{/} has no colour to end");
        } else {
            colours_.pop_back();
        }
    }

    void add(Piece piece) {
        piece.colour = colour();
        piece.starts_sentence = sentence_due_ && piece.field != &Values::text;
        piece.follows_actor = actor_named_ && !sentence_due_;
        actor_named_ = piece.follows_actor || (piece.kind == Kind::name && !piece.about_target);
        target_named_ =
            (target_named_ && !sentence_due_) || (piece.kind == Kind::name && piece.about_target);
        sentence_due_ = after_stop_ = false;
        pieces_.push_back(std::move(piece));
    }

    void unknown(std::string_view tag) {
        std::vector<std::string_view> known{names_of<Colour>.begin(), names_of<Colour>.end()};
        for (const Placeholder& placeholder : placeholders()) {
            known.push_back(placeholder.name);
        }
        fault(fmt::format("unknown placeholder {{{}}}", tag), suggest(tag, known).value_or(""));
    }

    void fault(std::string message, std::string_view suggestion = {}) {
        if (faults_left_ > 0) {
            --faults_left_;
            faults_.push_back({at_, std::move(message), std::string(suggestion)});
        }
    }

    [[nodiscard]] Colour colour() const {
        return colours_.empty() ? Colour::plain : colours_.back();
    }

    std::string_view markup_;
    std::vector<MarkupFault>& faults_;
    int faults_left_ = 10;
    std::size_t at_ = 0;
    std::vector<Piece> pieces_;
    std::vector<Colour> colours_;
    bool sentence_due_ = true;
    bool after_stop_ = false;
    bool actor_named_ = false;
    bool target_named_ = false;
};

// Each tag makes at most one piece, and the text after it another.
std::size_t Template::size_when_parsed(std::string_view markup) {
    const auto tags = static_cast<std::size_t>(std::ranges::count(markup, '{'));
    return (2 * markup.size()) + (((2 * tags) + 1) * sizeof(Piece));
}

Template Template::parse(std::string_view markup, std::vector<MarkupFault>& faults) {
    Template parsed;
    parsed.markup_ = markup;
    parsed.pieces_ = Parser{markup, faults}.parse();
    parsed.prints_variables_ = std::ranges::count(parsed.pieces_, Kind::variable, &Piece::kind) > 0;
    return parsed;
}

} // namespace ninefold::text
