// The staff commands that keep order.

#include "../arguments.hpp"
#include "admin_table.hpp"
#include "lookup.hpp"

#include "ninefold/commands/administration.hpp"
#include "ninefold/core/address.hpp"
#include "ninefold/play/post.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/view/society.hpp"

namespace ninefold::commands {
namespace {

struct Term {
    /// 0 for good.
    Date until = 0;
    std::string_view rest;
};

/// Takes a time such as `2h`, `for 2h` or `for 2 hours` off the front of the words, if one is
/// there.
Term term_in(const Context& context, std::string_view words) {
    const text::FirstWord lead = text::first_word(words);
    const std::string_view body = text::same_word(lead.word, "for") ? lead.rest : words;
    const text::FirstWord one = text::first_word(body);
    const text::FirstWord two = text::first_word(one.rest);
    if (const auto time = duration_in(one.word)) {
        return {context.world.date() + time->count(), one.rest};
    }
    if (const auto time = two.word.size() > 1 ? duration_in(std::string(one.word).append(two.word))
                                              : std::nullopt) {
        return {context.world.date() + time->count(), two.rest};
    }
    return {0, words};
}

void set_muted(const Context& context, std::string_view name, bool muted, Date until) {
    world::Character* player = may_act_on(context, name) ? reach_character(context, name) : nullptr;
    if (!player) {
        return;
    }
    player->player->persona.muted = muted;
    player->player->persona.muted_until = until;
    if (player != context.absent) {
        tell_both(context, muted ? "admin.muted"_msg : "admin.unmuted"_msg, *player);
    } else {
        context.say(muted ? "admin.muted"_msg : "admin.unmuted"_msg,
                    {.actor = {.is_reader = true}, .target = {player->name}});
    }
    if (until != 0) {
        context.say("admin.until"_msg, {.text = to_the_minute(until)});
    }
}

/// Drops those that have run out, too. It says whether the range was banned.
bool lift_ban(const Context& context, const std::string& range) {
    std::vector<world::Exclusion>& bans = context.world.edit_admission().bans;
    std::erase_if(
        bans, [&](const world::Exclusion& ban) { return has_run_out(context.world, ban.until); });
    return std::erase_if(bans, [&](const world::Exclusion& ban) { return ban.name == range; }) > 0;
}

void ban_addresses(const Context& context, const world::Exclusion& ban) {
    for (const world::Character* member : staff_in(context.world)) {
        if (is_listed(context.administration->address_of(*member), {&ban.name, 1})) {
            if (member == &context.actor) {
                return context.miss("admin.own_address"_msg);
            }
            if (!may_act_on(context, member->name)) {
                return;
            }
        }
    }
    lift_ban(context, ban.name);
    context.world.edit_admission().bans.push_back(ban);
    context.say("admin.banned"_msg,
                {.text = ban.name, .other = view::terms_of(context.world.content(), ban)});
    context.administration->expel_banned_addresses();
}

} // namespace

void do_kick(const Context& context, std::string_view words) {
    const auto [name, reason] = text::first_word(words);
    if (world::Character* player = find_other_player(context, name)) {
        context.say("admin.kicked"_msg, {.name = player->name});
        context.administration->kick(*player, reason);
    }
}

void do_mute(const Context& context, std::string_view words) {
    const auto [name, rest] = text::first_word(words);
    const Term term = term_in(context, rest);
    term.until == 0 && !rest.empty() ? context.miss("admin.help.mute"_msg)
                                     : set_muted(context, name, true, term.until);
}

void do_unmute(const Context& context, std::string_view words) {
    set_muted(context, words, false, 0);
}

void do_ban(const Context& context, std::string_view words) {
    const auto [whom, rest] = text::first_word(words);
    const Term term = term_in(context, rest);
    if (whom.empty()) {
        context.administration->list_bans(context.actor);
    } else if (const std::optional<AddressRange> range = AddressRange::parse(whom)) {
        ban_addresses(context, {range->as_counted().text(), std::string(term.rest), term.until});
    } else if (whom.find_first_of(".:/") != std::string_view::npos) {
        context.miss("admin.bad_address"_msg, {.text = whom});
    } else if (const std::optional<std::string> name = find_subject(context, whom)) {
        context.administration->ban(context.actor, {*name, std::string(term.rest), term.until});
    }
}

void do_unban(const Context& context, std::string_view words) {
    if (const std::optional<AddressRange> range = AddressRange::parse(words)) {
        const std::string name = range->as_counted().text();
        lift_ban(context, name) ? context.say("admin.unbanned"_msg, {.text = name})
                                : context.miss("admin.not_banned"_msg, {.text = name});
    } else if (may_act_on(context, words)) {
        context.administration->unban(context.actor, text::as_name(words));
    }
}

void do_unpost(const Context& context, std::string_view words) {
    const auto [board, place] = text::first_word(words);
    const world::Mailbox& box = context.world.mailbox(world::box_of_board(text::lowered(board)));
    if (const auto number = read_place(context, place, box.size());
        number && may_act_on(context, box[*number - 1].from)) {
        play::unpin_notice(context.world, context.actor, text::lowered(board), *number);
    }
}

void do_wizlock(const Context& context, std::string_view words) {
    static constexpr EnumMap<world::GameLock, MessageKey> states{
        {"admin.lock_off"_msg, "admin.lock_new"_msg, "admin.lock_all"_msg}};
    if (!words.empty()) {
        const auto lock = read_named<world::GameLock>(context, words, "command.choose"_msg);
        if (!lock) {
            return;
        }
        context.world.edit_admission().lock = *lock;
    }
    context.say(states[context.world.community.admission.lock]);
}

void do_reports(const Context& context, std::string_view words) {
    const auto [verb, which] = text::first_word(words);
    const std::optional<std::int64_t> number = positive_number(which);
    if (words.empty()) {
        context.administration->list_reports(context.actor);
    } else if (text::same_word(verb, "clear") && (number || text::same_word(which, "all"))) {
        context.administration->clear_reports(context.actor, number);
    } else {
        context.miss("admin.help.reports"_msg);
    }
}

} // namespace ninefold::commands
