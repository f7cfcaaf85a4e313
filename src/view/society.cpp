#include "ninefold/view/society.hpp"

#include "feed_bodies.hpp"
#include "wording.hpp"

#include "ninefold/combat/pvp.hpp"
#include "ninefold/play/bank.hpp"
#include "ninefold/play/friends.hpp"
#include "ninefold/play/trade.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/text/wrap.hpp"
#include "ninefold/world/placement.hpp"
#include "ninefold/world/staff.hpp"

#include <fmt/format.h>

#include <ranges>

namespace ninefold::view {
namespace {

/// An item may have waited in the post or the bank while the data lost its kind.
std::string label_if_known(const Page& page, const world::Item& item) {
    const auto is_known = [&](const world::Item& one) {
        return page.content.items.find(one.kind) != nullptr;
    };
    if (!is_known(item) || !std::ranges::all_of(item.contents, is_known)) {
        return page.phrase("goods.unknown"_msg);
    }
    Phrases inside;
    for (const world::Item& inner : item.contents) {
        inside.push_back(item_label(page, inner));
    }
    return inside.empty() ? item_label(page, item)
                          : page.phrase("goods.holding"_msg,
                                        {.item = item_label(page, item), .list = joined(inside)});
}

std::string goods_phrase(const Page& page, const std::vector<world::Item>& items,
                         std::int64_t coins) {
    Phrases each;
    for (const world::Item& item : items) {
        each.push_back(label_if_known(page, item));
    }
    if (coins > 0) {
        each.push_back(page.phrase("look.coins"_msg, {.amount = coins}));
    }
    return each.empty() ? page.phrase("goods.nothing"_msg) : text::listed(each);
}

std::string words_of(const Page& page, const world::Letter& letter) {
    return page.reader.player->persona.ignores(letter.from)
               ? page.phrase("mail.ignored"_msg)
               : std::string(text::PlayerText(letter.text).view());
}

bool is_heard_by_reader(const Page& page, const world::Character& other) {
    return !is_muted(page.world, other) && !ignores(page.reader, other);
}

std::ptrdiff_t unread_mail(const Page& page) {
    return std::ranges::count(page.world.mailbox(page.reader.name), false, &world::Letter::read);
}

bool has_unread_news(const Page& page) {
    const world::Mailbox& news = page.world.mailbox(world::box_of_board(content::news_board));
    return !news.empty() && news.back().uid > page.reader.player->news_read;
}

} // namespace

void list_letters(const Page& page, const world::Mailbox& box) {
    constexpr std::size_t longest_opening = 36;
    const bool is_own = &box == &page.world.mailbox(page.reader.name);
    for (std::size_t number = 0; const world::Letter& letter : box) {
        const std::string opening = text::wrapped(words_of(page, letter), longest_opening);
        const std::size_t cut = opening.find('\r');
        page.out.write(fmt::format("  {}", ++number), text::Colour::cyan)
            .tab_to(6)
            .write(letter.from)
            .tab_to(19);
        page.out.write(to_the_minute(letter.sent).substr(0, 10), text::Colour::grey).tab_to(31);
        page.out.write(opening.substr(0, cut)).write(cut == std::string::npos ? "" : "...");
        if (is_own && !letter.read) {
            page.out.write(" ").write(page.phrase("mail.new"_msg), text::Colour::yellow);
        }
        if (letter.is_parcel()) {
            page.out.write(" ").write(page.phrase("mail.parcel"_msg), text::Colour::green);
        }
        page.out.end_line(31);
    }
}

void show_letter(const Page& page, const world::Letter& letter) {
    page.say("mail.heading"_msg, {.name = letter.from, .text = to_the_minute(letter.sent)});
    page.paragraph(words_of(page, letter));
    if (letter.is_parcel()) {
        page.say("mail.holds"_msg, {.list = goods_phrase(page, letter.items, letter.coins)});
    }
}

void show_post_waiting(const Page& page) {
    if (has_unread_news(page)) {
        page.say("news.waiting"_msg);
    }
    if (unread_mail(page) > 0) {
        page.say("mail.waiting"_msg, {.amount = unread_mail(page)});
    }
}

void show_trade(const Page& page) {
    for (const world::Character* side :
         {&page.reader, play::trading_partner(page.world, page.reader)}) {
        const world::TradeOffer& offer = *side->player->trade;
        page.say(
            offer.accepted ? "trade.offer_accepted"_msg : "trade.offer"_msg,
            {.actor = page.person(*side), .list = goods_phrase(page, offer.items, offer.coins)});
    }
    page.say("trade.next"_msg);
}

void show_bank(const Page& page) {
    const world::Player& player = *page.reader.player;
    page.say("bank.balance"_msg, {.amount = player.banked_coins, .total = player.vault.size()});
    Phrases lines;
    for (const world::Item& item : player.vault) {
        lines.push_back(label_if_known(page, item));
    }
    list_counted(page, lines);
}

void show_friends(const Page& page) {
    const std::vector<std::string>& friends = page.reader.player->persona.friends;
    page.say(friends.empty() ? "friend.none"_msg : "friend.heading"_msg);
    for (const std::string& name : friends) {
        page.row(name, page.phrase(play::is_friend_about(page.world, page.reader, name)
                                       ? "friend.playing"_msg
                                       : "friend.away"_msg));
    }
}

void show_description(const Page& page, const world::Character& other) {
    if (is_heard_by_reader(page, other) && !other.player->persona.description.empty()) {
        page.say("finger.description"_msg, {.text = other.player->persona.description});
    }
}

void show_finger(const Page& page, const world::Character& other) {
    const world::Player& player = *other.player;
    page.heading(
        fmt::format("{}, level {} {}", other.name, other.level, race_and_class(page, player)));
    page.row("Title", is_heard_by_reader(page, other) ? player.persona.title : "");
    page.row("Team", is_heard_by_reader(page, other) ? player.team : "");
    page.row("Staff", role_of(page.world, other.name));
    if (player_named(page.world, other.name)) {
        page.row("Last seen", page.phrase("friend.playing"_msg));
    } else if (player.persona.last_seen > 0 && !ignores(other, page.reader)) {
        page.row("Last seen", to_the_minute(player.persona.last_seen) + " UTC");
    }
    show_description(page, other);
}

void show_who(const Page& page, std::span<const world::Character* const> players,
              std::string_view name_start) {
    std::vector<const world::Character*> sorted;
    std::ranges::copy_if(players, std::back_inserter(sorted), [&](const world::Character* one) {
        return name_start.empty() || text::abbreviates(name_start, one->name);
    });
    const auto shown =
        std::min(std::ssize(sorted), std::ptrdiff_t{page.content.server.longest_who});
    std::ranges::partial_sort(sorted, sorted.begin() + shown,
                              [](const world::Character* one, const world::Character* other) {
                                  return std::tie(other->level, one->name) <
                                         std::tie(one->level, other->name);
                              });
    for (const world::Character* character : sorted | std::views::take(shown)) {
        const world::Player& player = *character->player;
        page.out.write("  ").write(character->name, text::Colour::cyan).tab_to(16);
        page.out.write(fmt::format("level {} {}", character->level, race_and_class(page, player)));
        // A title and a team's name are a player's own words, as much as what it says.
        const bool is_heard = is_heard_by_reader(page, *character);
        if (is_heard && !player.persona.title.empty()) {
            page.out.write(", ").write(player.persona.title);
        }
        if (player.persona.away) {
            page.out.write(" (").write(page.phrase("look.away"_msg)).write(")");
        }
        if (is_heard && !player.team.empty()) {
            page.out.write(" [").write(player.team).write("]");
        }
        if (player.link_dead) {
            page.out.write(" (").write(page.phrase("look.link_dead"_msg)).write(")");
        }
        page.out.end_line(16);
    }
    if (shown < std::ssize(sorted)) {
        page.say("look.who_more"_msg, {.amount = std::ssize(sorted) - shown});
    }
    page.say("look.who"_msg, {.amount = players.size()});
}

void show_pvp_rule(const Page& page) {
    static constexpr EnumMap<content::PvpMode, MessageKey> modes{
        {"pvp.rule_open"_msg, "pvp.rule_consent"_msg, "pvp.rule_forbidden"_msg}};
    const content::PvpRule& rule = combat::pvp_rule_in(page.world, page.reader.room);
    page.say(modes[rule.mode]);
    if (rule.mode == content::PvpMode::Consent) {
        page.say(page.reader.player->preferences.pvp ? "pvp.on"_msg : "pvp.off"_msg);
    }
    if (rule.mode != content::PvpMode::Forbidden && rule.from_level > 1) {
        page.say("pvp.rule_level"_msg, {.amount = rule.from_level});
    }
    if (rule.mode != content::PvpMode::Forbidden && rule.level_range) {
        page.say("pvp.rule_range"_msg, {.amount = *rule.level_range});
    }
    page.say(rule.duels ? "pvp.rule_duels"_msg : "duel.forbidden"_msg);
}

std::string terms_of(const content::Catalogue& data, const world::Exclusion& ban) {
    text::Output unused;
    const std::string end =
        ban.until == 0
            ? ""
            : Writer(data, unused).phrase("admin.until"_msg, {.text = to_the_minute(ban.until)});
    return std::string(text::trimmed(text::PlayerText(end + " " + ban.reason).view()));
}

JsonObject company_body(const Page& page) {
    const world::Player& player = *page.reader.player;
    JsonList letters;
    for (const world::Letter& letter : page.world.mailbox(page.reader.name)) {
        letters.add(JsonObject{}
                        .text("from", letter.from)
                        .flag("read", letter.read)
                        .flag("parcel", letter.is_parcel()));
    }
    JsonList friends;
    for (const std::string& name : player.persona.friends) {
        friends.add(JsonObject{}
                        .text("name", name)
                        .flag("playing", play::is_friend_about(page.world, page.reader, name)));
    }
    JsonObject body;
    body.list("mail", letters).flag("news", has_unread_news(page)).list("friends", friends);
    body.number("banked_coins", player.banked_coins).number("banked_items", player.vault.size());
    if (const world::Character* other = play::trading_partner(page.world, page.reader)) {
        JsonList offers;
        for (const world::Character* side : {&page.reader, other}) {
            const world::TradeOffer& offer = *side->player->trade;
            offers.add(JsonObject{}
                           .text("name", side->name)
                           .text("offer", goods_phrase(page, offer.items, offer.coins))
                           .flag("accepted", offer.accepted));
        }
        body.list("trade", offers);
    }
    return body;
}

} // namespace ninefold::view
