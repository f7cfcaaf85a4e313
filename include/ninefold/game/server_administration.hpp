#pragma once

#include "ninefold/commands/administration.hpp"
#include "ninefold/game/countdown.hpp"
#include "ninefold/game/reloader.hpp"
#include "ninefold/game/text_game.hpp"

namespace ninefold::game {

struct Answering;

/// Does for commands what takes storage, sessions or the process.
class ServerAdministration final : public commands::Administration {
public:
    ServerAdministration(const Services& services, TextGame& text_game, Reloader& reloader,
                         Countdown& countdown)
        : services_(services), world_(services.world), text_game_(text_game), reloader_(reloader),
          countdown_(countdown) {}

    /// Gives everyone the roles that storage has for them now.
    void refresh_rights();

    /// Erases the deleted characters whose time is up.
    void advance();
    [[nodiscard]] Instant next_due() const;

    void fetch(const world::Character& asker, const std::string& name,
               std::string_view line) override;
    [[nodiscard]] std::string_view address_of(const world::Character& player) const override;
    void ask_for_passwords(const world::Character& player, bool to_delete) override;
    void file_report(const world::Character& player, std::string_view kind,
                     std::string_view words) override;
    void record(const world::Character& admin, std::string_view line) override;
    void search_audit(const world::Character& admin, std::string_view words) override;
    void list_reports(const world::Character& admin) override;
    void clear_reports(const world::Character& admin, std::optional<std::int64_t> number) override;
    [[nodiscard]] commands::ServerStatus status() const override;
    void reload(const world::Character& admin) override;
    void count_down(const world::Character& admin, commands::Ending to, Duration delay) override;
    bool cancel_countdown() override;
    void kick(world::Character& player, std::string_view reason) override;
    void ban(const world::Character& admin, const world::Exclusion& ban) override;
    void unban(const world::Character& admin, const std::string& name) override;
    void list_bans(const world::Character& admin) override;
    void expel_banned_addresses() override;
    void reset_password(const world::Character& admin, const std::string& name) override;
    void set_role(const world::Character& admin, const std::string& name,
                  const std::string& role) override;
    void rename(const world::Character& admin, const std::string& from,
                std::string_view to) override;
    void delete_character(const std::string& name) override;

private:
    /// Keeps the asker waiting for storage, and then calls `next(answering, value)`.
    template <class Request, class Next>
    void ask_for(const world::Character& asker, Request request, Next next);
    using AnyNext = std::function<void(const Answering&, const accounts::AnyAnswer&)>;
    void submit_for(const world::Character& asker, accounts::Storage::Asked asked, AnyNext next);

    void give_role(const std::string& name, const std::string& role);
    void expel(const std::string& name, MessageKey farewell, const text::Values& values);

    const Services& services_;
    world::World& world_;
    TextGame& text_game_;
    Reloader& reloader_;
    Countdown& countdown_;
};

/// Where the answer to a request goes: to whoever asked, or nowhere if it has left.
struct Answering : view::Writer {
    view::Screen* screen = nullptr;

    void refuse(MessageKey key, const text::Values& values = {}) const {
        say(key, values);
        if (screen) {
            screen->missed = true;
        }
    }
};

template <class Request, class Next>
void ServerAdministration::ask_for(const world::Character& asker, Request request, Next next) {
    submit_for(asker, std::make_shared<accounts::request::Any>(std::move(request)),
               [next = std::move(next)](const Answering& to, const accounts::AnyAnswer& answer) {
                   next(to, std::get<typename Request::Result>(answer));
               });
}

} // namespace ninefold::game
