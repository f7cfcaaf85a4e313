#pragma once

#include "ninefold/content/catalogue.hpp"
#include "ninefold/content/names.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace ninefold::sim {

/// Null when the data has no such entry.
template <class Kind>
[[nodiscard]] const Kind* find_spelled(const content::Catalogue& data,
                                       const content::Table<Kind>& table, std::string_view id) {
    return table.find(Id<Kind>{data.symbols->find(id)});
}

/// The entry that a command line names. Throws `std::invalid_argument` if there is none.
template <class Kind>
[[nodiscard]] const Kind& named_entry(const content::Catalogue& data,
                                      const content::Table<Kind>& table, std::string_view written) {
    const std::string id = content::folded_id(written);
    if (const Kind* entry = find_spelled(data, table, id)) {
        return *entry;
    }
    constexpr std::string_view noun = content::words_for<Kind>.noun;
    content::Report report;
    const std::string near = content::Names{data}.suggest(noun, {}, id, report);
    throw std::invalid_argument(
        fmt::format("there is no {} {}{}", noun, content::quote(written),
                    near.empty() ? "" : "; did you mean " + content::quote(near) + "?"));
}

} // namespace ninefold::sim
