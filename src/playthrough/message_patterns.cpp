#include "message_patterns.hpp"

#include "ninefold/content/catalogue.hpp"
#include "ninefold/text/words.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace ninefold::playthrough {
namespace {

/// A message is written out with these bytes in its blanks. No real text has them, so they show
/// where the blanks fall.
constexpr std::string_view blank_marks = "\x01\x02\x03";
constexpr std::string_view first_blank = blank_marks.substr(0, 1);
constexpr std::string_view second_blank = blank_marks.substr(1, 1);
constexpr std::string_view any_words = blank_marks.substr(2, 1);

text::Values with_blanks(text::Value text::Values::* first = nullptr,
                         text::Value text::Values::* second = nullptr) {
    text::Values values{.actor = {any_words}, .target = {any_words}};
    values.item = values.name = values.text = values.amount = values.total = any_words;
    values.direction = values.spot = values.list = any_words;
    if (first) {
        values.*first = first_blank;
    }
    if (second) {
        values.*second = second_blank;
    }
    return values;
}

text::Values said_of(text::Person text::Values::* role, text::Person who, text::Values values) {
    values.*role = who;
    return values;
}

} // namespace

MessagePatterns::MessagePatterns(const content::Catalogue& data) {
    using text::Values;
    const auto phrase = [&](MessageKey key) {
        const text::Template* message = data.message(key);
        return message ? message->phrase() : std::string{key.name()};
    };
    const auto add = [&](Cue cue, const Values& values, std::initializer_list<MessageKey> keys) {
        for (const MessageKey key : keys) {
            if (const text::Template* message = data.message(key)) {
                learn(cue, message->sentence(values));
            }
        }
    };
    health_label = data.words.applied_to("Health: ");
    const text::Person you{.is_reader = true};
    const Values any = with_blanks();
    const Values by_you = said_of(&Values::actor, you, any);

    add(Cue::Experience, any, {"progress.experience"_msg});
    add(Cue::NewLevel, by_you, {"progress.level"_msg});
    add(Cue::NoPoints, any, {"progress.no_points"_msg});
    Values one_point_left = any;
    one_point_left.amount = 1;
    add(Cue::Trained, any, {"progress.trained"_msg});
    add(Cue::Trained, one_point_left, {"progress.trained"_msg});
    add(Cue::YouDie, by_you, {"fallen.dies"_msg});
    add(Cue::OtherDies, any, {"fallen.dies"_msg});
    add(Cue::YouFlee, said_of(&Values::actor, you, with_blanks(&Values::direction)),
        {"move.flees"_msg});
    add(Cue::YouAttack, by_you, {"attack.starts"_msg, "attack.next_round"_msg});
    add(Cue::Attacked, said_of(&Values::target, you, any), {"attack.starts"_msg});
    add(Cue::StillFighting, any, {"move.fighting"_msg, "posture.fighting"_msg});
    add(Cue::Protected, any, {"attack.protected"_msg});
    add(Cue::InPath, any, {"warning.in_path"_msg, "warning.in_path_no_hint"_msg});
    add(Cue::WindUp, any, {"warning.coming"_msg, "warning.next_round"_msg});
    add(Cue::OutOfReach, any, {"reach.from_back"_msg});
    add(Cue::DoorClosed, any, {"door.closed"_msg});
    add(Cue::DoorLocked, any, {"door.locked"_msg});
    add(Cue::PackFull, any, {"item.pack_full"_msg});
    add(Cue::Sized, said_of(&Values::target, {second_blank}, with_blanks(&Values::amount)),
        {"consider.no_match"_msg, "consider.easy"_msg, "consider.weaker"_msg, "consider.even"_msg,
         "consider.stronger"_msg, "consider.hard"_msg, "consider.deadly"_msg,
         "consider.hopeless"_msg});
    add(Cue::Formidable, any, {"consider.tier"_msg});
    add(Cue::InArea, with_blanks(&Values::name), {"where.area"_msg});
    add(Cue::AreaSuits, with_blanks(&Values::name), {"areas.suits"_msg});
    add(Cue::Way, with_blanks(&Values::text), {"areas.way"_msg});

    merchant_mark = phrase("look.merchant"_msg);
    repairs_offer = phrase("wares.repair"_msg);
    ability_ready = phrase("sheet.ready"_msg);
    conditions_ = {{phrase("health.unhurt"_msg), 100},       {phrase("health.scratched"_msg), 90},
                   {phrase("health.hurt"_msg), 70},          {phrase("health.wounded"_msg), 50},
                   {phrase("health.badly_wounded"_msg), 30}, {phrase("health.near_death"_msg), 10}};
}

void MessagePatterns::learn(Cue cue, std::string_view sentence) {
    Pattern pattern{cue, {""}, {}};
    for (const char letter : sentence) {
        if (const std::size_t place = blank_marks.find(letter); place != std::string_view::npos) {
            pattern.places.push_back(place);
            pattern.literals.emplace_back();
        } else {
            pattern.literals.back() += letter;
        }
    }
    // A sentence with no words of its own would match every line.
    if (sentence.size() > pattern.places.size()) {
        patterns_.push_back(std::move(pattern));
    }
}

std::optional<Heard> MessagePatterns::match(const Pattern& pattern, std::string_view line) {
    const std::vector<std::string>& literals = pattern.literals;
    if (!line.starts_with(literals.front()) || !line.ends_with(literals.back())) {
        return std::nullopt;
    }
    line.remove_prefix(literals.front().size());
    std::array<std::string_view, blank_marks.size()> blanks;
    for (std::size_t next = 1; next < literals.size(); ++next) {
        const std::size_t end =
            next + 1 == literals.size() ? line.rfind(literals[next]) : line.find(literals[next]);
        if (end == std::string_view::npos) {
            return std::nullopt;
        }
        blanks.at(pattern.places[next - 1]) = line.substr(0, end);
        line.remove_prefix(end + literals[next].size());
    }
    if (!line.empty()) {
        return std::nullopt;
    }
    return Heard{pattern.cue, {std::string{blanks[0]}, std::string{blanks[1]}}};
}

std::optional<Heard> MessagePatterns::understand(std::string_view line) const {
    for (const Pattern& pattern : patterns_) {
        if (std::optional<Heard> heard = match(pattern, line)) {
            return heard;
        }
    }
    return std::nullopt;
}

std::optional<double> MessagePatterns::health_meant_by(std::string_view condition) const {
    for (const auto& [word, percent] : conditions_) {
        if (word == condition) {
            return percent;
        }
    }
    return std::nullopt;
}

std::vector<std::int64_t> numbers_in(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    std::vector<std::int64_t> numbers;
    for (std::size_t at = text.find_first_of(digits); at != std::string_view::npos;) {
        const std::string_view number = text.substr(at, text.find_first_not_of(digits, at) - at);
        std::from_chars(number.data(), number.data() + number.size(), numbers.emplace_back());
        at = text.find_first_of(digits, at + number.size());
    }
    return numbers;
}

std::string keywords_for(std::string_view name) {
    constexpr auto fillers =
        spelled("s", "a", "an", "the", "some", "of", "and", "with", "in", "on");
    std::string letters = text::lowered(name);
    std::ranges::replace_if(letters, [](char letter) { return letter < 'a' || letter > 'z'; }, ' ');
    std::string keywords;
    for (const std::string_view word : text::split_words(letters)) {
        if (std::ranges::count(fillers, word) == 0) {
            keywords.append(keywords.empty() ? "" : " ").append(word);
        }
    }
    return keywords;
}

} // namespace ninefold::playthrough
