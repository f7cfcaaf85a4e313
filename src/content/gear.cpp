#include "sections.hpp"

#include "ninefold/text/words.hpp"

#include <fmt/format.h>

#include <cmath>

namespace ninefold::content {
namespace {

bool ends_with_article_a(std::string_view before) {
    return text::same_word(before, "a ") || before.ends_with(" a ") || before.ends_with(" A ");
}

/// Fills in `{grade}`, and makes the "a" before it "an" where the word needs that.
std::string graded(std::string_view pattern, std::string_view word) {
    constexpr std::string_view placeholder = "{grade}";
    const bool vowel = word.find_first_of("aeiouAEIOU") == 0;
    std::string filled;
    for (auto at = pattern.find(placeholder); at != std::string_view::npos;
         at = pattern.find(placeholder)) {
        filled += pattern.substr(0, at);
        if (vowel && ends_with_article_a(filled)) {
            filled.insert(filled.size() - 1, "n");
        }
        filled += word;
        pattern.remove_prefix(at + placeholder.size());
        if (word.empty() && pattern.starts_with(' ')) {
            pattern.remove_prefix(1);
        }
    }
    return filled.append(pattern);
}

void apply_grade(ItemKind& item, const Grade& grade) {
    item.level = grade.level;
    item.name = graded(item.name, grade.word);
    item.description = graded(item.description, grade.word);
    for (std::string& keyword : item.keywords) {
        keyword = folded_id(graded(keyword, grade.word));
    }
}

/// Adds what a line or kit makes, and gives its id; that is empty if the id was taken.
template <class Kind>
Id<Kind> add_made(Section<Kind>& section, Kind entry, const Draft& maker, std::string_view id,
                  Workspace& work) {
    if (!section.drafts.add_generated(maker, id, work)) {
        return {};
    }
    entry.id = {work.symbols.find(id)};
    entry.origin = {maker.document->name, maker.value->place.line()};
    section.entries.resize(section.drafts.size());
    return (section.entries.back() = std::move(entry)).id;
}

ItemKind item_of(const GearLine& line, const Grade& grade) {
    ItemKind item = line.item;
    item.name = line.name;
    item.description = line.description;
    item.value = std::llround(line.value.at(grade.level));
    item.rating = line.rating.at(grade.level);
    item.line = line.id.symbol;
    item.digest = line.digest;
    if (line.weapon) {
        // The margin keeps a point that lies exactly on a class from rounding down past it.
        const double weapon_class = line.weapon->weapon_class.at(grade.level) + 1e-9;
        item.weapon = line.weapon->weapon;
        item.weapon->weapon_class = static_cast<int>(weapon_class);
    }
    apply_grade(item, grade);
    return item;
}

double share_of(const Kit& kit, const KitPiece& piece) {
    double whole = 0;
    for (const KitPiece& other : kit.pieces) {
        whole += other.share;
    }
    return piece.share / whole;
}

ItemKind item_of(const Kit& kit, const KitPiece& piece, const Grade& grade) {
    ItemKind item;
    item.name = piece.name;
    item.description = piece.description.empty() ? kit.description : piece.description;
    item.keywords = piece.keywords;
    item.value = std::llround(kit.value.at(grade.level) * share_of(kit, piece));
    item.slot = piece.slot;
    item.category = kit.category;
    item.traits = piece.traits;
    item.line = kit.id.symbol;
    item.digest = kit.digest;
    apply_grade(item, grade);
    return item;
}

std::string grade_id(std::uint32_t maker, const Grade& grade, const Symbols& symbols) {
    return fmt::format("{}-{}", symbols.name(maker), grade.level);
}

/// G5 backwards: the worn points that, with the set's own, stop as much as the kit says.
double worn_points(const Kit& kit, int level, const rules::ArmourRules& armour) {
    double flat = 0;
    for (const auto& [modifier, amount] : kit.traits.modifiers) {
        flat += modifier == Modifier::Armour ? amount.at({.level = level}) : 0;
    }
    const double from_pieces = kit.stops.at(level) - flat / armour.flat_per_percent;
    return std::max(from_pieces, 0.0) * armour.worn_per_percent.at(level);
}

void expand_kit(const Kit& kit, const Grade& grade, Sections& sections, Workspace& work) {
    const Draft& draft = sections.kits.draft_of(kit);
    const std::string id = grade_id(kit.id.symbol, grade, work.symbols);
    ItemSet set;
    set.name = graded(kit.name, grade.word);
    set.description = graded(kit.description, grade.word);
    set.digest = kit.digest;
    set.level = grade.level;
    set.traits = kit.traits;
    set.kit_category = kit.category;
    const Rules* rule_set = sections.rule_sets.find(sections.game.default_rules);
    const double points = rule_set ? worn_points(kit, grade.level, rule_set->figures.armour) : 0;
    EnumSet<Slot> filled;
    for (const KitPiece& piece : kit.pieces) {
        // A kit with two pieces in a slot has been reported already.
        if (!filled.has(piece.slot)) {
            filled.add(piece.slot);
            ItemKind item = item_of(kit, piece, grade);
            item.rating = points * share_of(kit, piece);
            set.pieces.push_back(add_made(sections.items, std::move(item), draft,
                                          fmt::format("{}-{}", id, name_of(piece.slot)), work));
        }
    }
    add_made(sections.sets, std::move(set), draft, id, work);
}

/// Lets a merchant's list name the entries of a section.
void offer_as_wares(const AnySection& section, Workspace& work) {
    constexpr std::string_view ware = words_for<Ware>.noun;
    for (std::size_t index = 0; index < section.drafts.size(); ++index) {
        const std::uint32_t symbol = section.drafts[index].symbol;
        const std::string_view id = work.symbols.name(symbol);
        if (symbol == 0) {
            continue;
        }
        if (work.names.find(ware, {}, id) != 0) {
            work.reader.error(
                section.drafts.place_of(index),
                fmt::format("duplicate id {}; an item, a line and a kit cannot share one",
                            quote(id)));
        }
        work.names.add(ware, id, symbol);
    }
}

/// The ids that a faulty plan would have made are unknown.
template <class Plan>
void doubt_faulty(const Section<Plan>& plans, Workspace& work) {
    for (const Plan& plan : plans.entries) {
        if (plans.draft_of(plan).faulty) {
            work.names.doubt(work.symbols.name(plan.id.symbol));
        }
    }
}

} // namespace

void expand_gear(Sections& sections, Workspace& work) {
    for (const GearLine& line : sections.lines.entries) {
        for (const Grade& grade : line.id ? line.grades.all : std::vector<Grade>()) {
            add_made(sections.items, item_of(line, grade), sections.lines.draft_of(line),
                     grade_id(line.id.symbol, grade, work.symbols), work);
        }
    }
    for (const Kit& kit : sections.kits.entries) {
        for (const Grade& grade : kit.id ? kit.grades.all : std::vector<Grade>()) {
            expand_kit(kit, grade, sections, work);
        }
    }
    doubt_faulty(sections.lines, work);
    doubt_faulty(sections.kits, work);
    offer_as_wares(sections.items, work);
    offer_as_wares(sections.lines, work);
    offer_as_wares(sections.kits, work);
}

} // namespace ninefold::content
