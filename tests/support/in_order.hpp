#pragma once

#include <catch2/catch.hpp>

#include <initializer_list>
#include <string>
#include <vector>

namespace ninefold::testing {

/// Matches text that has each of these phrases somewhere after the one before.
class InOrder final : public Catch::MatcherBase<std::string> {
public:
    explicit InOrder(std::initializer_list<std::string> phrases) : phrases_(phrases) {}

    bool match(const std::string& text) const override {
        std::size_t from = 0;
        for (const std::string& phrase : phrases_) {
            from = text.find(phrase, from);
            if (from == std::string::npos) {
                return false;
            }
            from += phrase.size();
        }
        return true;
    }

    std::string describe() const override {
        return "has, in order, " + Catch::Detail::stringify(phrases_);
    }

private:
    std::vector<std::string> phrases_;
};

} // namespace ninefold::testing
