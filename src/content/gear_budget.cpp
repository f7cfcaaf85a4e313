#include "sections.hpp"

namespace ninefold::content {
namespace {

/// Counts the braces in these texts, since each may be a `{grade}` that a long word will replace.
std::size_t placeholders_in(const auto& described, std::span<const std::string> keywords) {
    auto braces =
        std::ranges::count(described.name, '{') + std::ranges::count(described.description, '{');
    for (const std::string& keyword : keywords) {
        braces += std::ranges::count(keyword, '{');
    }
    return static_cast<std::size_t>(braces);
}

/// Each grade takes a copy of everything in its line or kit except the list of grades, and
/// `more_bytes` besides.
void budget_for_grades(const Grades& grades, const Draft& draft, std::size_t placeholders,
                       std::size_t more_bytes, Reader& reader) {
    const std::size_t copied = draft.bytes - (grades.all.size() * numbered_row_bytes);
    for (const Grade& grade : grades.all) {
        reader.spend(*draft.value, copied + more_bytes + (placeholders * grade.word.size()));
    }
}

} // namespace

void budget_for_gear(const Sections& sections, Workspace& work) {
    for (const GearLine& line : sections.lines.entries) {
        const Draft& draft = sections.lines.draft_of(line);
        budget_for_grades(line.grades, draft, placeholders_in(line, line.item.keywords),
                          sections.items.entry_bytes(*draft.document), work.reader);
    }
    for (const Kit& kit : sections.kits.entries) {
        const Draft& draft = sections.kits.draft_of(kit);
        const std::size_t in_kit = placeholders_in(kit, {});
        std::size_t placeholders = in_kit;
        std::size_t bytes = sections.sets.entry_bytes(*draft.document);
        // A piece with no description of its own takes the kit's.
        for (const KitPiece& piece : kit.pieces) {
            placeholders += placeholders_in(piece, piece.keywords) + in_kit;
            bytes += sections.items.entry_bytes(*draft.document) + kit.description.size();
        }
        budget_for_grades(kit.grades, draft, placeholders, bytes, work.reader);
    }
}

} // namespace ninefold::content
