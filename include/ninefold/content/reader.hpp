#pragma once

#include "ninefold/content/names.hpp"
#include "ninefold/content/shape.hpp"
#include "ninefold/text/template.hpp"

namespace ninefold::content {

/// What the memory budget is charged for one point of a curve, or one grade of a line or kit.
inline constexpr std::size_t numbered_row_bytes = 40;

/// Reads single values. Each function reports what is wrong, and then gives nothing.
class Reader {
public:
    Reader(Report& report, const Names& names) : report_(report), names_(names) {}

    /// `wanted` completes "must be ...".
    bool expect(const Value& value, Value::Kind kind, std::string_view wanted);
    std::optional<double> number(const Value& value, Range range);
    std::optional<double> whole(const Value& value, Range range);
    /// The key of a member, such as the "10" of a curve's point.
    std::optional<double> numeral(const Value& member);
    const std::string* text(const Value& value);
    std::optional<text::Template> markup(const Value& value);
    /// The index of the word, whatever its case.
    std::optional<std::size_t> choice(const Value& value, std::span<const std::string_view> words);
    /// The symbol of the entry that `value` names, or 0.
    std::uint32_t reference(const Value& value, std::string_view noun);

    /// Takes from the load's memory budget, for what is about to be built from `value`.
    void spend(const Value& value, std::size_t bytes) {
        report_.memory().spend(value.place, bytes);
    }

    void error(Place place, std::string message, std::string suggestion = {});
    /// Reports that `value` "must be ..." something else.
    void refuse(const Value& value, std::string_view wanted);
    /// It also counts the faults that go unreported, because they follow from another.
    [[nodiscard]] std::size_t faults() const { return faults_; }
    [[nodiscard]] Report& report() const { return report_; }

    /// The area whose ids a reference tries first.
    std::string_view area;
    /// While it is set, objects are read over earlier values, so no key is required.
    bool amending = false;
    /// While it is set, those earlier values are faulty, so checks between fields are skipped.
    bool unsound = false;

    struct Mention {
        std::string_view noun;
        std::uint32_t symbol = 0;
    };
    /// Every reference that has been resolved.
    std::vector<Mention> mentions;
    /// The keys that the open `Fields` have asked for; shared, to spare each an allocation.
    std::vector<std::string_view> keys_asked;

private:
    Report& report_;
    const Names& names_;
    std::size_t faults_ = 0;
};

/// A member's key, as a text value of its own.
[[nodiscard]] Value key_of(const Value& member);

/// "a room", "an item", "an NPC".
[[nodiscard]] std::string with_article(std::string_view noun);

} // namespace ninefold::content
