#include "ninefold/content/names.hpp"

#include "ids.hpp"

#include "ninefold/content/catalogue.hpp"
#include "ninefold/content/trigger.hpp"
#include "ninefold/text/words.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>

namespace ninefold::content {

std::string folded_id(std::string_view written) {
    std::string id = text::lowered(written);
    if (std::ranges::all_of(id, is_ascii)) {
        return id;
    }
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> folded(
        utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(id.c_str())), std::free);
    return folded ? reinterpret_cast<const char*>(folded.get()) : id;
}

std::string spaced_words(std::string_view text) {
    const std::string folded = folded_id(text);
    std::string words = " ";
    for (std::string_view rest = folded; !rest.empty();) {
        utf8proc_int32_t letter = 0;
        const auto read = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()),
                                           std::ssize(rest), &letter);
        const std::size_t bytes = read > 0 ? static_cast<std::size_t>(read) : 1;
        const utf8proc_category_t category = utf8proc_category(letter);
        if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO) {
            words += rest.substr(0, bytes);
        } else if (words.back() != ' ') {
            words += ' ';
        }
        rest.remove_prefix(bytes);
    }
    return words.back() == ' ' ? words : words + ' ';
}

std::string_view local_part(std::string_view id) {
    return id.substr(id.find(':') + 1);
}

Names::Names(const Catalogue& catalogue) {
    for_each_table(
        [&]<class Entries>(const Table<Entries>& table) {
            for (const Entries& entry : table) {
                add(words_for<Entries>.noun, catalogue.spelling(entry.id), entry.id.symbol);
            }
        },
        catalogue);
}

void Names::add(std::string_view noun, std::string_view id, std::uint32_t symbol) {
    Kind& kind = kinds_[noun];
    Scope& scope = kind.by_area[area_part(id)];
    if (scope.symbols.emplace(local_part(id), symbol).second) {
        scope.ids.push_back(local_part(id));
        kind.ids.push_back(id);
    }
}

std::uint32_t Names::find(std::string_view noun, std::string_view area, std::string_view id) const {
    const auto kind = kinds_.find(noun);
    if (kind == kinds_.end()) {
        return 0;
    }
    const auto find_in = [&](std::string_view scope_name) -> std::uint32_t {
        const auto scope = kind->second.by_area.find(scope_name);
        if (scope == kind->second.by_area.end()) {
            return 0;
        }
        const auto found = scope->second.symbols.find(local_part(id));
        return found == scope->second.symbols.end() ? 0 : found->second;
    };
    if (id.find(':') != std::string_view::npos) {
        return id.starts_with(':') ? 0 : find_in(area_part(id));
    }
    const std::uint32_t local = find_in(area);
    return local != 0 ? local : find_in({});
}

std::string Names::suggest(std::string_view noun, std::string_view area, std::string_view id,
                           Report& report) const {
    const auto found = kinds_.find(noun);
    if (found == kinds_.end()) {
        return {};
    }
    const Kind& kind = found->second;
    const auto nearest_in = [&](std::string_view scope) {
        const auto ids = kind.by_area.find(scope);
        return ids == kind.by_area.end() ? "" : report.suggest(local_part(id), ids->second.ids);
    };
    if (const std::string_view named = area_part(id); !named.empty()) {
        const std::string near = nearest_in(named);
        return near.empty() ? report.suggest(id, kind.ids) : qualified(named, near);
    }
    for (const std::string_view scope : {area, std::string_view()}) {
        if (std::string near = nearest_in(scope); !near.empty()) {
            return near;
        }
    }
    // Last, the very same name in another area.
    if (!report.may_compare(kind.ids.size())) {
        return {};
    }
    const auto elsewhere = std::ranges::find(kind.ids, id, local_part);
    return elsewhere == kind.ids.end() ? "" : std::string(*elsewhere);
}

std::string_view Names::kind_of(std::string_view area, std::string_view id) const {
    for (const auto& [noun, kind] : kinds_) {
        if (noun != words_for<Ware>.noun && find(noun, area, id) != 0) {
            return noun;
        }
    }
    return {};
}

void Names::doubt(std::string_view text) {
    constexpr std::size_t most_words_in_doubt = 100'000;
    // Words are taken both with their accents and without, as a curly quote is not ASCII either.
    for (const bool ascii_only : {true, false}) {
        const auto in_word = [&](char c) {
            return is_id_letter(c) && (!ascii_only || is_ascii(c));
        };
        for (auto at = text.begin(); at != text.end() && !all_in_doubt_;) {
            const auto start = std::find_if(at, text.end(), in_word);
            at = std::find_if_not(start, text.end(), in_word);
            in_doubt_.insert(folded_id({start, at}));
            all_in_doubt_ = in_doubt_.size() > most_words_in_doubt;
        }
    }
}

void Names::doubt(const Value& value) {
    doubt(value.text);
    for (const Value& child : value.children) {
        doubt(child);
    }
}

bool Names::in_doubt(std::string_view id) const {
    const std::string_view local = local_part(id);
    if (all_in_doubt_ || in_doubt_.contains(std::string(local))) {
        return true;
    }
    // `plate-10-head` is in doubt when the kit `plate` is.
    for (auto dash = local.find('-'); dash <= longest_id && dash + 1 < local.size();
         dash = local.find('-', dash + 1)) {
        const bool level_follows = local[dash + 1] >= '0' && local[dash + 1] <= '9';
        if (level_follows && in_doubt_.contains(std::string(local.substr(0, dash)))) {
            return true;
        }
    }
    return false;
}

} // namespace ninefold::content
