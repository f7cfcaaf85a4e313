#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ninefold::text {

using Keywords = std::vector<std::string_view>;

[[nodiscard]] inline Keywords keywords_from(std::span<const std::string> words) {
    return {words.begin(), words.end()};
}

/// How every command names things: `rat`, `grey rat`, `2.rat`, `all` or `all.rat`. It borrows the
/// typed text.
class Selector {
public:
    explicit Selector(std::string_view typed);

    /// For a command that also takes `5 tail` or `5*tail`, which is `all.tail` up to that many.
    [[nodiscard]] static Selector with_count(std::string_view typed);

    [[nodiscard]] bool is_all() const { return all_; }

    /// Whether it is `all` with no keyword.
    [[nodiscard]] bool is_everything() const { return all_ && words_.empty(); }

    /// The keyword that was typed, or nothing if there were several.
    [[nodiscard]] std::string_view only_word() const {
        return words_.size() == 1 ? words_.front() : std::string_view{};
    }

    enum class Fit { None, Abbreviated, Whole };

    /// Each typed word must begin one of the keywords.
    [[nodiscard]] Fit fit(const Keywords& keywords) const;

    [[nodiscard]] bool fits(std::span<const std::string> keywords) const {
        return fit(keywords_from(keywords)) != Fit::None;
    }

    /// The things that fit best, in their order: `rat` passes over a ratcatcher if there is a rat.
    template <class Thing, class KeywordsOf>
    [[nodiscard]] std::vector<Thing> matches(const std::vector<Thing>& things,
                                             const KeywordsOf& keywords_of) const {
        std::vector<Thing> found;
        Fit best = Fit::Abbreviated;
        for (const Thing& thing : things) {
            const Fit how = fit(keywords_of(thing));
            if (how > best) {
                best = how;
                found.clear();
            }
            if (how == best) {
                found.push_back(thing);
            }
        }
        return found;
    }

    /// Picks from things that match: all of them for `all`, or else the one that the number means.
    template <class Thing>
    [[nodiscard]] std::vector<Thing> counted(std::vector<Thing> found) const {
        if (all_) {
            found.resize(std::min(found.size(), most_));
            return found;
        }
        if (ordinal_ < 1 || ordinal_ > std::ssize(found)) {
            return {};
        }
        return {found[static_cast<std::size_t>(ordinal_ - 1)]};
    }

    template <class Thing, class KeywordsOf>
    [[nodiscard]] std::vector<Thing> select(const std::vector<Thing>& things,
                                            const KeywordsOf& keywords_of) const {
        return counted(matches(things, keywords_of));
    }

private:
    bool all_ = false;
    std::size_t most_ = std::numeric_limits<std::size_t>::max();
    std::int64_t ordinal_ = 1;
    Keywords words_;
};

} // namespace ninefold::text
