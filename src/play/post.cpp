#include "ninefold/play/post.hpp"

#include "refusal.hpp"

#include "ninefold/play/party.hpp"
#include "ninefold/world/placement.hpp"

namespace ninefold::play {

using world::Character;
using world::Letter;
using world::Mailbox;
using world::World;

namespace {

std::size_t count_from(const Mailbox& box, const std::string& name) {
    return static_cast<std::size_t>(std::ranges::count(box, name, &Letter::from));
}

/// So that no one sends their purse away from a fight that they are losing, or sends for potions.
world::Refusal counter_refusal(const World& world, const Character& player) {
    return world.plan_of(player).is_peaceful() ? world::Refusal{}
                                               : refusal(player, "mail.not_here"_msg);
}

void deliver_letter(World& world, const std::string& to, Letter letter) {
    const Letter& placed = world.edit_mailbox(to).emplace_back(std::move(letter));
    if (const Character* receiver = player_named(world, to)) {
        world.send({.key = "mail.arrives"_msg,
                    .actor = receiver->handle,
                    .values = {.name = placed.from, .amount = world.mailbox(to).size()}});
    }
}

} // namespace

world::Refusal letter_refusal(const World& world, const Character& sender,
                              const Character& receiver, const Goods& goods) {
    const auto refuse = [&](MessageKey key, std::size_t limit = 0) {
        return world::Message{
            .key = key, .actor = sender.handle, .values = {.name = receiver.name, .amount = limit}};
    };
    const Mailbox& box = world.mailbox(receiver.name);
    if (receiver.name == sender.name) {
        return refuse("mail.to_self"_msg);
    }
    if (ignores(receiver, sender)) {
        return refuse("mail.unwanted"_msg);
    }
    if (box.size() >= most_letters) {
        return refuse("mail.box_full"_msg);
    }
    if (count_from(box, sender.name) >= most_letters_from_one) {
        return refuse("mail.too_many"_msg, most_letters_from_one);
    }
    if (goods.items.size() > most_items_in_a_parcel) {
        return refuse("mail.too_heavy"_msg, most_items_in_a_parcel);
    }
    if (goods.items.empty() && goods.coins == 0) {
        return std::nullopt;
    }
    const world::Refusal away = counter_refusal(world, sender);
    return away ? away : goods_refusal(world, sender, goods, true);
}

void send_letter(World& world, Character& sender, const std::string& to, std::string_view text,
                 const Goods& goods) {
    world.send({.key = "mail.sent"_msg, .actor = sender.handle, .values = {.name = to}});
    deliver_letter(world, to,
                   {world.next_uid++, sender.name, world.date(), std::string(text),
                    take_goods(sender, goods), goods.coins});
}

void unwrap_parcel(World& world, Character& player, std::size_t number) {
    const Letter& seen = world.mailbox(player.name)[number - 1];
    if (!seen.is_parcel()) {
        world.tell(player, "mail.no_parcel"_msg);
    } else if (!has_room_for_items(world, player, std::ssize(seen.items))) {
        world.tell(player, "item.pack_full"_msg);
    } else if (!world.refused(counter_refusal(world, player))) {
        Letter& letter = world.edit_mailbox(player.name)[number - 1];
        letter.read = true;
        receive_goods(world, player, std::exchange(letter.items, {}),
                      std::exchange(letter.coins, 0));
        world.send(
            {.key = "mail.unwrapped"_msg, .actor = player.handle, .values = {.name = letter.from}});
    }
}

void discard_letter(World& world, const Character& player, std::size_t number) {
    if (world.mailbox(player.name)[number - 1].is_parcel()) {
        world.send(
            {.key = "mail.unwrap_first"_msg, .actor = player.handle, .values = {.amount = number}});
        return;
    }
    Mailbox& box = world.edit_mailbox(player.name);
    box.erase(box.begin() + static_cast<std::ptrdiff_t>(number - 1));
    world.tell(player, "mail.discarded"_msg);
}

void return_parcels(World& world, const std::string& name) {
    for (Letter& letter : std::exchange(world.edit_mailbox(name), {})) {
        if (letter.is_parcel() && letter.from != name && is_player_name(world, letter.from)) {
            const std::string sender = std::exchange(letter.from, name);
            letter.read = false;
            deliver_letter(world, sender, std::move(letter));
        }
    }
}

void pin_notice(World& world, const Character& author, std::string_view board,
                std::string_view text) {
    const bool is_news = board == content::news_board;
    const std::string name = world::box_of_board(board);
    if (!is_news && count_from(world.mailbox(name), author.name) >= most_notices_from_one) {
        world.send({.key = "board.too_many"_msg,
                    .actor = author.handle,
                    .values = {.name = board, .amount = most_notices_from_one}});
        return;
    }
    Mailbox& box = world.edit_mailbox(name);
    box.push_back({world.next_uid++, author.name, world.date(), std::string(text)});
    if (box.size() > most_letters) {
        box.erase(box.begin());
    }
    world.send({.key = "board.pinned"_msg, .actor = author.handle, .values = {.name = board}});
    if (is_news) {
        for (const auto& [key, handle] : world.roster) {
            world.send({.key = "news.waiting"_msg, .actor = handle});
        }
    }
}

void unpin_notice(World& world, const Character& player, std::string_view board,
                  std::size_t number) {
    Mailbox& box = world.edit_mailbox(world::box_of_board(board));
    box.erase(box.begin() + static_cast<std::ptrdiff_t>(number - 1));
    world.tell(player, "board.unpinned"_msg);
}

} // namespace ninefold::play
