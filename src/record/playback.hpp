#pragma once

#include "ninefold/game/game.hpp"
#include "ninefold/record/replay.hpp"

namespace ninefold::record {

/// One segment of a recording being played: a game from its snapshot, with the recording standing
/// in for its links, its storage and its process.
class Playback final : private accounts::Storage,
                       private game::Platform,
                       private accounts::Log,
                       private world::Observer {
public:
    Playback(game::Snapshot& snapshot, const ReplayOptions& options,
             const std::function<void(std::string_view)>& print, Replayed& result);
    ~Playback() override;

    /// Plays the next chunk of inputs. It gives false once the span is over, or the game has gone
    /// so far another way that they make no sense.
    bool play(std::string_view bytes);

    /// Called with each version of the data that a reload reads.
    std::function<void(const content::DataFiles&)> on_data;

private:
    class Viewer;

    /// The next input, without taking it, if it is of this kind.
    template <class Kind>
    Kind* upcoming();
    bool apply(const game::Input& input);
    void obey(game::input::Order order);
    [[nodiscard]] bool is_in_span();

    void submit(Asked asked, AnyReply reply) override;
    void in_background(Job work, Job then) override;
    content::Loaded read_data(std::shared_ptr<Symbols> symbols) override;
    void apply(const content::ServerSettings& /*settings*/) override {}
    void renew_certificate(const content::ServerSettings& settings) override;
    void stop() override {}
    void replace_program() override {}

    void info(std::string_view /*line*/) override {}
    void warn(std::string_view /*line*/) override {}
    void error(std::string_view line) override;

    void observe(const world::Event& event) override;

    const ReplayOptions& options_;
    const std::function<void(std::string_view)>& print_;
    Replayed& result_;
    ArchiveReader inputs_{{}};
    std::optional<game::Input> next_;
    std::uint64_t last_number_ = 0;
    std::map<std::uint64_t, AnyReply> requests_;
    std::map<std::uint64_t, std::pair<Job, Job>> jobs_;
    std::map<Handle<accounts::Session>, std::unique_ptr<Viewer>> viewers_;
    std::string explanations_;
    bool has_strayed_ = false;
    rules::SeededDice dice_{0};
    game::Game game_;
};

} // namespace ninefold::record
