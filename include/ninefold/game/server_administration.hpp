#pragma once

#include "ninefold/commands/administration.hpp"
#include "ninefold/game/reloader.hpp"
#include "ninefold/game/shutdown_countdown.hpp"

namespace ninefold::game {

/// Does for commands what takes storage, sessions or the process.
class ServerAdministration final : public commands::Administration {
public:
    ServerAdministration(Reloader::Services services, const accounts::Saver& saver,
                         Reloader& reloader, ShutdownCountdown& countdown)
        : services_(services), world_(services.world), saver_(saver), reloader_(reloader),
          countdown_(countdown) {}

    /// Gives everyone in the world the rights that storage has for them now.
    void refresh_rights();

    void record(const world::Character& admin, std::string_view line) override;
    [[nodiscard]] commands::ServerStatus status() const override;
    void reload() override { reloader_.request(); }
    void shut_down(Duration delay) override { countdown_.start(delay); }
    bool cancel_shutdown() override { return countdown_.cancel(); }

    void kick(world::Character& player, std::string_view reason) override;
    void ban(const world::Character& admin, std::string_view name,
             std::string_view reason) override;
    void unban(const world::Character& admin, std::string_view name) override;
    void list_bans(const world::Character& admin) override;
    void reset_password(const world::Character& admin, std::string_view name) override;
    void change_password(const world::Character& player) override;

    void file_report(const world::Character& player, std::string_view kind,
                     std::string_view words) override;
    void list_reports(const world::Character& admin) override;
    void clear_reports(const world::Character& admin, std::optional<std::int64_t> number) override;

private:
    /// Waits for storage, then calls `next(writer, value)`. The writer's words go to the asker,
    /// or nowhere if it has left.
    template <class T, class Next>
    accounts::Reply<T> answering(const world::Character& asker, Next next);
    void expel(const std::string& name, MessageKey farewell, std::string_view reason = {});

    Reloader::Services services_;
    world::World& world_;
    const accounts::Saver& saver_;
    Reloader& reloader_;
    ShutdownCountdown& countdown_;
};

} // namespace ninefold::game
