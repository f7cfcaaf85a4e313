#include "drafts.hpp"

#include "ids.hpp"

#include "ninefold/text/suggest.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ninefold::content {
namespace {

const Value* follow(const Value* value, std::initializer_list<std::string_view> path) {
    for (const std::string_view key : path) {
        if (!value) {
            break;
        }
        const auto member = std::ranges::find_if(
            value->children, [&](const Value& child) { return text::same_word(child.key, key); });
        value = member == value->children.end() ? nullptr : &*member;
    }
    return value;
}

} // namespace

bool extends_something(const Value& entry) {
    static constexpr std::array key{std::string_view("extends")};
    return std::ranges::any_of(entry.children, [](const Value& member) {
        return text::abbreviates("e", member.key) && member.key.size() > 5 &&
               text::suggest(member.key, key);
    });
}

void Drafts::collect(const Document& document, Workspace& work) {
    const Value* section = document.root.find(words_.section);
    if (!section) {
        return;
    }
    if (words_.section == words_for<Area>.section) {
        // Text here names an area that another file describes.
        if (!section->is(Value::Kind::text)) {
            add(*section, document, work);
        }
    } else if (work.reader.expect(*section, Value::Kind::list, "a list in [ ]")) {
        for (const Value& entry : section->children) {
            add(entry, document, work);
        }
    } else {
        work.names.doubt(*section);
    }
}

void Drafts::add(const Value& entry, const Document& document, Workspace& work) {
    Draft draft{.value = &entry, .document = &document};
    const std::string local = id_of(entry, work.reader);
    if (local.empty()) {
        if (entry.find("extends") && !entry.find("id")) {
            work.reader.error(entry.place,
                              fmt::format("missing key \"id\" in this {}", words_.noun));
        }
        work.names.doubt(entry);
        // The section is not empty, though it may now look so to a check that needs one entry.
        if (rejects_.empty()) {
            work.names.doubt(words_.section);
        }
        rejects_.push_back({&entry, &document});
        return;
    }
    const bool is_area = words_.section == words_for<Area>.section;
    if (is_area && !area_part(local).empty()) {
        work.reader.refuse(*entry.find("id"), "letters, digits, - and _");
    }
    const std::string id = is_area ? local : qualified(document.area, local);
    if (const auto own = draft.is_built_in() ? index_of(work.symbols.find(id)) : std::nullopt) {
        underlay(*own, draft);
        return;
    }
    if (document.layer == Layer::extra) {
        const auto index = index_of(work.symbols.find(id));
        Draft* earlier = index ? &drafts_[*index] : nullptr;
        if (earlier && earlier->document->layer < document.layer && !earlier->amendment) {
            earlier->amendment = &entry;
            earlier->amendment_document = &document;
            return;
        }
    }
    if (declare(draft, id, entry.find("id")->place, work)) {
        drafts_.push_back(draft);
    } else {
        rejects_.push_back({&entry, &document});
    }
}

// An entry replaces the built-in one of its id, unless it extends that id. A rule set's figures are
// all required, so one that gives only some can mean nothing else.
void Drafts::underlay(std::size_t own, const Draft& built_in) {
    Draft& draft = drafts_[own];
    const Value* base = draft.value->find("extends");
    const bool amends =
        base ? folded_id(base->text) == folded_id(built_in.value->find("id")->text)
             : words_.section == words_for<Rules>.section || draft.document->layer == Layer::extra;
    if (amends && !draft.generated) {
        draft.base = drafts_.size();
        drafts_.push_back(built_in);
    }
}

bool Drafts::add_generated(const Draft& maker, std::string_view id, Workspace& work) {
    Draft draft{.value = maker.value, .document = maker.document, .generated = true};
    draft.faulty = maker.faulty;
    if (!declare(draft, id, maker.value->find("id")->place, work)) {
        return false;
    }
    drafts_.push_back(draft);
    return true;
}

