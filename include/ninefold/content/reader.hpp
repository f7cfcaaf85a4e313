#pragma once

#include "ninefold/content/actions.hpp"
#include "ninefold/content/names.hpp"
#include "ninefold/content/shape.hpp"
#include "ninefold/core/symbols.hpp"
#include "ninefold/text/template.hpp"

#include <map>
#include <tuple>
#include <unordered_map>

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
    /// Only the text of an action, or of what has actions, can print variables.
    std::optional<text::Template> markup(const Value& value, bool with_variables = false);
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
    /// The file being read, within the data folder.
    std::string_view file;
    /// Where the names of exits are kept. Only what reads rooms or triggers needs it.
    Symbols* symbols = nullptr;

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

    /// Every reference to an exit by its name, which can be judged only once all rooms are read.
    std::vector<std::pair<Way, Place>> named_ways;

    /// Every list of actions that has been read.
    std::vector<Actions> action_lists;
    /// Where one action of such a list was written.
    [[nodiscard]] Place place_of(const Actions& actions, std::size_t index) const {
        return list_values.at(actions.list.get())->children[index].place;
    }
    std::unordered_map<const void*, const Value*> list_values;
    /// The object that each trigger was read from, by its file, its line and its key.
    std::map<std::tuple<std::string_view, int, std::uint64_t>, const Value*> triggers;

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
