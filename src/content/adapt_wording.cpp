// Fits the messages and the help to a game that has words of its own, or does without some
// commands.

#include "sections.hpp"

#include "ninefold/content/built_in.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

namespace ninefold::content {
namespace {

std::vector<std::string_view> split_after(std::string_view text,
                                          std::initializer_list<std::string_view> marks) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        std::size_t end = text.size();
        for (const std::string_view mark : marks) {
            end = std::min(end, std::min(text.find(mark), text.size()) + mark.size());
        }
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end);
    }
    return parts;
}

/// Help puts a command in single quotes, by which the sentences about it are found.
std::string without_sentences_on(std::string_view prose, const std::vector<std::string>& commands) {
    std::string kept;
    for (const std::string_view sentence : split_after(prose, {". ", "\n\n"})) {
        const bool is_about_one = std::ranges::any_of(commands, [&](const std::string& command) {
            return sentence.find('\'' + command + '\'') != std::string_view::npos ||
                   sentence.find('\'' + command + ' ') != std::string_view::npos;
        });
        if (!is_about_one) {
            kept += sentence;
        } else if (sentence.ends_with('\n') && kept.ends_with(' ')) {
            kept.replace(kept.size() - 1, 1, "\n\n");
        }
    }
    return std::string(text::trimmed(kept));
}

/// Says whether anything is left of the page. A title such as "sell THING, value THING" lists the
/// commands that a page is for.
bool leave_out_commands(HelpTopic& topic, const GameSettings& game) {
    std::erase_if(topic.keywords, [&](const std::string& word) { return !game.offers(word); });
    std::string title;
    for (const std::string_view usage : split_after(topic.name, {", "})) {
        title += game.offers(usage.substr(0, usage.find_first_of(" ,"))) ? usage : "";
    }
    if (title.empty()) {
        const std::vector<std::string_view> commands = command_names_in_code();
        const auto other_name = std::ranges::find_first_of(topic.keywords, commands);
        title = other_name == topic.keywords.end() ? "" : *other_name;
    }
    topic.name = title.substr(0, title.ends_with(", ") ? title.size() - 2 : title.size());
    topic.description = without_sentences_on(topic.description, game.disabled_commands);
    return !title.empty() && !topic.description.empty();
}

void adapt_help(Sections& sections, const Catalogue& catalogue) {
    Section<HelpTopic>& help = sections.help;
    const auto is_own_topic = [&](const std::string& word) {
        const auto index = help.drafts.index_of(catalogue.symbols->find(word));
        return index && !help.drafts[*index].is_built_in();
    };
    for (std::size_t index = 0; index < help.entries.size(); ++index) {
        HelpTopic& topic = help.entries[index];
        Draft& draft = help.drafts[index];
        if (draft.is_built_in()) {
            std::erase_if(topic.keywords, is_own_topic);
        }
        const Value* written = draft.value->find("description");
        draft.unused =
            draft.unused || (written && topic.description.empty()) ||
            (!sections.game.disabled_commands.empty() && !leave_out_commands(topic, sections.game));
        topic.name = catalogue.words.applied_to(topic.name);
        topic.description = catalogue.words.applied_to(topic.description);
        for (std::string& keyword : topic.keywords) {
            keyword = folded_id(catalogue.words.applied_to(keyword));
        }
    }
}

} // namespace

void adapt_wording(Sections& sections, Catalogue& catalogue) {
    catalogue.words = Vocabulary{sections.game.words};
    adapt_help(sections, catalogue);
    if (catalogue.words.is_usual()) {
        return;
    }
    std::vector<text::MarkupFault> reported_already;
    for (auto& [key, message] : catalogue.messages) {
        message =
            text::Template::parse(catalogue.words.applied_to(message.markup()), reported_already);
    }
    for (AnySection* section : sections.all()) {
        for (std::size_t index = 0; index < section->drafts.size(); ++index) {
            if (section != &sections.help && section->drafts[index].is_built_in()) {
                std::string& description = section->entry(index).description;
                description = catalogue.words.applied_to(description);
            }
        }
    }
}

} // namespace ninefold::content
