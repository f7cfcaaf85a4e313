#include "admin/admin_table.hpp"
#include "arguments.hpp"
#include "handlers.hpp"
#include "targets.hpp"

#include "ninefold/core/overloaded.hpp"
#include "ninefold/text/suggest.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/view/describe.hpp"
#include "ninefold/view/sheet.hpp"
#include "ninefold/view/society.hpp"
#include "ninefold/world/sheet.hpp"

#include <algorithm>
#include <variant>

namespace ninefold::commands {

namespace {

/// Something that `help` can show.
struct Article {
    std::variant<const content::HelpTopic*, const content::Class*, const content::Race*,
                 const content::Style*, const content::Ability*, const content::Effect*,
                 const content::Rune*, const content::Talent*>
        subject;
    /// The first name is the one that lists show.
    Keywords names;
    std::string_view prose;
};

std::vector<Article> articles_in(const content::Catalogue& content) {
    std::vector<Article> articles;
    const auto add = [&](const auto& table) {
        for (const auto& entry : table) {
            articles.push_back(
                {&entry, {entry.name, content.spelling(entry.id)}, entry.description});
        }
    };
    for (const content::HelpTopic& topic : content.help) {
        Keywords names = keywords_from(topic.keywords);
        names.insert(names.begin(), {content.spelling(topic.id), topic.name});
        articles.push_back({&topic, std::move(names), topic.description});
    }
    add(content.classes);
    add(content.races);
    add(content.styles);
    add(content.abilities);
    add(content.effects);
    add(content.runes);
    add(content.talents);
    return articles;
}

void show_article(const Context& context, const Article& article) {
    const view::Page page = context.page();
    const content::Power power = power_of(context.actor);
    std::visit(
        Overloaded{[&](const content::HelpTopic* topic) { view::describe(page, *topic); },
                   [&](const content::Class* own_class) { view::describe(page, *own_class); },
                   [&](const content::Race* race) { view::describe(page, *race); },
                   [&](const content::Style* style) { view::show_style_info(page, *style); },
                   [&](const auto* entry) { view::describe(page, *entry, power); }},
        article.subject);
}

using NameTest = bool(std::string_view typed, std::string_view name);

std::vector<Article> named(std::vector<Article> articles, std::string_view typed, NameTest& fits) {
    std::erase_if(articles, [&](const Article& article) {
        return std::ranges::none_of(article.names,
                                    [&](std::string_view name) { return fits(typed, name); });
    });
    return articles;
}

/// The articles' titles in lower case, sorted, and without repeats.
std::vector<std::string> titles_of(const std::vector<Article>& articles) {
    std::vector<std::string> titles;
    titles.reserve(articles.size());
    for (const Article& article : articles) {
        titles.push_back(text::lowered(article.names.front()));
    }
    std::ranges::sort(titles);
    titles.erase(std::ranges::unique(titles).begin(), titles.end());
    return titles;
}

/// The articles with exactly this name. Failing that it tries the command that it abbreviates, the
/// names that it abbreviates, and then the names that have it as a later word.
std::vector<Article> look_up(const Context& context, const std::vector<Article>& articles,
                             std::string_view typed) {
    std::vector<Article> found = named(articles, typed, text::same_word);
    if (const Command* command = find_command(context, typed);
        command && !command->gives_way && found.empty()) {
        found = named(articles, command->name, text::same_word);
    }
    found = found.empty() ? named(articles, typed, text::abbreviates) : found;
    if (found.empty()) {
        found = named(articles, typed, abbreviates_later_word);
        // A topic's name is a line of syntax, whose later words name nothing.
        std::erase_if(found, [](const Article& article) {
            return std::holds_alternative<const content::HelpTopic*>(article.subject);
        });
    }
    return found;
}

void search(const Context& context, std::vector<Article> articles, std::string_view typed) {
    Keywords names;
    for (const Article& article : articles) {
        names.insert(names.end(), article.names.begin(), article.names.end());
    }
    const std::string sought = text::lowered(typed);
    std::erase_if(articles, [&](const Article& article) {
        return text::lowered(article.prose).find(sought) == std::string::npos &&
               text::lowered(article.names.front()).find(sought) == std::string::npos;
    });
    if (!articles.empty()) {
        context.say("help.mentioned"_msg, {.list = text::listed(titles_of(articles))});
    } else if (const auto nearest = text::suggest(typed, names)) {
        context.say("help.did_you_mean"_msg, {.name = text::lowered(*nearest)});
    } else {
        context.say("help.none"_msg);
    }
}

/// One row for each kind of article, in the order of `Article::subject`.
constexpr auto shelves =
    spelled("topics", "classes", "races", "styles", "abilities", "effects", "runes", "talents");

bool show_shelf(const Context& context, std::vector<Article> articles, std::string_view typed) {
    const auto* shelf = std::ranges::find(shelves, text::lowered(typed));
    if (shelf == shelves.end()) {
        return false;
    }
    for (const Article& introduction : named(articles, typed, text::same_word)) {
        show_article(context, introduction);
    }
    std::erase_if(articles, [&](const Article& article) {
        return shelves[article.subject.index()] != *shelf;
    });
    context.say(articles.empty() ? "help.empty_shelf"_msg : "help.shelf"_msg,
                {.name = *shelf, .list = text::listed(titles_of(articles))});
    return true;
}

void show_help(const Context& context, std::string_view typed) {
    const std::vector<Article> articles = articles_in(context.world.content());
    if (const AdminCommand* command = find_admin_command(context, typed)) {
        context.say(command->help);
        for (const Article& namesake : named(articles, typed, text::same_word)) {
            show_article(context, namesake);
        }
        return;
    }
    if (show_shelf(context, articles, typed)) {
        return;
    }
    const std::vector<Article> found = look_up(context, articles, typed);
    const std::vector<std::string> titles = titles_of(found);
    if (found.empty()) {
        search(context, articles, typed);
    } else if (titles.size() > 1 && named(found, typed, text::same_word).empty()) {
        context.say("help.which"_msg, {.list = text::listed(titles, "or")});
    } else {
        for (const Article& article : found) {
            show_article(context, article);
        }
        if (titles == std::vector<std::string>{"pvp"}) {
            view::show_pvp_rule(context.page());
        }
    }
}

} // namespace

void do_help(const Context& context, std::string_view words) {
    const std::size_t start = context.page().out.size();
    show_help(context, words.empty() ? "help" : words);
    context.screens.hold_overflow(context.actor, start);
}

void do_commands(const Context& context, std::string_view /*words*/) {
    std::vector<std::string_view> names = command_names(context.world.content().game);
    std::ranges::sort(names);
    context.say("help.commands"_msg, {.list = text::listed(names)});
    if (const auto privileged = admin_command_names(context); !privileged.empty()) {
        context.say("admin.commands"_msg, {.list = text::listed(privileged)});
    }
}

} // namespace ninefold::commands
