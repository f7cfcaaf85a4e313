// What `ServerAdministration` does to characters, playing or not.

#include "ninefold/accounts/names.hpp"
#include "ninefold/game/server_administration.hpp"
#include "ninefold/play/reconcile.hpp"
#include "ninefold/play/renaming.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/view/society.hpp"
#include "ninefold/world/placement.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/staff.hpp"

#include <fmt/format.h>

namespace ninefold::game {

namespace request = accounts::request;
using world::Character;

void ServerAdministration::fetch(const Character& asker, const std::string& name,
                                 std::string_view line) {
    ask_for(asker, request::Load{name},
            [this, handle = asker.handle, name,
             line = std::string(line)](const Answering& to, const accounts::Account& account) {
                const Character* player = std::as_const(world_).characters.find(handle);
                if (!player) {
                    return;
                }
                accounts::SavedPlayer saved;
                try {
                    saved = services_.online.recall(name, account);
                } catch (const accounts::UnreadableRecord&) {
                    return to.refuse("login.unreadable"_msg, {.name = name});
                }
                if (saved.is_new) {
                    return to.refuse("command.not_playing"_msg, {.name = name});
                }

                // If it has logged in meanwhile, the command finds its body and leaves this copy
                // alone.
                Character& absent = saved.character;
                absent.name = name;
                absent.vitals.settled = world_.now;
                play::sort_items(world_.content(), absent);
                refresh_sheet(world_, absent);
                const std::string before = accounts::player_record(world_, absent, saved.retinue);
                text_game_.rerun(*player, line, &absent);
                if (std::string after = accounts::player_record(world_, absent, saved.retinue);
                    after != before) {
                    services_.saver.include_absent(name, std::move(after));
                }
            });
}

std::string_view ServerAdministration::address_of(const Character& player) const {
    return services_.sessions.address_of(player);
}

void ServerAdministration::ask_for_passwords(const Character& player, bool to_delete) {
    services_.sessions.ask_for_passwords(player, to_delete);
}

void ServerAdministration::give_role(const std::string& name, const std::string& role) {
    if (role.empty()) {
        world_.community.roles.erase(name);
    } else {
        world_.community.roles[name] = role;
    }
    if (Character* player = services_.online.find(name);
        player && std::exchange(player->player->role, role) != role) {
        const std::string title = role == content::admin_role ? "an admin" : "a " + role;
        services_.log.info(role.empty() ? name + " is no longer on the staff"
                                        : fmt::format("{} is now {}", name, title));
        world_.send({.key = role.empty() ? "admin.revoked"_msg : "admin.granted"_msg,
                     .actor = player->handle,
                     .values = {.name = title}});
    }
}

void ServerAdministration::refresh_rights() {
    services_.errands.ask(request::ListRoles{}, [this](accounts::Answer<accounts::Roles> answer) {
        if (const auto* failure = std::get_if<accounts::Failure>(&answer)) {
            return services_.log.error("cannot read the roles: " + failure->reason);
        }
        auto& roles = std::get<accounts::Roles>(answer);
        for (const auto& [name, role] : world_.community.roles) {
            roles.try_emplace(name);
        }
        for (const auto& [name, role] : roles) {
            if (!services_.saver.is_being_renamed(name)) {
                give_role(name, role);
            }
        }
    });
}

void ServerAdministration::set_role(const Character& admin, const std::string& name,
                                    const std::string& role) {
    ask_for(admin, request::SetRole{name, role},
            [this, name, role](const Answering& to, bool known) {
                if (!known) {
                    return to.refuse("admin.no_such_character"_msg, {.text = name});
                }
                to.say(role.empty() ? "admin.role_taken"_msg : "admin.role_given"_msg,
                       {.name = name, .text = role});
                give_role(name, role);
            });
}

void ServerAdministration::expel(const std::string& name, MessageKey farewell,
                                 const text::Values& values) {
    if (Character* player = services_.online.find(name)) {
        services_.sessions.expel(*player, farewell, values);
    }
}

void ServerAdministration::kick(Character& player, std::string_view reason) {
    const std::string name = player.name;
    expel(name, "session.kicked"_msg, {.name = name, .text = reason});
}

void ServerAdministration::ban(const Character& admin, const world::Exclusion& ban) {
    ask_for(admin, request::Ban{ban}, [this, ban](const Answering& to, bool known) {
        if (!known) {
            return to.refuse("admin.no_such_character"_msg, {.text = ban.name});
        }
        const std::string terms = view::terms_of(world_.content(), ban);
        to.say("admin.banned"_msg, {.text = ban.name, .other = terms});
        expel(ban.name, "login.banned"_msg, {.name = ban.name, .text = terms});
    });
}

void ServerAdministration::unban(const Character& admin, const std::string& name) {
    ask_for(admin, request::Unban{name}, [name](const Answering& to, bool was_banned) {
        was_banned ? to.say("admin.unbanned"_msg, {.text = name})
                   : to.refuse("admin.not_banned"_msg, {.text = name});
    });
}

void ServerAdministration::list_bans(const Character& admin) {
    ask_for(admin, request::ListBans{}, [this](const Answering& to, accounts::Bans bans) {
        accounts::Bans addresses = world_.community.admission.bans;
        for (auto [list, heading] : {std::pair{&bans, "admin.bans"_msg},
                                     std::pair{&addresses, "admin.address_bans"_msg}}) {
            std::erase_if(
                *list, [&](const world::Exclusion& ban) { return has_run_out(world_, ban.until); });
            to.say(heading, {.amount = list->size()});
            for (const world::Exclusion& ban : *list) {
                const std::string terms = view::terms_of(world_.content(), ban);
                to.row(ban.name, terms.empty() ? "-" : terms);
            }
        }
    });
}

void ServerAdministration::expel_banned_addresses() {
    services_.sessions.expel_banned_addresses();
}

// Whoever is playing the character may be the reason for the reset, so they are put out.
void ServerAdministration::reset_password(const Character& admin, const std::string& name) {
    ask_for(admin, request::ResetPassword{name},
            [this, name](const Answering& to, const std::string& password) {
                to.say(password.empty() ? "admin.no_such_character"_msg
                                        : "admin.password_reset"_msg,
                       {.text = name, .other = password});
                expel(name, "session.password_reset"_msg, {.name = name});
            });
}

void ServerAdministration::rename(const Character& admin, const std::string& from,
                                  std::string_view to) {
    const view::Page page = services_.screens.page(admin);
    const Answering answer{{page.content, page.out}, services_.screens.find(admin.handle)};
    const std::optional<std::string> name = accounts::proper_name(to);
    if (!name) {
        return answer.refuse("login.bad_name"_msg);
    }
    if (accounts::is_reserved(*name, world_.content())) {
        return answer.refuse("login.reserved_name"_msg, {.name = *name});
    }
    const bool is_being_made = std::ranges::count(services_.sessions.newcomers(), *name,
                                                  &accounts::RaceAndClass::name) > 0;
    if (is_being_made || is_player_name(world_, *name) || deletion_of(world_, from)) {
        return answer.refuse("admin.cannot_rename"_msg, {.name = from, .text = *name});
    }

    expel(from, "session.renamed"_msg, {.name = *name});
    play::rename_player(world_, from, *name);
    services_.saver.rename(from, *name);
    services_.sessions.suspend(admin);
    services_.saver.await([this, handle = admin.handle, from, to = *name](bool committed) {
        if (const Character* asker = std::as_const(world_).characters.find(handle)) {
            services_.screens.page(*asker).say(committed ? "admin.renamed"_msg
                                                         : "session.save_failed"_msg,
                                               {.name = from, .text = to});
        }
        if (view::Screen* screen = services_.screens.find(handle)) {
            screen->missed = !committed;
        }
        services_.sessions.resume(handle);
    });
}

void ServerAdministration::delete_character(const std::string& name) {
    if (!deletion_of(world_, name)) {
        const Date until = world_.date() + world_.content().server.undelete_time.count();
        world_.edit_admission().deletions.push_back({name, "", until});
        services_.log.info(name + " is deleted");
        expel(name, "login.deleted"_msg, {.name = name, .text = to_the_minute(until)});
    }
}

Instant ServerAdministration::next_due() const {
    Instant next = never;
    for (const world::Exclusion& deletion : world_.community.admission.deletions) {
        next = std::min(next, Instant{Duration{deletion.until - world_.date_at_zero}});
    }
    return next;
}

void ServerAdministration::advance() {
    while (next_due() <= world_.now) {
        const std::string name =
            std::ranges::min(world_.community.admission.deletions, {}, &world::Exclusion::until)
                .name;
        services_.log.info(name + " is erased for good");
        play::forget_player(world_, name);
        services_.saver.rename(name, "");
    }
}

} // namespace ninefold::game
