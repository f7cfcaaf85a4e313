#pragma once

#include "mix.hpp"
#include "wire.hpp"

#include "ninefold/core/fields.hpp"

#include <vector>

namespace ninefold::bench {

/// Some of what Ninefold wrote to each kind of link, for the bare server to write in its turn.
struct Samples {
    /// What a write can be, besides the answer to the command of the mix that has its number.
    enum Sort : std::uint8_t { news = mix.size(), round, gossip, sorts };

    [[nodiscard]] std::vector<std::string>& of(Link link, std::size_t sort) {
        return texts.at(static_cast<std::size_t>(link) * sorts + sort);
    }

    void offer(Link link, std::size_t sort, std::string_view text) {
        constexpr std::size_t most = 50;
        if (auto& kept = of(link, sort); kept.size() < most) {
            kept.emplace_back(text);
        }
    }

    std::vector<std::vector<std::string>> texts{links.size() * sorts};
    /// The writes of news for each command: what onlookers are told, and whatever else comes
    /// unasked.
    double news_per_command = 0;

    NINEFOLD_FIELDS(texts, news_per_command)
};

} // namespace ninefold::bench
