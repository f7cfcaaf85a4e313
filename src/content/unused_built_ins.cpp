// Which of the built-in entries a game keeps.

#include "sections.hpp"

#include <map>

namespace ninefold::content {
namespace {

template <class Kind>
Reader::Mention mention_of(Id<Kind> id) {
    return {words_for<Kind>.noun, id.symbol};
}

std::vector<Reader::Mention> mentions_of(const GameSettings& game) {
    const RuleEffects& effects = game.effects;
    return {mention_of(game.default_rules),     mention_of(game.default_style),
            mention_of(game.default_tier),      mention_of(game.fist_damage_type),
            mention_of(game.spike_damage_type), mention_of(effects.open),
            mention_of(effects.staggered),      mention_of(effects.steadied),
            mention_of(effects.hidden),         mention_of(effects.sneaking)};
}

} // namespace

// A game keeps all the help and socials, all of any section that it has none of, and whatever else
// it refers to. So one that was written whole gains no style or tier that its author never chose.
void mark_unused_built_ins(const std::vector<Document>& documents, Sections& sections,
                           Workspace& work) {
    std::vector<Reader::Mention> wanted = mentions_of(sections.game);
    std::map<std::pair<std::string_view, std::uint32_t>, Draft*> unused;
    for (AnySection* section : sections.all()) {
        const KindWords& words = section->drafts.words();
        const bool keeps_all = section == &sections.help || section == &sections.socials ||
                               std::ranges::none_of(documents, [&](const Document& document) {
                                   return document.root.find(words.section) != nullptr;
                               });
        for (std::size_t index = 0; index < section->drafts.size(); ++index) {
            if (Draft& draft = section->drafts[index]; draft.is_built_in()) {
                draft.unused = true;
                if (draft.symbol != 0) {
                    unused[{words.noun, draft.symbol}] = &draft;
                }
                if (keeps_all) {
                    wanted.push_back({words.noun, draft.symbol});
                }
            }
        }
    }
    const auto keep = [&](const Reader::Mention mention) {
        if (const auto found = unused.extract({mention.noun, mention.symbol})) {
            found.mapped()->unused = false;
            std::ranges::copy(found.mapped()->mentions, std::back_inserter(wanted));
        }
    };
    std::ranges::for_each(work.reader.mentions, keep);
    while (!wanted.empty()) {
        const Reader::Mention next = wanted.back();
        wanted.pop_back();
        keep(next);
    }
}

} // namespace ninefold::content