bool Drafts::declare(Draft& draft, std::string_view id, Place place, Workspace& work) {
    const std::uint32_t symbol = work.symbols.intern(id);
    if (const auto first = index_of(symbol)) {
        work.reader.error(place, fmt::format("duplicate {} id {}; the first is at {}", words_.noun,
                                             quote(id), place_of(*first).text()));
        return false;
    }
    by_symbol_.resize(std::max<std::size_t>(by_symbol_.size(), symbol + 1));
    by_symbol_[symbol] = static_cast<std::uint32_t>(drafts_.size() + 1);
    draft.symbol = symbol;
    work.names.add(words_.noun, work.symbols.name(symbol), symbol);
    return true;
}

std::optional<std::size_t> Drafts::index_of(std::uint32_t symbol) const {
    const bool known = symbol < by_symbol_.size() && by_symbol_[symbol] != 0;
    return known ? std::optional<std::size_t>(by_symbol_[symbol] - 1) : std::nullopt;
}

void Drafts::link_base(std::size_t index, Workspace& work) {
    Draft& draft = drafts_[index];
    if (draft.base) {
        return;
    }
    const Value* extends = draft.generated ? nullptr : draft.value->find("extends");
    if (!extends) {
        draft.faulty = draft.faulty || (!draft.generated && extends_something(*draft.value));
        return;
    }
    work.reader.area = draft.document->area;
    std::uint32_t base = work.reader.reference(*extends, words_.noun);
    // An area's own `rat` may extend the global `rat`.
    if (base != 0 && base == draft.symbol) {
        const std::uint32_t global = work.names.find(words_.noun, {}, folded_id(extends->text));
        base = global != 0 ? global : base;
        work.reader.mentions.push_back({words_.noun, base});
    }
    draft.base = index_of(base);
    draft.faulty = !draft.base;
}

void Drafts::break_circle(std::size_t start, Workspace& work) {
    constexpr std::size_t most_named = 8;
    const auto id_at = [&](std::size_t index) { return work.symbols.name(drafts_[index].symbol); };
    std::string circle(id_at(start));
    std::size_t named = 1;
    for (std::size_t at = *drafts_[start].base; at != start; at = *drafts_[at].base) {
        if (++named <= most_named) {
            circle += fmt::format(" -> {}", named < most_named ? id_at(at) : "...");
        }
    }
    work.reader.error(drafts_[start].value->find("extends")->place,
                      fmt::format("\"extends\" goes in a circle: {} -> {}", circle, id_at(start)));
    drafts_[start].base.reset();
    drafts_[start].faulty = true;
}

std::vector<std::size_t> Drafts::reading_order(Workspace& work) {
    for (std::size_t index = 0; index < drafts_.size(); ++index) {
        link_base(index, work);
    }
    std::vector<std::size_t> order;
    // For each draft, one more than the index of the draft whose chain first reached it.
    std::vector<std::size_t> reached_by(drafts_.size());
    for (std::size_t first = 0; first < drafts_.size(); ++first) {
        const auto chain_start = std::ssize(order);
        std::optional<std::size_t> at = first;
        for (; at && reached_by[*at] == 0; at = drafts_[*at].base) {
            reached_by[*at] = first + 1;
            order.push_back(*at);
        }
        if (at && reached_by[*at] == first + 1) {
            break_circle(order.back(), work);
        }
        std::reverse(order.begin() + chain_start, order.end());
    }
    return order;
}

Place Drafts::place_of(std::size_t index, std::initializer_list<std::string_view> path) const {
    // Every link of a long chain may ask, so a search to its end would take quadratic time.
    int links_left = path.size() > 0 ? 100 : 0;
    for (std::optional at = index; at && links_left > 0; at = drafts_[*at].base, --links_left) {
        for (const Value* entry : {drafts_[*at].amendment, drafts_[*at].value}) {
            if (const Value* found = follow(entry, path)) {
                return found->place;
            }
        }
    }
    const Value* id = drafts_[index].value->find("id");
    return id ? id->place : drafts_[index].value->place;
}

} // namespace ninefold::content
